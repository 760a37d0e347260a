"""The line that names a move's rule, or the exception to it."""

from pipparlor_core.coach.ruling import Ruling
from pipparlor_tui.text.advice import move_words
from pipparlor_tui.text.playbook import WORDS, number_of


def ruling_words(ruling: Ruling | None, *, broken: bool = False, in_full: bool = False) -> str:
    """`broken` is for a slip that the rule would have avoided, and `in_full` adds the rule's sentence."""
    if ruling is None:
        return ""
    (rule, move), exception = ruling
    if broken or exception is None:
        number, title = number_of(rule), WORDS[rule].title
        name = f"Breaks rule {number}: {title}." if broken else f"Playbook rule {number}: {title}."
        return f"{name} {WORDS[rule].sentence}" if in_full else name
    number, by_book = number_of(rule), move_words(move)
    match exception:
        case "toss-up":
            return f'Rule {number} says "{by_book}", which is all but as good.'
        case "goal":
            return f'Rule {number} says "{by_book}", but plays only for points.'
        case "boost":
            return f'Rule {number} says "{by_book}", but knows nothing of boosts.'
        case "other":
            return f'An exception to rule {number}, which says "{by_book}".'
