"""The line that names a move's rule, or the exception to it."""

from pipparlor_core.coach.ruling import Ruling
from pipparlor_tui.text.advice import move_words
from pipparlor_tui.text.playbook import WORDS, number_of, rule_name

_EXCEPTIONS = {
    "goal": "the goal makes",
    "boost": "a boost in hand makes",
    "bonus": "the bonus makes",
    "points": "this turn's points make",
    "boxes": "the boxes left open make",
}


def ruling_words(ruling: Ruling | None, *, broken: bool = False, in_full: bool = False) -> str:
    """`broken` is for a slip that the rule would have avoided, and `in_full` adds the rule's sentence."""
    if ruling is None:
        return ""
    (rule, move), exception = ruling
    if broken or exception is None:
        name = f"{'Breaks' if broken else 'Playbook'} {rule_name(rule)}."
        return f"{name} {WORDS[rule].sentence}" if in_full else name
    says = f"Rule {number_of(rule)} says {move_words(move)}"
    if exception == "toss-up":
        return f"{says}, which is all but as good."
    return f"{says}, but {_EXCEPTIONS[exception]} an exception."
