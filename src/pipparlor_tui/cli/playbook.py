import textwrap
from argparse import Namespace

from pipparlor_core.coach.themes import RULE_THEMES
from pipparlor_core.game.dice import spaced
from pipparlor_core.game.rules import Rules
from pipparlor_core.strategy.playbook.rules import PlaybookRule
from pipparlor_core.strategy.rivals.figures import playbook_figures
from pipparlor_tui.cli.common import check_playbook, playbook_rule, rules_of
from pipparlor_tui.cli.output import print_json, show, table_of
from pipparlor_tui.text import playbook as words
from pipparlor_tui.text.boxes import in_own_words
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
        print_json({"average": round(figures.averages[rules.key], 1), "rules": entries})
        return
    if options.rule is not None:
        show(_rule(chosen[0], rules))
        return
    opening = _fill(sentences(words.promise(rules), in_own_words(rules, words.HOW_TO_READ)))
    show(
        opening,
        *(_part(part, rules) for part in words.PARTS),
        _fill(in_own_words(rules, words.LAST_WORD)),
        table_of(words.odds(rules)),
    )


def _part(part: words.Part, rules: Rules) -> str:
    heading = _fill(f"{worded(part.heading)}. {in_own_words(rules, part.idea)}")
    return "\n".join([heading, *(_rule(rule, rules) for rule in part.rules)])


def _rule(rule: PlaybookRule, rules: Rules) -> str:
    title, sentence = words.rule_title(rule, rules), words.rule_sentence(rule, rules)
    example = sentences(
        f"{spaced(words.example(rule).dice)}:", words.example_words(rule, rules), words.worth_words(rule)
    )
    return "\n".join(
        (_fill(f"{title} [{rule}]. {sentence}", f"{words.number_of(rule):2}. "), _fill(example, "    - "))
    )


def _fill(text: str, lead: str = "") -> str:
    return textwrap.fill(
        text, _WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False
    )
