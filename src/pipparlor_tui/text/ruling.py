"""Builds the line that says which rule of thumb the advised move follows, or that it is an exception."""

from typing import TYPE_CHECKING

from pipparlor_tui.text.advice import move_words
from pipparlor_tui.text.language import sentences, tr
from pipparlor_tui.text.playbook import applying_part, number_of, rule_sentence

if TYPE_CHECKING:
    from pipparlor_core.coach.reasons import Reason


def ruling_words(reason: "Reason", *, broken: bool = False, in_full: bool = False) -> str:
    """Say which rule of thumb gives the advised move, or that the move is an exception to one.

    With `broken`, say that the player broke the rule. With `in_full`, add the rule's whole sentence.
    """
    if reason.ruling is None:
        return ""
    ((rule, option), exception), rules = reason.ruling, reason.position.card.rules
    if broken or exception is None:
        number, title = number_of(rule), applying_part(rule, option, rules)
        name = (
            tr("Breaks rule {number}: {title}.", number=number, title=title)
            if broken
            else tr("Playbook rule {number}: {title}.", number=number, title=title)
        )
        return sentences(name, rule_sentence(rule, rules)) if in_full else name
    number, move = number_of(rule), move_words(option)
    match exception:
        case "toss-up":
            return tr('Rule {number} says "{move}", which is all but as good.', number=number, move=move)
        case "goal":
            return tr('Rule {number} says "{move}", but plays only for points.', number=number, move=move)
        case "boost":
            return tr('Rule {number} says "{move}", but knows nothing of boosts.', number=number, move=move)
        case "other":
            return tr('An exception to rule {number}, which says "{move}".', number=number, move=move)
