"""A game between turns, as the solver sees it: a card's row and the upper points that it still needs.

A row has a bit for each filled box, and one more for a 50 in Five of a kind.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from pipparlor_core.game.boxes import BOX_INDEX, BOXES, UPPER_BOXES, Box, possible_points
from pipparlor_core.game.card import BONUS_TARGET, UPPER_BONUS, Card
from pipparlor_core.game.position import Boosts
from pipparlor_core.strategy.solver.lattice import Indexes
from pipparlor_core.strategy.solver.solution_file import NEEDS, ROWS

FIVE_KIND_BIT = 1 << BOX_INDEX[Box.FIVE_KIND]
FIFTY_BIT = 1 << len(BOXES)
EXTRA_ROLL, NUDGE = 1, 2
"""The bits of a plane's number: the boosts in hand."""
_MOST_UPPER = np.array(
    [
        sum(max(possible_points(box)) for n, box in enumerate(UPPER_BOXES) if not bits >> n & 1)
        for bits in range(1 << len(UPPER_BOXES))
    ]
)


def row_of(card: Card) -> int:
    filled = sum(1 << index for index, points in enumerate(card.written) if points is not None)
    return filled | (FIFTY_BIT if card[Box.FIVE_KIND] else 0)


def state_of(card: Card) -> int:
    """Its place in a plane."""
    return row_of(card) * NEEDS + card.upper_needed


def plane_of(boosts: Boosts) -> int:
    return EXTRA_ROLL * boosts.extra_roll | NUDGE * boosts.nudge


def row_bits(box: Box, points: int) -> int:
    """The bits that writing a box adds to a row."""
    return 1 << BOX_INDEX[box] | (FIFTY_BIT if box is Box.FIVE_KIND and points else 0)


def after_upper(need: Indexes | int, points: Indexes) -> tuple[Indexes, Indexes]:
    """The need that is left after writing upper points, and the bonus that they earn."""
    left = np.maximum(need - points, 0)
    return left, UPPER_BONUS * ((left == 0) & (np.asarray(need) > 0))


def rows_by_turn() -> list[Indexes]:
    """The rows that a game can reach, by how many boxes they have filled."""
    rows = np.arange(ROWS)
    rows = rows[(rows & FIFTY_BIT == 0) | (rows & FIVE_KIND_BIT > 0)]
    filled = sum((rows >> index) & 1 for index in range(len(BOXES)))
    return [rows[filled == turn] for turn in range(len(BOXES))]


@cache
def _live_needs(upper_bits: int) -> list[bool]:
    totals, most = {0}, 0
    for index, box in enumerate(UPPER_BOXES):
        if upper_bits >> index & 1:
            totals = {total + points for total in totals for points in possible_points(box)}
        else:
            most += max(possible_points(box))
    return [need == 0 or (need <= most and BONUS_TARGET - need in totals) for need in range(NEEDS)]


def live_needs(rows: Indexes) -> NDArray[np.bool_]:
    """For each row, the needs worth solving. One that can't be met any more is worth the same as need 0."""
    upper_halves = 1 << len(UPPER_BOXES)
    return np.array([_live_needs(bits) for bits in range(upper_halves)])[rows % upper_halves]


def merge_lost_bonuses(states: Indexes) -> Indexes:
    """The same states, with need 0 for any need that can't be met."""
    rows, needs = np.divmod(states, NEEDS)
    return np.where(needs > _MOST_UPPER[rows % len(_MOST_UPPER)], rows * NEEDS, states)
