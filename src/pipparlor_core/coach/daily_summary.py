"""How a Daily went, in a form that spoils no dice."""

from enum import Enum, auto
from typing import NamedTuple

from pipparlor_core.coach.review import COSTS_UNDER, Grade, PlayerReview
from pipparlor_core.game.game import TURNS


class Mark(Enum):
    CLEAN = auto()
    SLIP = auto()
    BLUNDER = auto()


class DailySummary(NamedTuple):
    score: int
    par: int
    marks: list[Mark]


def turn_marks(player: PlayerReview) -> list[Mark]:
    """For each turn, how much its decisions gave away together."""
    costs = [sum(d.cost for d in player.decisions if d.game.turn == turn) for turn in range(1, TURNS + 1)]
    clean, slip = COSTS_UNDER[Grade.FINE], COSTS_UNDER[Grade.MISTAKE]
    return [Mark.CLEAN if cost < clean else Mark.SLIP if cost < slip else Mark.BLUNDER for cost in costs]
