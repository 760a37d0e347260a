"""The line that names a move's rule, or the exception to it."""

from pipparlor_core.coach.ruling import Ruling
from pipparlor_tui.text.advice import move_words
from pipparlor_tui.text.playbook import WORDS, number_of, rule_name

_EXCEPTIONS = {
    "goal": "for the goal",
    "boost": "with a boost in hand",
    "bonus": "for the bonus",
    "points": "for more points this turn",
    "boxes": "for the boxes left open",
}


def ruling_words(ruling: Ruling, *, broken: bool = False, in_full: bool = False) -> str:
    """`broken` is for a slip that the rule would have avoided, and `in_full` adds the rule's sentence."""
    (rule, move), exception = ruling
    if broken or exception is None:
        name = f"{'Breaks' if broken else 'Playbook'} {rule_name(rule)}."
        return f"{name} {WORDS[rule].sentence}" if in_full else name
    says = f"rule {number_of(rule)} ({move_words(move)})"
    if exception == "toss-up":
        return f"Playbook {says} is all but as good."
    return f"An exception to {says}, {_EXCEPTIONS[exception]}."
