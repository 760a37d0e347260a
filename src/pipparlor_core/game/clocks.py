"""The time for a move in an Online game, in seconds."""

from pipparlor_core.errors import ParlorError

QUICK = 30
LONGEST = 86_400
SLOW_OVER = 120
"""With more seconds a move than this, players are expected to close the game between moves."""


def is_slow(seconds: float | None) -> bool:
    return seconds is not None and seconds > SLOW_OVER


def check_clock(seconds: float) -> None:
    if not QUICK <= seconds <= LONGEST:
        raise ParlorError(
            "A move can have {quick} to {longest:,} seconds, not {seconds:g}.",
            quick=QUICK,
            longest=LONGEST,
            seconds=seconds,
        )
