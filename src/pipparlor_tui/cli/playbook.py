import textwrap
from argparse import Namespace

from pipparlor_core.coach.themes import RULE_THEMES
from pipparlor_core.game.dice import spaced
from pipparlor_core.strategy.rivals.figures import playbook_figures
from pipparlor_tui.cli.common import check_playbook, rules_of
from pipparlor_tui.cli.output import print_json, show, table_of
from pipparlor_tui.text import playbook as words

_WIDTH = 79


def playbook(options: Namespace) -> None:
    rules, figures = rules_of(options), playbook_figures()
    check_playbook(rules)
    if options.json:
        listed = [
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
        ]
        print_json({"average": round(figures.averages[rules], 1), "rules": listed})
        return
    opening = _fill(f"THE PLAYBOOK. {words.promise(rules)} {words.HOW_TO_READ}")
    show(opening, *map(_part, words.PARTS), _fill(words.LAST_WORD), table_of(words.ODDS))


def _part(part: words.Part) -> str:
    lines = [_fill(f"{part.heading.upper()}. {part.idea}")]
    for rule in part.rules:
        title, sentence = words.WORDS[rule][:2]
        example = f"{spaced(words.example(rule).dice)} {words.example_words(rule)}."
        lines.append(_fill(f"{title} [{rule}]. {sentence}", f"{words.number_of(rule):2}. "))
        lines.append(_fill(f"{example} {words.worth_words(rule)}", "    - "))
    return "\n".join(lines)


def _fill(text: str, lead: str = "") -> str:
    return textwrap.fill(
        text, _WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False
    )
