"""Defines how a strategy chooses holds and boxes for many simulated games at once, and the best such
strategy.
"""

from abc import ABC, abstractmethod
from functools import partial
from typing import NamedTuple

import numpy as np

from pipparlor_core.strategy.solver.advice import EQUAL
from pipparlor_core.strategy.solver.lattice import HOLD_COUNT, Floats, Indexes, Mask, Worths
from pipparlor_core.strategy.solver.rolling import HOLDS, NUDGES
from pipparlor_core.strategy.solver.scorer import Scorer, Writes
from pipparlor_core.strategy.solver.solution import Solution
from pipparlor_core.strategy.solver.states import EXTRA_ROLL, NUDGE
from pipparlor_core.strategy.solver.turn import Turn

WRITE = -1
"""What `Policy.keep` returns for a game that stops and writes a box."""


class Games(NamedTuple):
    """A batch of simulated games in the middle of a turn. Each array has one entry for each game."""

    numbers: Indexes
    columns: Indexes
    """The index of each game's state among the policy's states."""
    rolls: Indexes
    is_first_roll: bool = False
    """Whether first-roll points are on offer. This one is the same for all the games."""

    @classmethod
    def of_one_card(cls, rolls: Indexes, is_first_roll: bool = False) -> "Games":
        return cls(np.zeros_like(rolls), np.zeros_like(rolls), rolls, is_first_roll)

    def only(self, chosen: Indexes | Mask) -> "Games":
        return Games(self.numbers[chosen], self.columns[chosen], self.rolls[chosen], self.is_first_roll)


class Policy(ABC):
    """The base class of strategies that choose holds and boxes for many simulated games at once.

    One instance serves a fixed list of partly filled scorecards, and its `scorer` has a column for each.
    """

    scorer: Scorer

    @abstractmethod
    def keep(self, games: Games, plane: int, rolls_left: int) -> Indexes:
        """Return each game's choice: the constant WRITE to stop and score, or else the index of the dice to
        keep.

        The kept dice are a hold, or all five after one was changed by hand.
        """

    @abstractmethod
    def write(self, games: Games, plane: int) -> Writes: ...

    def luck(self, games: Games, holds: Indexes, rolls_left: int) -> Worths | float:
        """Return how much luckier than average each game's roll was, which is used to reduce a simulation's
        noise.

        A subclass may use any measure whose true mean is 0.
        """
        return 0


def steps_of_turn(plane: int, rolls_left: int) -> list[tuple[int, int]]:
    """Return the decision points that a turn can still reach, in order, each as a `plane` and the rolls left.

    A plane is a bit mask of whether the extra roll and the nudge are still unused.
    """
    with_fewer_boosts = (each for each in reversed(range(plane + 1)) if each & plane == each)
    return [(plane, left) for left in range(rolls_left, 0, -1)] + [(each, 0) for each in with_fewer_boosts]


def planes_after(sets: Indexes, plane: int, rolls_left: int) -> Indexes:
    """Return which one-time helps each game still has after its move, as a bit mask.

    Changing the dice when no roll is left spends either the extra roll or the nudge (which sets one die).
    """
    return (
        np.full(len(sets), plane)
        if rolls_left
        else np.where(sets < HOLD_COUNT, plane ^ EXTRA_ROLL, plane ^ NUDGE)
    )


def first_best_rows(worths: Worths | Floats) -> Indexes:
    """Return the row of the highest value in each column.

    Of values that differ only by rounding, the first wins.
    """
    rows: Indexes = (worths >= worths.max(axis=0) - EQUAL).argmax(axis=0)
    return rows


def _best_written(scorer: Scorer, planes: Floats, plane: int, is_first_roll: bool = False) -> Floats:
    future: Floats = planes[plane].take(scorer.successors)
    return scorer.best(scorer.worths(future), is_first_roll=is_first_roll)


class BestPolicy(Policy):
    """Plays for the best average."""

    def __init__(self, solution: Solution, states: Indexes) -> None:
        self.scorer, self._planes = Scorer(solution.rules, states), solution.planes
        self._written = partial(_best_written, self.scorer, solution.planes)
        self._turn = Turn(self._written)

    def keep(self, games: Games, plane: int, rolls_left: int) -> Indexes:
        turn, columns, rolls = self._turn, games.columns, games.rolls
        written = self._written(plane, is_first_roll=True) if games.is_first_roll else turn.written(plane)
        sets, worths = [np.full((1, len(rolls)), WRITE)], [written[None, rolls, columns]]

        def offer(rows: Indexes, first_set: int, by_row: Floats) -> None:
            sets.append(rows + first_set)
            worths.append(by_row.take(rows * by_row.shape[1] + columns))

        if rolls_left:
            offer(HOLDS.take(rolls, axis=1), 0, turn.holds(plane, rolls_left))
        else:  # With a roll left, a boost is never better than a hold.
            if plane & EXTRA_ROLL:
                offer(HOLDS.take(rolls, axis=1), 0, turn.holds(plane ^ EXTRA_ROLL, 1))
            if plane & NUDGE:
                offer(NUDGES.take(rolls, axis=1), HOLD_COUNT, turn.rolls(plane ^ NUDGE, 0))
        kept: Indexes = np.concatenate(sets)[first_best_rows(np.concatenate(worths)), np.arange(len(rolls))]
        return kept

    def write(self, games: Games, plane: int) -> Writes:
        writes = self.scorer.writes(games.rolls, games.columns, games.is_first_roll)
        return writes.in_boxes(first_best_rows(writes.gains + self._planes[plane].take(writes.states)))
