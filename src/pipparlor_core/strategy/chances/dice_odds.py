"""Works out the odds of completing a pattern, such as a straight, from the held dice, if nothing else is
tried.
"""

from functools import cache

import numpy as np

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.dice import Dice
from pipparlor_core.game.rules import Rules
from pipparlor_core.strategy.solver.lattice import ROLLS, SET_INDEX, Worths
from pipparlor_core.strategy.solver.rolling import hold_worths, with_a_roll


@cache
def odds_of_box(rules: Rules, box: Box, hold: Dice, rolls: int) -> float:
    return _odds(np.array([float(rules.is_made(box, roll)) for roll in ROLLS]), hold, rolls)


@cache
def odds_of_alike(face: int, count: int, hold: Dice, rolls: int) -> float:
    """Return the chance of ending with at least `count` dice of a face."""
    return _odds(np.array([float(roll.count(face) >= count) for roll in ROLLS]), hold, rolls)


def _odds(chances: Worths, hold: Dice, rolls: int) -> float:
    for _ in range(rolls - 1):
        chances = with_a_roll(chances, hold_worths(chances))
    return hold_worths(chances).item(SET_INDEX[hold])
