"""Summarises how a Daily went, without revealing its dice to friends who have yet to play."""

from datetime import date
from typing import Literal, NamedTuple

from pipparlor_core.coach.review import COSTS_UNDER, Grade, PlayerReview
from pipparlor_core.game.rules import PARLOR

Mark = Literal["clean", "costly", "blunder"]


class DailySummary(NamedTuple):
    day: date
    score: int
    par: int
    marks: list[Mark]


def turn_marks(player: PlayerReview) -> list[Mark]:
    """Rate each turn as "clean", "costly" or "blunder", by the points that its decisions gave away."""
    costs = [
        sum(d.cost for d in player.decisions if d.game.turn == turn) for turn in range(1, PARLOR.turns + 1)
    ]
    clean, costly = COSTS_UNDER[Grade.FINE], COSTS_UNDER[Grade.MISTAKE]
    return ["clean" if cost < clean else "costly" if cost < costly else "blunder" for cost in costs]
