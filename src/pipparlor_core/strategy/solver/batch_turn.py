"""Solves one turn for thousands of partly filled scorecards at once, giving each one's average points to
come.
"""

from collections.abc import Callable

import numpy as np

from pipparlor_core.game.dice import DICE_COUNT, FACES
from pipparlor_core.strategy.solver.lattice import ORDERS, Floats
from pipparlor_core.strategy.solver.states import EXTRA_ROLL, NUDGE
from pipparlor_core.strategy.solver.sweeps import Sweeps


class BatchTurn:
    def __init__(self, planes: int, width: int, pays_first_roll: bool) -> None:
        self._sweeps = Sweeps(width)
        self._first_rolls = np.empty_like(self._sweeps.rolls) if pays_first_roll else None
        self._worths = np.empty((planes, width), np.float32)
        self._nudged = {plane: Sweeps(width) for plane in range(planes) if plane & NUDGE}
        self._rolled_again = {
            plane: np.empty_like(self._sweeps.rolls) for plane in range(planes) if plane & EXTRA_ROLL
        }

    def solve(self, write: Callable[[int, Floats, bool], None]) -> Floats:
        """Return the average points still to come for each scorecard in the batch, before the turn's first
        roll.

        There is one result for each plane, which is a combination of the extra roll and the nudge being left.
        `write(plane, out, is_first_roll)` must fill `out` with the value of writing each roll.
        """
        rolls = self._sweeps.rolls
        for plane, worths in enumerate(self._worths):
            write(plane, rolls, False)
            if plane & EXTRA_ROLL:
                np.maximum(rolls, self._rolled_again[plane], out=rolls)
            if plane & NUDGE:
                np.maximum(rolls, self._nudged[plane].rolls, out=rolls)
            elif nudged := self._nudged.get(plane | NUDGE):
                nudged.rolls[:] = rolls
                nudged.nudge()
            self._sweeps.reroll()
            if not plane & EXTRA_ROLL and plane | EXTRA_ROLL in self._rolled_again:
                self._rolled_again[plane | EXTRA_ROLL][:] = rolls
            self._sweeps.reroll()
            if self._first_rolls is not None:
                write(plane, self._first_rolls, True)
                np.maximum(rolls, self._first_rolls, out=rolls)
            rolls *= ORDERS
            # Summing in two rounds keeps the rounding a hundred times below the margin of a tie.
            worths[:] = rolls.reshape(14, 18, -1).sum(axis=0).sum(axis=0) / len(FACES) ** DICE_COUNT
        return self._worths
