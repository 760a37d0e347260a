"""Writing a box, from each of some states. It is the one place where the solver meets a joker."""

from collections.abc import Callable
from functools import reduce
from itertools import cycle
from typing import Any, NamedTuple

import numpy as np

from pipparlor_core.game.card import Card
from pipparlor_core.game.rules import Rules
from pipparlor_core.jobs import checkpoint
from pipparlor_core.strategy.solver.lattice import IS_FIVE_ALIKE, ROLLS, Floats, Indexes, Worths
from pipparlor_core.strategy.solver.outcomes import MOST_OUTCOMES, outcomes_of
from pipparlor_core.strategy.solver.rolling import AnyWorths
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


class Buffers(NamedTuple):
    """For one wide batch after another, where fresh memory would cost more than the arithmetic."""

    outcomes: Floats | None = None
    spare: Floats | None = None
    merged: Floats | None = None
    merging: Floats | None = None

    @classmethod
    def of_width(cls, width: int) -> "Buffers":
        return cls(*(aligned(max(len(ROLLS), MOST_OUTCOMES), width) for _ in cls._fields))


class Scorer:
    """Each array has a column for each state."""

    def __init__(self, rules: Rules, states: Indexes, buffers: Buffers | None = None) -> None:
        self.outcomes = outcomes = outcomes_of(rules)
        self._jokers, self._buffers = outcomes.fives, buffers or Buffers()
        self.successors, self.bonus = outcomes.successors(states)
        self._is_joker, self.extra = self._jokers.on_rows(states // outcomes.states.needs)

    def worths(self, future: AnyWorths) -> AnyWorths:
        """Of each outcome in points, given the worth of the `successors`."""
        worths: AnyWorths = _take(future + self.bonus, self.outcomes.step_of, self._buffers.outcomes)
        worths += self.outcomes.paid[:, None].astype(worths.dtype)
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
        rolls = _take(*self._best_of(worths, *self.outcomes.plans[0]), out)
        for plan in self.outcomes.plans[1:]:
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
        outcomes = self.outcomes.of_roll.take(rolls, axis=1)
        jokers = np.flatnonzero(self._is_joker[columns] & IS_FIVE_ALIKE[rolls])
        outcomes[:, jokers] = self._jokers.of_roll[:, rolls[jokers]]
        cells = self.outcomes.step_of.take(outcomes) * len(self.extra) + columns
        gains: Worths = np.add(self.bonus.take(cells), self.outcomes.paid.take(outcomes), dtype=np.float64)
        if len(jokers):
            tiers = np.where(
                gains[:, jokers] > -np.inf, self._jokers.tier_of_box[:, rolls[jokers]], len(outcomes)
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


def card_writes(card: Card) -> Writes:
    """With a column for each roll."""
    rolls = np.arange(len(ROLLS))
    return Scorer(card.rules, np.array([state_of(card)])).writes(rolls, np.zeros_like(rolls))
