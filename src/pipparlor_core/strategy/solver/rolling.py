"""Works out the worth of holds from the worth of rolls, and the probability of rolls from that of holds.

A worth is an average score or a chance of success. Arrays of worths have a row for each set of dice.
"""

from functools import cache
from itertools import combinations, pairwise
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike

from pipparlor_core.game.dice import DICE_COUNT, FACES, Dice
from pipparlor_core.strategy.solver.lattice import (
    BY_SIZE,
    HOLD_COUNT,
    ROLL_INDEX,
    ROLLS,
    SET_INDEX,
    SETS,
    Floats,
    Indexes,
    Worths,
    with_die,
)

AnyWorths = TypeVar("AnyWorths", Worths, Floats)


@cache
def holds_of(roll: Dice) -> list[Dice]:
    """Return every hold of a sorted roll, in the order that breaks ties: more dice first, then higher
    faces.
    """
    holds = {hold for size in range(DICE_COUNT) for hold in combinations(roll, size)}
    return sorted(holds, key=lambda hold: (len(hold), hold[::-1]), reverse=True)


def _roll_chances_by_set() -> Worths:
    chances = np.zeros((len(SETS), len(ROLLS)))
    chances[HOLD_COUNT:] = np.eye(len(ROLLS))
    for index in reversed(range(HOLD_COUNT)):
        chances[index] = chances[[SET_INDEX[with_die(SETS[index], face)] for face in FACES]].mean(axis=0)
    return chances


ROLL_CHANCES_BY_SET = _roll_chances_by_set()
HOLDS = np.array([np.resize([SET_INDEX[hold] for hold in holds_of(roll)], 31) for roll in ROLLS]).T.copy()
"""The holds of each roll, with one column for each roll, in the order that breaks ties."""
NUDGES = np.array(
    [[ROLL_INDEX[with_die(hold, face)] for hold in combinations(roll, 4) for face in FACES] for roll in ROLLS]
).T.copy()

_SLICES = [slice(SET_INDEX[sets[0]], SET_INDEX[sets[-1]] + 1) for sets in BY_SIZE]

_ONE_MORE = [
    np.array([[more.index(with_die(dice, face)) for dice in sets] for face in FACES])
    for sets, more in pairwise(BY_SIZE)
]

_ONE_FEWER = [
    np.array([[fewer.index(dice[:at] + dice[at + 1 :]) for dice in sets] for at in range(size)])
    for size, (fewer, sets) in enumerate(pairwise(BY_SIZE), start=1)
]

_FROM_SET, _TO_ROLL = np.nonzero(ROLL_CHANCES_BY_SET)
_CHANCE_OF_PAIR = ROLL_CHANCES_BY_SET[_FROM_SET, _TO_ROLL]


def hold_worths(rolls: AnyWorths) -> AnyWorths:
    """Return the expected value of each hold, given the value of each roll of five dice.

    A hold's value is the mean over the six faces that one more die can show.
    """
    holds, larger = np.empty((HOLD_COUNT, *rolls.shape[1:]), rolls.dtype), rolls
    for size in reversed(range(DICE_COUNT)):
        larger = np.add.reduce(larger.take(_ONE_MORE[size], axis=0), axis=0, out=holds[_SLICES[size]])
        larger /= len(FACES)
    return holds


def with_a_roll(rolls: AnyWorths, holds: AnyWorths) -> AnyWorths:
    """Return the value of each roll if the player may still roll again: the best of stopping and of every
    hold.
    """
    best = holds[:1]
    for size, fewer in enumerate(_ONE_FEWER, start=1):
        best = np.maximum.reduce(best.take(fewer, axis=0), axis=0)
        np.maximum(best, holds[_SLICES[size]] if size < DICE_COUNT else rolls, out=best)
    return best


def with_a_nudge(rolls: AnyWorths) -> AnyWorths:
    """Return the value of each roll if the player may still turn one die to any face."""
    best: AnyWorths = rolls.take(_ONE_MORE[-1], axis=0).max(axis=0).take(_ONE_FEWER[-1], axis=0).max(axis=0)
    return best


def chances_after_rolling(sets: Indexes, chances: Worths) -> Worths:
    """Return the probability of each roll, given some sets of dice and the probability that each set is
    held.
    """
    by_set = np.bincount(sets, chances, len(SETS))
    return np.bincount(_TO_ROLL, by_set[_FROM_SET] * _CHANCE_OF_PAIR, len(ROLLS)).astype(np.float64)


def mean_of(values: ArrayLike, chances: Worths) -> float:
    """Return the weighted sum of the values.

    This avoids a matrix product, which each processor's BLAS would round differently.
    """
    return float(np.multiply(chances, values).sum())


def nudged(roll: Dice, old: int, new: int) -> Dice:
    return with_die(roll[: roll.index(old)] + roll[roll.index(old) + 1 :], new)
