"""The worth of writing each roll in its best box, for a batch of states at once."""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

import numpy as np

from pipparlor_core.game.boxes import (
    BOXES,
    LOWER_BOXES,
    UPPER_BOXES,
    Box,
)
from pipparlor_core.game.rules import Rules
from pipparlor_core.jobs import checkpoint
from pipparlor_core.strategy.solver.lattice import ROLL_INDEX, Floats, Indexes
from pipparlor_core.strategy.solver.outcomes import (
    OUTCOME_OF,
    OUTCOMES,
    PAID,
    STEP_OF_OUTCOME,
    jokers_of,
    successors,
)
from pipparlor_core.strategy.solver.sweeps import aligned

_PAID = PAID[:, None].astype(np.float32)


class _Best(NamedTuple):
    """The best of some boxes. Many rolls pay alike in a few boxes, so `values` has fewer rows than rolls."""

    values: Floats
    row_of_roll: Indexes


class BatchScorer:
    def __init__(self, rules: Rules, width: int) -> None:
        self.outcomes = aligned(len(OUTCOMES), width)
        self._spare = aligned(len(ROLL_INDEX), width)
        self._merges: list[tuple[Floats, Indexes, Floats, Indexes, Floats]] = []
        by_sum = (Box.THREE_KIND, Box.FOUR_KIND, Box.CHANCE)
        lower = (*(box for box in LOWER_BOXES if box not in by_sum), *by_sum)
        self._groups = [
            reduce(self._merge, map(self._box, boxes)) for boxes in (UPPER_BOXES[:3], UPPER_BOXES[3:], lower)
        ]
        self.jokers = jokers_of(rules)

    def aim(self, rows: Indexes, needs: Indexes) -> None:
        """Choose the batch's states. Every plane then shares their successors."""
        self.successors, self.bonus = successors(rows, needs)
        self.is_joker, self.extra = self.jokers.on_rows(rows)

    def best(self, plane: Floats, rolls: Floats) -> None:
        """Fill `rolls`, given the worth in `plane` of the states that follow."""
        _take(plane.take(self.successors, mode="clip") + self.bonus, STEP_OF_OUTCOME, self.outcomes)
        self.outcomes += _PAID
        self.best_outcomes(rolls)
        if self.is_joker.any():
            self.play_jokers(rolls, lambda tier: self.outcomes[tier] + self.extra.astype(np.float32))

    def best_outcomes(self, rolls: Floats) -> None:
        """Fill `rolls` from `outcomes` as they stand, jokers aside."""
        for one, one_rows, other, other_rows, merged in self._merges:
            checkpoint()
            _take(one, one_rows, merged)
            self._raise(merged, other, other_rows)
        _take(*self._groups[0], rolls)
        for group in self._groups[1:]:
            self._raise(rolls, *group)

    def play_jokers(self, rolls: Floats, worths: Callable[[Indexes], Floats]) -> None:
        """`worths` gives those of some outcomes when they come with the extra points."""
        for roll, tiers in self.jokers.tiers.items():
            by_tier = (worths(tier).max(axis=0) for tier in tiers)
            forced = reduce(lambda first, later: np.where(first > -np.inf, first, later), by_tier)
            np.copyto(rolls[roll], forced, where=self.is_joker)

    def _raise(self, target: Floats, values: Floats, rows: Indexes) -> None:
        np.maximum(target, _take(values, rows, self._spare[: len(rows)]), out=target)

    def _box(self, box: Box) -> _Best:
        return _Best(self.outcomes, OUTCOME_OF[BOXES.index(box)])

    def _merge(self, one: _Best, other: _Best) -> _Best:
        pairs, row_of_roll = np.unique(
            one.row_of_roll * len(other.values) + other.row_of_roll, return_inverse=True
        )
        one_rows, other_rows = np.divmod(pairs, len(other.values))
        merged = aligned(len(pairs), self.outcomes.shape[1])
        self._merges.append((one.values, one_rows, other.values, other_rows, merged))
        return _Best(merged, row_of_roll)


def _take(values: Floats, rows: Indexes, out: Floats) -> Floats:
    # In its default mode, take works on a copy of `out`.
    return values.take(rows, axis=0, out=out, mode="clip")
