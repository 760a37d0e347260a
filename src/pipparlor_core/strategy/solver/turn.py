"""One turn of one card, solved when it is needed."""

from collections.abc import Callable
from functools import cache
from itertools import combinations, pairwise
from typing import Literal, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from pipparlor_core.game.boxes import BOX_INDEX
from pipparlor_core.game.dice import DICE_COUNT, FACES, ROLLS_A_TURN, Dice
from pipparlor_core.game.position import Position
from pipparlor_core.game.rules import Rules, legal_boxes
from pipparlor_core.strategy.solver.advice import Option
from pipparlor_core.strategy.solver.lattice import (
    BY_SIZE,
    HOLD_COUNT,
    ROLL_INDEX,
    ROLLS,
    SET_INDEX,
    SETS,
    Floats,
    Indexes,
    with_die,
)
from pipparlor_core.strategy.solver.solution import Worths
from pipparlor_core.strategy.solver.states import EXTRA_ROLL, NUDGE, plane_of

AnyWorths = TypeVar("AnyWorths", Worths, Floats)


@cache
def holds_of(roll: Dice) -> list[Dice]:
    """The holds within a sorted roll, in the order that breaks ties: more dice, then higher faces."""
    holds = {hold for size in range(DICE_COUNT) for hold in combinations(roll, size)}
    return sorted(holds, key=lambda hold: (len(hold), hold[::-1]), reverse=True)


def _roll_chances_by_hold() -> Worths:
    chances = np.zeros((len(SETS), len(ROLLS)))
    chances[HOLD_COUNT:] = np.eye(len(ROLLS))
    for index in reversed(range(HOLD_COUNT)):
        chances[index] = chances[[SET_INDEX[with_die(SETS[index], face)] for face in FACES]].mean(axis=0)
    return chances[:HOLD_COUNT].copy()


ROLL_CHANCES_BY_HOLD = _roll_chances_by_hold()
HOLDS = np.array([np.resize([SET_INDEX[hold] for hold in holds_of(roll)], 31) for roll in ROLLS]).T.copy()
NUDGES = np.array(
    [[ROLL_INDEX[with_die(hold, face)] for hold in combinations(roll, 4) for face in FACES] for roll in ROLLS]
).T.copy()


_SLICES = [slice(SET_INDEX[sets[0]], SET_INDEX[sets[-1]] + 1) for sets in BY_SIZE]
_ONE_MORE = [
    np.array([[more.index(with_die(dice, face)) for dice in sets] for face in FACES])
    for sets, more in pairwise(BY_SIZE)
]
_FROM_HOLD, _TO_ROLL = np.nonzero(ROLL_CHANCES_BY_HOLD)
_CHANCE_OF_PAIR = ROLL_CHANCES_BY_HOLD[_FROM_HOLD, _TO_ROLL]


def hold_worths(rolls: AnyWorths) -> AnyWorths:
    """The worth of each hold, given that of each roll: the mean of the six sets with one more die."""
    holds, larger = np.empty((HOLD_COUNT, *rolls.shape[1:]), rolls.dtype), rolls
    for size in reversed(range(DICE_COUNT)):
        larger = np.add.reduce(larger.take(_ONE_MORE[size], axis=0), axis=0, out=holds[_SLICES[size]])
        larger /= len(FACES)
    return holds


def chances_after_rolling(holds: Indexes, chances: Worths) -> Worths:
    """The chance of each roll, given some holds and the chance that each is made."""
    by_hold = np.bincount(holds, chances, HOLD_COUNT)
    return np.bincount(_TO_ROLL, by_hold[_FROM_HOLD] * _CHANCE_OF_PAIR, len(ROLLS)).astype(np.float64)


def mean_of(values: ArrayLike, chances: Worths) -> float:
    """Never a matrix product: each processor's BLAS rounds those differently, and that would break ties."""
    return float(np.multiply(chances, values).sum())


_ONE_FEWER = [
    np.array([[fewer.index(dice[:at] + dice[at + 1 :]) for dice in sets] for at in range(size)])
    for size, (fewer, sets) in enumerate(pairwise(BY_SIZE), start=1)
]


def best_holds(holds: AnyWorths) -> AnyWorths:
    """Each roll's best, with a column for each state. Going a die at a time reads a quarter of the rows."""
    best, start = holds[:1], 1
    for first, *others in _ONE_FEWER:
        larger = best[first]
        for rows in others:
            np.maximum(larger, best[rows], out=larger)
        if start < HOLD_COUNT:
            np.maximum(larger, holds[start : start + len(larger)], out=larger)
        best, start = larger, start + len(larger)
    return best


def with_a_roll(rolls: Worths, holds: Worths) -> Worths:
    """The worth of each roll to a player who may stop, or take any of its holds."""
    worths: Worths = np.maximum(rolls, holds.take(HOLDS).max(axis=0))
    return worths


class Turn:
    """The worths within a turn, in points or in chance. A plane is the boosts in hand."""

    def __init__(self, box_worths: Callable[[int], Worths]) -> None:
        """`box_worths` gives those of writing each roll in each box, in a plane."""
        self._box_worths = box_worths
        self._boxes: dict[int, Worths] = {}
        self._rolls: dict[tuple[int, int], Worths] = {}
        self._holds: dict[tuple[int, int], Worths] = {}

    def boxes(self, plane: int) -> Worths:
        if plane not in self._boxes:
            self._boxes[plane] = self._box_worths(plane)
        return self._boxes[plane]

    def holds(self, plane: int, rolls_left: int) -> Worths:
        if (plane, rolls_left) not in self._holds:
            self._holds[plane, rolls_left] = hold_worths(self.rolls(plane, rolls_left - 1))
        return self._holds[plane, rolls_left]

    def rolls(self, plane: int, rolls_left: int) -> Worths:
        if (plane, rolls_left) not in self._rolls:
            self._rolls[plane, rolls_left] = (
                with_a_roll(self.rolls(plane, 0), self.holds(plane, rolls_left))
                if rolls_left
                else self._last(plane)
            )
        return self._rolls[plane, rolls_left]

    def before_rolling(self, plane: int) -> float:
        return self.holds(plane, ROLLS_A_TURN).item(SET_INDEX[()])

    def options(self, rules: Rules, position: Position) -> list[Option]:
        """Every legal move with its worth, in the order that breaks ties."""
        plane, rolls_left, roll = plane_of(position.boosts), position.rolls_left, tuple(sorted(position.dice))
        worths = self.boxes(plane)[:, ROLL_INDEX[roll]].tolist()
        legal = legal_boxes(rules, position.card, roll)
        options = [Option("score", worths[BOX_INDEX[box]], box, points) for box, points in legal.items()]
        if rolls_left:
            options += _holds("keep", roll, self.holds(plane, rolls_left))
        elif plane & EXTRA_ROLL:
            options += _holds("extra", roll, self.holds(plane ^ EXTRA_ROLL, 1))
        if plane & NUDGE:
            options += _nudges(roll, self.rolls(plane ^ NUDGE, rolls_left))
        return options

    def _last(self, plane: int) -> Worths:
        worths: Worths = self.boxes(plane).max(axis=0)
        if plane & EXTRA_ROLL:
            worths = with_a_roll(worths, self.holds(plane ^ EXTRA_ROLL, 1))
        if plane & NUDGE:
            worths = np.maximum(worths, self.rolls(plane ^ NUDGE, 0).take(NUDGES).max(axis=0))
        return worths


def _holds(move: Literal["keep", "extra"], roll: Dice, worths: Worths) -> list[Option]:
    return [Option(move, worths.item(SET_INDEX[hold]), dice=hold) for hold in holds_of(roll)]


def _nudges(roll: Dice, worths: Worths) -> list[Option]:
    turnings = ((old, new) for old in sorted(set(roll)) for new in FACES if new != old)
    return [Option("nudge", worths.item(ROLL_INDEX[nudged(roll, *faces)]), dice=faces) for faces in turnings]


def nudged(roll: Dice, old: int, new: int) -> Dice:
    return with_die(roll[: roll.index(old)] + roll[roll.index(old) + 1 :], new)
