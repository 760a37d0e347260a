import textwrap
from argparse import Namespace

from pipparlor_core.coach.themes import RULE_THEMES
from pipparlor_core.game.dice import spaced
from pipparlor_core.strategy.playbook.rules import PlaybookRule
from pipparlor_core.strategy.rivals.figures import playbook_figures
from pipparlor_tui.cli.common import check_playbook, playbook_rule, rules_of
from pipparlor_tui.cli.output import print_json, show, table_of
from pipparlor_tui.text import playbook as words
from pipparlor_tui.text.language import sentences, worded

_WIDTH = 79


def playbook(options: Namespace) -> None:
    rules, figures = rules_of(options), playbook_figures()
    check_playbook(rules)
    chosen = list(PlaybookRule) if options.rule is None else [playbook_rule(options.rule)]
    if options.json:
        entries = [
            {
                "id": rule,
                "title": words.WORDS[rule].title,
                "when": part.heading,
                "text": words.WORDS[rule].sentence,
                "theme": RULE_THEMES[rule],
                "worth": figures.worths[rule],
                "habit": words.WORDS[rule].habit,
            }
            for part in words.PARTS
            for rule in part.rules
            if rule in chosen
        ]
        print_json({"average": round(figures.averages[rules], 1), "rules": entries})
        return
    if options.rule is not None:
        show(_rule(chosen[0]))
        return
    opening = _fill(sentences(words.promise(rules), words.HOW_TO_READ))
    show(opening, *map(_part, words.PARTS), _fill(worded(words.LAST_WORD)), table_of(words.odds()))


def _part(part: words.Part) -> str:
    return "\n".join([_fill(f"{worded(part.heading)}. {worded(part.idea)}"), *map(_rule, part.rules)])


def _rule(rule: PlaybookRule) -> str:
    title, sentence = map(worded, words.WORDS[rule][:2])
    example = f"{spaced(words.example(rule).dice)}: {words.example_words(rule)} {words.worth_words(rule)}"
    return "\n".join(
        (_fill(f"{title} [{rule}]. {sentence}", f"{words.number_of(rule):2}. "), _fill(example, "    - "))
    )


def _fill(text: str, lead: str = "") -> str:
    return textwrap.fill(
        text, _WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False
    )
