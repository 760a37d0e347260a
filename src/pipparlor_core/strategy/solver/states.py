"""Gives each partly filled scorecard a number, its state, by which the solver's table is indexed.

A state combines a row, which is a bit mask of the filled boxes, with the points that the upper bonus still
needs. If it matters later, one more bit says whether Five of a kind holds points.
"""

from functools import cache, lru_cache

import numpy as np

from pipparlor_core.game.boxes import UPPER_BOXES, Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import DICE_COUNT, FACES
from pipparlor_core.game.position import Boosts
from pipparlor_core.game.rules import Rules
from pipparlor_core.strategy.solver.lattice import Indexes, Mask
from pipparlor_core.strategy.solver.solution_file import plane_shape

EXTRA_ROLL, NUDGE = 1, 2
"""A plane is the table for one combination of boosts in hand. Its number is made of these bits."""
_UPPER_HALVES = 1 << len(UPPER_BOXES)
_MOST_UPPER = np.array(
    [sum(DICE_COUNT * face for face in FACES if not bits >> face - 1 & 1) for bits in range(_UPPER_HALVES)]
)


def plane_of(boosts: Boosts) -> int:
    return EXTRA_ROLL * boosts.extra_roll | NUDGE * boosts.nudge


def state_of(card: Card) -> int:
    """Return a card's index in the solver's table, from its filled boxes and what the bonus still needs."""
    states = states_of(card.rules)
    filled = sum(1 << index for index, points in enumerate(card.written) if points is not None)
    return (filled | (states.made_bit if card[Box.FIVE_KIND] else 0)) * states.needs + card.upper_needed


class States:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.rows, self.needs = plane_shape(rules)
        self.five_kind_bit = 1 << rules.places[Box.FIVE_KIND] if Box.FIVE_KIND in rules.places else 0
        self.made_bit = self.rows - (1 << rules.turns)

    def row_bits(self, box: Box, points: int) -> int:
        """Return the bits to add to a scorecard's mask of filled boxes when `points` are written in `box`."""
        return 1 << self._rules.places[box] | (self.made_bit if box is Box.FIVE_KIND and points else 0)

    def bits_before(self, box: Box) -> int:
        """Return a bit mask of the boxes that come before this one on the scorecard."""
        return (1 << self._rules.places[box]) - 1

    def five_kind_of(self, states: Indexes) -> Indexes:
        """Return, for each state, whether Five of a kind is open, scratched or scored, as a FiveKind.

        On a card where points in that box change nothing later, a filled box reads as scratched.
        """
        rows = states // self.needs
        return (rows & self.five_kind_bit > 0).astype(np.intp) + (rows & self.made_bit > 0)

    def after_upper(self, points: Indexes) -> tuple[Indexes, Indexes]:
        """Return what writing `points` in an upper box does, for each number of points that the bonus still
        needs.

        The two arrays have the points that are needed afterwards, and the bonus that is earned.
        """
        left = np.maximum((needs := np.arange(self.needs)) - points, 0)
        return left, self._rules.terms.bonus * ((left == 0) & (needs > 0))

    def rows_by_turn(self) -> list[Indexes]:
        """Return the rows (bit masks of filled boxes) that a game can reach, grouped by turn."""
        rows = np.arange(self.rows)
        rows = rows[(rows & self.made_bit == 0) | (rows & self.five_kind_bit > 0)]
        if self._rules.terms.in_order:
            box_bits = rows & ~self.made_bit
            rows = rows[box_bits & (box_bits + 1) == 0]  # The filled boxes have no gap between them.
        filled = sum((rows >> index) & 1 for index in range(self._rules.turns))
        return [rows[filled == turn] for turn in range(self._rules.turns)]

    def live_needs(self, rows: Indexes) -> Mask:
        """Return, for each set of filled boxes, which shortfalls from the upper bonus the solver must work
        out.

        A shortfall that can no longer be made up is skipped, since it has the same value as none.
        """
        return _live_needs(self.needs)[rows % _UPPER_HALVES]

    def merge_lost_bonuses(self, states: Indexes) -> Indexes:
        """Return the solver's states with all those that can no longer earn the upper bonus made equal, to
        save work.

        That is done by setting the points that the bonus needs to 0.
        """
        rows, needs = np.divmod(states, self.needs)
        return np.where(needs > _MOST_UPPER[rows % _UPPER_HALVES], rows * self.needs, states)


@cache
def _live_needs(needs: int) -> Mask:
    live = np.zeros((_UPPER_HALVES, needs), np.bool_)
    for bits in range(_UPPER_HALVES):
        totals = {0}
        for face in (face for face in FACES if bits >> face - 1 & 1):
            totals = {total + face * dice for total in totals for dice in range(DICE_COUNT + 1)}
        live[bits] = [
            not need or (need <= _MOST_UPPER[bits] and needs - 1 - need in totals) for need in range(needs)
        ]
    return live


states_of = lru_cache(32)(States)
