"""The worth of writing each roll in its best box, for a batch of states at once."""

from functools import reduce
from typing import NamedTuple

import numpy as np

from pipparlor_core.game.boxes import (
    BOXES,
    LOWER_BOXES,
    UPPER_BOXES,
    UPPER_FACE,
    Box,
    points,
    possible_points,
)
from pipparlor_core.game.card import Card
from pipparlor_core.game.rules import Rules, extra_bonus, is_joker, joker_tiers
from pipparlor_core.strategy.lattice import FIVE_ALIKE, POINTS, ROLL_INDEX, Floats, Indexes
from pipparlor_core.strategy.states import FIFTY_BIT, FIVE_KIND_BIT, after_upper, row_bits
from pipparlor_core.strategy.sweeps import aligned
from pipparlor_core.strategy.table_file import NEEDS, ROWS

CLOSED = ROWS
"""A row past the table's end that is worth minus infinity. Writing a filled box leads there."""

_OUTCOMES = [(box, paid) for box in BOXES for paid in sorted(possible_points(box))]
_OUTCOME_INDEX = {outcome: index for index, outcome in enumerate(_OUTCOMES)}


def _step(box: Box, paid: int) -> tuple[int, int]:
    """How a write changes a state: the bits added to its row, and its upper points."""
    return row_bits(box, paid), paid if box in UPPER_FACE else 0


_STEPS = list(dict.fromkeys(_step(*outcome) for outcome in _OUTCOMES))
_STEP_OF_OUTCOME = np.array([_STEPS.index(_step(*outcome)) for outcome in _OUTCOMES])
_PAID = np.array([[paid] for _, paid in _OUTCOMES], np.float32)
_STEP_BITS, _STEP_POINTS = (np.array(column)[:, None] for column in zip(*_STEPS, strict=True))
_NEED_AFTER, _BONUS = after_upper(np.arange(NEEDS), _STEP_POINTS)
_BONUS_EARNED = _BONUS.astype(np.float32)


class _Best(NamedTuple):
    """The best of some boxes. Many rolls pay alike in a few boxes, so `values` has fewer rows than rolls."""

    values: Floats
    row_of_roll: Indexes


class BatchScorer:
    def __init__(self, rules: Rules, width: int) -> None:
        self._outcomes = aligned(len(_OUTCOMES), width)
        self._spare = aligned(len(ROLL_INDEX), width)
        self._merges: list[tuple[Floats, Indexes, Floats, Indexes, Floats]] = []
        by_sum = (Box.THREE_KIND, Box.FOUR_KIND, Box.CHANCE)
        lower = (*(box for box in LOWER_BOXES if box not in by_sum), *by_sum)
        self._groups = [
            reduce(self._merge, map(self._box, boxes)) for boxes in (UPPER_BOXES[:3], UPPER_BOXES[3:], lower)
        ]
        # What five alike does with Five of a kind open, scratched and made.
        cards = [
            Card(),
            *(Card().write(Box.FIVE_KIND, paid) for paid in sorted(possible_points(Box.FIVE_KIND))),
        ]
        self._joker_by_card = np.array([is_joker(rules, card, FIVE_ALIKE[0]) for card in cards])
        self._extra_by_card = np.array([extra_bonus(card, FIVE_ALIKE[0]) for card in cards], np.float32)
        self._joker_tiers = {
            ROLL_INDEX[dice]: [
                np.array([_OUTCOME_INDEX[box, points(box, dice, joker=True)] for box in tier])
                for tier in joker_tiers(rules, dice[0])
            ]
            for dice in FIVE_ALIKE
        }

    def aim(self, rows: Indexes, needs: Indexes) -> None:
        """Choose the batch's states. Every plane then shares their successors."""
        next_rows = np.where(rows & _STEP_BITS, CLOSED, rows | _STEP_BITS)
        self._successors = next_rows * NEEDS + _NEED_AFTER.take(needs, axis=1)
        self._bonus = _BONUS_EARNED.take(needs, axis=1)
        card = (rows & FIVE_KIND_BIT > 0).astype(np.intp) + (rows & FIFTY_BIT > 0)
        self._joker, self._extra = self._joker_by_card[card], self._extra_by_card[card]

    def best(self, plane: Floats, rolls: Floats) -> None:
        """Fill `rolls`, given the worth in `plane` of the states that follow."""
        _take(plane.take(self._successors, mode="clip") + self._bonus, _STEP_OF_OUTCOME, self._outcomes)
        self._outcomes += _PAID
        for one, one_rows, other, other_rows, merged in self._merges:
            _take(one, one_rows, merged)
            self._raise(merged, other, other_rows)
        _take(*self._groups[0], rolls)
        for group in self._groups[1:]:
            self._raise(rolls, *group)
        if self._joker.any():
            self._play_jokers(rolls)

    def _play_jokers(self, rolls: Floats) -> None:
        for roll, tiers in self._joker_tiers.items():
            by_tier = (self._outcomes[tier].max(axis=0) for tier in tiers)
            forced = reduce(lambda first, later: np.where(first > -np.inf, first, later), by_tier)
            np.copyto(rolls[roll], forced + self._extra, where=self._joker)

    def _raise(self, target: Floats, values: Floats, rows: Indexes) -> None:
        np.maximum(target, _take(values, rows, self._spare[: len(rows)]), out=target)

    def _box(self, box: Box) -> _Best:
        return _Best(
            self._outcomes, np.array([_OUTCOME_INDEX[box, paid] for paid in POINTS[BOXES.index(box)]])
        )

    def _merge(self, one: _Best, other: _Best) -> _Best:
        pairs, row_of_roll = np.unique(
            one.row_of_roll * len(other.values) + other.row_of_roll, return_inverse=True
        )
        one_rows, other_rows = np.divmod(pairs, len(other.values))
        merged = aligned(len(pairs), self._outcomes.shape[1])
        self._merges.append((one.values, one_rows, other.values, other_rows, merged))
        return _Best(merged, row_of_roll)


def _take(values: Floats, rows: Indexes, out: Floats) -> Floats:
    # In its default mode, take works on a copy of `out`.
    return values.take(rows, axis=0, out=out, mode="clip")
