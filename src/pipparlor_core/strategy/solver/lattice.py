"""Numbers the 462 sets of up to five dice.

The sets of five are the rolls, and the smaller ones are the holds.
"""

from collections import Counter
from math import factorial, prod

import numpy as np
from numpy.typing import NDArray

from pipparlor_core.game.dice import DICE_COUNT, FACES, FIVE_ALIKE, Dice, distinct_sets

Floats = NDArray[np.float32]
Worths = NDArray[np.float64]
Indexes = NDArray[np.intp]
Mask = NDArray[np.bool_]

# Sorted by their highest faces first, neighbours tend to stay neighbours when a die is added.
BY_SIZE = [sorted(distinct_sets(size), key=lambda dice: dice[::-1]) for size in range(DICE_COUNT + 1)]
SETS = [dice for sets in BY_SIZE for dice in sets]
SET_INDEX = {dice: index for index, dice in enumerate(SETS)}
ROLLS = BY_SIZE[DICE_COUNT]
ROLL_INDEX = {dice: index for index, dice in enumerate(ROLLS)}
HOLD_COUNT = len(SETS) - len(ROLLS)
IS_FIVE_ALIKE: Mask = np.array([roll in FIVE_ALIKE for roll in ROLLS])


def with_die(dice: Dice, face: int) -> Dice:
    return tuple(sorted((*dice, face)))


def _orders(dice: Dice) -> int:
    return factorial(len(dice)) // prod(map(factorial, Counter(dice).values()))


ORDERS: Floats = np.array([[_orders(roll)] for roll in ROLLS], np.float32)
"""The number of orders in which each roll can fall."""

_WITH_DIE = np.array(
    [[SET_INDEX[with_die(dice, face) if len(dice) < DICE_COUNT else dice] for face in FACES] for dice in SETS]
).ravel()


def rolled(holds: Indexes, dice: NDArray[np.uint8]) -> Indexes:
    """Return the index of the roll that results when each hold is filled up to five dice from `dice`.

    `dice` has five rows of faces counted from 0, and each hold uses as many rows as it needs.
    """
    for faces in dice:
        holds = _WITH_DIE.take(holds * len(FACES) + faces)
    return holds - HOLD_COUNT
