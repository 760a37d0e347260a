"""Many games played side by side by one policy, a turn at a time, each on dice of its own."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from pipparlor_core.game.dice import ROLLS_A_TURN
from pipparlor_core.game.rules import Rules
from pipparlor_core.jobs import checkpoint
from pipparlor_core.strategy.solver.lattice import SET_INDEX, Indexes, rolled
from pipparlor_core.strategy.solver.policy import WRITE, Games, Policy, planes_after, steps_of_turn
from pipparlor_core.strategy.solver.states import states_of

Faces = NDArray[np.uint8]
"""Die faces counted from 0. The last three axes are the roll, the die and the game."""
_WIDTH = 192
"""This many states are handled at a time, so that they fit in the processor's cache."""


class Playout:
    """A batch of simulated games that are played in step. Each array has one entry for each game."""

    def __init__(self, rules: Rules, states: Indexes, planes: Indexes, totals: Indexes) -> None:
        self._states, self._planes, self.totals = states, planes, totals
        self._merged = states_of(rules).merge_lost_bonuses
        self._pays_first_roll = rules.pays_first_roll
        self.luck = np.zeros(len(states))

    def play_turn(self, policy_for: Callable[[Indexes], Policy], dice: Faces) -> Indexes:
        """Play one turn of every simulated game, and return the index of the box and score that each one
        wrote.
        """
        outcomes, planes = np.empty_like(self._states), self._planes.copy()
        for plane in np.unique(planes).tolist():
            numbers = np.flatnonzero(planes == plane)
            states, columns = np.unique(self._merged(self._states[numbers]), return_inverse=True)
            for start in range(0, len(states), _WIDTH):
                inside = (columns >= start) & (columns < start + _WIDTH)
                policy = policy_for(states[start : start + _WIDTH])
                for games in self._roll_out(policy, numbers[inside], columns[inside] - start, plane, dice):
                    for each in set(self._planes[games.numbers].tolist()):
                        some = games.only(self._planes[games.numbers] == each)
                        outcomes[some.numbers], gains, self._states[some.numbers] = policy.write(some, each)
                        self.totals[some.numbers] += gains.astype(np.intp)
        return outcomes

    def _roll_out(
        self, policy: Policy, numbers: Indexes, columns: Indexes, plane: int, dice: Faces
    ) -> list[Games]:
        """Simulate the holds and rolls of one turn in many games, and return those games with their final
        dice.

        The games that stopped on the first roll are returned separately, since they may score more.
        """
        nothing = np.full(len(numbers), SET_INDEX[()])
        games = Games(numbers, columns, rolled(nothing, dice[0].take(numbers, axis=1)))
        self.luck[numbers] += policy.luck(games, nothing, ROLLS_A_TURN - 1)
        is_deciding, stops_at_once = np.ones(len(numbers), np.bool_), np.zeros(len(numbers), np.bool_)
        for each, left in steps_of_turn(plane, ROLLS_A_TURN - 1):
            checkpoint()
            here = np.flatnonzero(is_deciding & (self._planes[numbers] == each))
            is_first_roll = self._pays_first_roll and left == ROLLS_A_TURN - 1
            sets = policy.keep(games.only(here)._replace(is_first_roll=is_first_roll), each, left)
            is_deciding[here] = sets != WRITE
            if is_first_roll:
                stops_at_once = ~is_deciding
            here, sets = here[sets != WRITE], sets[sets != WRITE]
            if len(here):
                games.rolls[here] = rolled(sets, dice[ROLLS_A_TURN - left].take(numbers[here], axis=1))
                self._planes[numbers[here]] = planes_after(sets, each, left)
                self.luck[numbers[here]] += policy.luck(games.only(here), sets, left - 1)
        return [games.only(stops_at_once)._replace(is_first_roll=True), games.only(~stops_at_once)]
