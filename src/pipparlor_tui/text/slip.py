"""Builds the coach's message after a big mistake, which is called a slip."""

from typing import TYPE_CHECKING

from pipparlor_tui.text.advice import move_words
from pipparlor_tui.text.language import sentences, tr
from pipparlor_tui.text.reasons import reason_words
from pipparlor_tui.text.ruling import ruling_words

if TYPE_CHECKING:
    from pipparlor_core.coach.review import Decision


def slip_words(slip: "Decision") -> str:
    """Return the message after a big mistake: the better move, and a rule of thumb or an
    explanation for it.
    """
    assert slip.reason
    played, better, ruling = move_words(slip.played), move_words(slip.best), slip.reason.ruling
    why = ruling_words(slip.reason) if ruling and ruling.exception is None else reason_words(slip.reason)
    slipped = tr("A slip by {name}.", name=slip.game.name) if slip.game.setup.people > 1 else tr("A slip.")
    if slip.by_goal:
        lost = tr('"{better}" had better odds than "{played}".', better=better, played=played)
    else:
        lost = tr(
            '"{better}" was {cost:.0f} points better than "{played}".',
            better=better,
            cost=slip.cost,
            played=played,
        )
    return f"{sentences(slipped, lost)}\n{why}"
