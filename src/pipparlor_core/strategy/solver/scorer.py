"""Writing a box, from each of some states. It is the one place where the solver meets a joker."""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import cycle
from typing import Any, NamedTuple

import numpy as np

from pipparlor_core.game.boxes import BOX_INDEX, BOXES, LOWER_BOXES, UPPER_BOXES, Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.rules import Rules
from pipparlor_core.jobs import checkpoint
from pipparlor_core.strategy.solver.lattice import IS_FIVE_ALIKE, ROLLS, Floats, Indexes, Worths
from pipparlor_core.strategy.solver.outcomes import (
    OUTCOME_OF,
    OUTCOMES,
    PAID,
    STEP_OF_OUTCOME,
    jokers_of,
    successors,
)
from pipparlor_core.strategy.solver.rolling import AnyWorths
from pipparlor_core.strategy.solver.solution_file import NEEDS
from pipparlor_core.strategy.solver.states import state_of
from pipparlor_core.strategy.solver.sweeps import aligned


class Writes(NamedTuple):
    """Ways to end a turn. Where there is a row for each box, there is a column for each game."""

    outcomes: Indexes
    gains: Worths
    """What the total grows by, bonuses included; minus infinity where the box may not be written."""
    states: Indexes

    def in_boxes(self, boxes: Indexes) -> "Writes":
        """One for each game."""
        cells = boxes, np.arange(len(boxes))
        return Writes(self.outcomes[cells], self.gains[cells], self.states[cells])


def _plan_merges(boxes: Sequence[Box]) -> tuple[list[tuple[Indexes, Indexes]], Indexes]:
    """Many rolls pay alike in a few boxes, so the best of those boxes takes fewer rows than there are rolls.

    Gives the rows to compare for each further box, and then the row that each roll ends in.
    """
    first, *others = (OUTCOME_OF[BOX_INDEX[box]] for box in boxes)
    merges, row_of_roll = [], first
    for outcomes in others:
        pairs, row_of_roll = np.unique(row_of_roll * len(OUTCOMES) + outcomes, return_inverse=True)
        merges.append(np.divmod(pairs, len(OUTCOMES)))
    return merges, row_of_roll


_BY_SUM = (Box.THREE_KIND, Box.FOUR_KIND, Box.CHANCE)
_LOWER = (*(box for box in LOWER_BOXES if box not in _BY_SUM), *_BY_SUM)
_PLANS = [_plan_merges(boxes) for boxes in (UPPER_BOXES[:3], UPPER_BOXES[3:], _LOWER)]


class Buffers(NamedTuple):
    """For one wide batch after another, where fresh memory would cost more than the arithmetic."""

    outcomes: Floats | None = None
    spare: Floats | None = None
    merged: Floats | None = None
    merging: Floats | None = None

    @classmethod
    def of_width(cls, width: int) -> "Buffers":
        return cls(*(aligned(len(ROLLS), width) for _ in cls._fields))


class Scorer:
    """Each array has a column for each state."""

    def __init__(self, rules: Rules, states: Indexes, buffers: Buffers | None = None) -> None:
        self._jokers, self._buffers = jokers_of(rules), buffers or Buffers()
        self.successors, self.bonus = successors(states)
        self._is_joker, self.extra = self._jokers.on_rows(states // NEEDS)

    def worths(self, future: AnyWorths) -> AnyWorths:
        """Of each outcome in points, given the worth of the `successors`."""
        worths: AnyWorths = _take(future + self.bonus, STEP_OF_OUTCOME, self._buffers.outcomes)
        worths += PAID[:, None].astype(worths.dtype)
        return worths

    def best(
        self,
        worths: AnyWorths,
        with_extra: Callable[[Indexes], AnyWorths] | None = None,
        out: AnyWorths | None = None,
    ) -> AnyWorths:
        """The worth of each roll in its best box, given that of each outcome.

        `with_extra` gives that of some outcomes with an extra five. Without it, that adds its points.
        """
        rolls = _take(*self._best_of(worths, *_PLANS[0]), out)
        for plan in _PLANS[1:]:
            np.maximum(rolls, _take(*self._best_of(worths, *plan), self._buffers.spare), out=rolls)
        extra = self.extra.astype(worths.dtype)
        for roll, tiers in self._jokers.tiers.items() if self._is_joker.any() else ():
            by_tier = (
                with_extra(tier).max(axis=0) if with_extra else worths[tier].max(axis=0) + extra
                for tier in tiers
            )
            forced = reduce(lambda first, later: np.where(first > -np.inf, first, later), by_tier)
            np.copyto(rolls[roll], forced, where=self._is_joker)
        return rolls

    def writes(self, rolls: Indexes, columns: Indexes) -> Writes:
        """For some games, each of which is a roll and the column of its state."""
        outcomes = OUTCOME_OF.take(rolls, axis=1)
        jokers = np.flatnonzero(self._is_joker[columns] & IS_FIVE_ALIKE[rolls])
        outcomes[:, jokers] = self._jokers.outcome_of[:, rolls[jokers]]
        cells = STEP_OF_OUTCOME.take(outcomes) * len(self.extra) + columns
        gains: Worths = np.add(self.bonus.take(cells), PAID.take(outcomes), dtype=np.float64)
        if len(jokers):
            tiers = np.where(
                gains[:, jokers] > -np.inf, self._jokers.tier_of_box[:, rolls[jokers]], len(BOXES)
            )
            gains[:, jokers] += np.where(tiers == tiers.min(axis=0), self.extra[columns[jokers]], -np.inf)
        return Writes(outcomes, gains, self.successors.take(cells))

    def _best_of(
        self, worths: AnyWorths, merges: list[tuple[Indexes, Indexes]], row_of_roll: Indexes
    ) -> tuple[AnyWorths, Indexes]:
        checkpoint()
        best, (_, spare, *in_turn) = worths, self._buffers
        for (rows, outcomes), buffer in zip(merges, cycle(in_turn)):
            best = _take(best, rows, buffer)
            np.maximum(best, _take(worths, outcomes, spare), out=best)
        return best, row_of_roll


def _take(values: AnyWorths, rows: Indexes, buffer: Any) -> AnyWorths:
    # In its default mode, take works on a copy of `out`.
    return values.take(rows, axis=0, out=None if buffer is None else buffer[: len(rows)], mode="clip")


def card_writes(rules: Rules, card: Card) -> Writes:
    """With a column for each roll."""
    rolls = np.arange(len(ROLLS))
    return Scorer(rules, np.array([state_of(card)])).writes(rolls, np.zeros_like(rolls))
