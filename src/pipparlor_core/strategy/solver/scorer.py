"""Works out the value of ending a turn in each box, for the solver. Only this part of it handles jokers."""

from collections.abc import Callable
from functools import reduce
from itertools import cycle
from typing import Any, NamedTuple

import numpy as np

from pipparlor_core.game.card import Card
from pipparlor_core.game.payment import FiveKind
from pipparlor_core.game.rules import Rules
from pipparlor_core.jobs import checkpoint
from pipparlor_core.strategy.solver.lattice import IS_FIVE_ALIKE, ROLLS, Floats, Indexes, Worths
from pipparlor_core.strategy.solver.outcomes import RollOutcomes, Tier, outcomes_of
from pipparlor_core.strategy.solver.rolling import AnyWorths
from pipparlor_core.strategy.solver.states import state_of
from pipparlor_core.strategy.solver.sweeps import aligned


class Writes(NamedTuple):
    """Some possible ways to end a turn, each with the box and score, the points gained, and the resulting
    scorecard.

    The arrays have a row for each box and a column for each game, or one entry for each game once boxes are
    chosen.
    """

    outcomes: Indexes
    gains: Worths
    """The points by which the total grows, including bonuses.

    It is minus infinity where the box may not be written.
    """
    states: Indexes

    def in_boxes(self, boxes: Indexes) -> "Writes":
        """Narrow the choices down to one box for each game, as given by `boxes`."""
        cells = boxes, np.arange(len(boxes))
        return Writes(self.outcomes[cells], self.gains[cells], self.states[cells])


class Buffers(NamedTuple):
    """Arrays that are reused from one batch to the next, since allocating them would take longer than
    the arithmetic.
    """

    outcomes: Floats | None = None
    spare: Floats | None = None
    merged: Floats | None = None
    merging: Floats | None = None

    @classmethod
    def of_width(cls, rules: Rules, width: int) -> "Buffers":
        rows = max(len(ROLLS), len(outcomes_of(rules).all))
        return cls(*(aligned(rows, width) for _ in cls._fields))


class Scorer:
    """Values every roll in every box, for a batch of partly filled scorecards.

    Each array has a column for each.
    """

    def __init__(self, rules: Rules, states: Indexes, buffers: Buffers | None = None) -> None:
        self.outcomes = outcomes = outcomes_of(rules)
        self._buffers = buffers or Buffers()
        self.successors, self.bonus = outcomes.successors(states)
        self.five_kind = outcomes.states.five_kind_of(states)
        self.extra: Indexes = rules.terms.extra_five * (self.five_kind == FiveKind.MADE)
        """The points that an extra five can earn."""

    def worths(self, future: AnyWorths) -> AnyWorths:
        """Return the value of each way to fill a box: its points, plus the average of the rest of the game.

        `future` has that average for each scorecard that can result.
        """
        worths: AnyWorths = _take(future + self.bonus, self.outcomes.step_of, self._buffers.outcomes)
        worths += self.outcomes.paid[:, None].astype(worths.dtype)
        return worths

    def best(
        self,
        worths: AnyWorths,
        with_extra: Callable[[Indexes], AnyWorths] | None = None,
        out: AnyWorths | None = None,
        is_first_roll: bool = False,
    ) -> AnyWorths:
        """Return the value of each roll when it is written in its best box.

        `worths` has the value of each box and score. `with_extra` gives that value when the bonus for a
        repeated five alike is earned too, and by default the bonus is simply added.
        """
        table = self._table(is_first_roll)
        rolls = _take(*self._best_of(worths, *table.plans[0]), out)
        for plan in table.plans[1:]:
            np.maximum(rolls, _take(*self._best_of(worths, *plan), self._buffers.spare), out=rolls)
        extra = self.extra.astype(worths.dtype)

        def best_in(tier: Tier) -> AnyWorths:
            bests = [worths[tier.not_earning].max(axis=0)] if len(tier.not_earning) else []
            if len(earning := tier.earning):
                bests.append(
                    with_extra(earning).max(axis=0) if with_extra else worths[earning].max(axis=0) + extra
                )
            best: AnyWorths = reduce(np.maximum, bests)
            return best

        for five_kind, tiers_by_roll in table.five_alike.items():
            applies = self.five_kind == five_kind
            for roll, tiers in tiers_by_roll.items() if applies.any() else ():
                first_open = reduce(
                    lambda first, later: np.where(first > -np.inf, first, later), map(best_in, tiers)
                )
                np.copyto(rolls[roll], first_open, where=applies)
        return rolls

    def writes(self, rolls: Indexes, columns: Indexes, is_first_roll: bool = False) -> Writes:
        """Return what writing each box would pay and lead to, in each of several simulated games.

        `rolls` has each game's dice, and `columns` has the index of its scorecard in this scorer's list.
        """
        table = self._table(is_first_roll)
        outcomes = table.ordinary.take(rolls, axis=1)
        fives = np.flatnonzero(IS_FIVE_ALIKE[rolls])
        five_cells = slice(None), self.five_kind[columns[fives]], rolls[fives]
        outcomes[:, fives] = table.outcome[five_cells]
        cells = self.outcomes.step_of.take(outcomes) * len(self.extra) + columns
        gains: Worths = np.add(self.bonus.take(cells), self.outcomes.paid.take(outcomes), dtype=np.float64)
        if len(fives):
            tiers = np.where(gains[:, fives] > -np.inf, table.tier[five_cells], len(outcomes))
            gains[:, fives] += np.where(tiers == tiers.min(axis=0), table.extra[five_cells], -np.inf)
        return Writes(outcomes, gains, self.successors.take(cells))

    def _table(self, is_first_roll: bool) -> RollOutcomes:
        return self.outcomes.first_roll if is_first_roll else self.outcomes.later_roll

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


def card_writes(card: Card, is_first_roll: bool = False) -> Writes:
    """Return what writing each box of this card would pay and lead to, for every possible roll."""
    return state_writes(card.rules, state_of(card), is_first_roll)


def state_writes(rules: Rules, state: int, is_first_roll: bool) -> Writes:
    rolls = np.arange(len(ROLLS))
    return Scorer(rules, np.array([state])).writes(rolls, np.zeros_like(rolls), is_first_roll)
