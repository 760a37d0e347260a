"""One turn of one card, solved from the table when it is needed."""

from functools import cache
from itertools import combinations

import numpy as np

from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import DICE_COUNT, FACES, Dice
from pipparlor_core.strategy.lattice import HOLD_COUNT, ROLL_INDEX, ROLLS, SET_INDEX, SETS, with_die
from pipparlor_core.strategy.states import EXTRA_ROLL, NUDGE
from pipparlor_core.strategy.value_table import BoxValues, ValueTable, Worths


@cache
def holds_of(roll: Dice) -> list[Dice]:
    """The holds within a sorted roll, in the order that breaks ties: more dice, then higher faces."""
    holds = {hold for size in range(DICE_COUNT) for hold in combinations(roll, size)}
    return sorted(holds, key=lambda hold: (len(hold), hold[::-1]), reverse=True)


def _outcome_chances() -> Worths:
    chances = np.zeros((len(SETS), len(ROLLS)))
    chances[HOLD_COUNT:] = np.eye(len(ROLLS))
    for index in reversed(range(HOLD_COUNT)):
        chances[index] = chances[[SET_INDEX[with_die(SETS[index], face)] for face in FACES]].mean(axis=0)
    return chances[:HOLD_COUNT].copy()


_OUTCOME_CHANCES = _outcome_chances()
_HOLDS = np.array([np.resize([SET_INDEX[hold] for hold in holds_of(roll)], 31) for roll in ROLLS]).T.copy()
_NUDGES = np.array(
    [[ROLL_INDEX[with_die(hold, face)] for hold in combinations(roll, 4) for face in FACES] for roll in ROLLS]
).T.copy()


def hold_worths(rolls: Worths) -> Worths:
    """The worth of each hold, given the worth of each roll that it may lead to."""
    return _OUTCOME_CHANCES @ rolls


def with_a_roll(rolls: Worths, holds: Worths) -> Worths:
    """The worth of each roll to a player who may stop, or take any of its holds."""
    worths: Worths = np.maximum(rolls, holds.take(_HOLDS).max(axis=0))
    return worths


def holds_by_rolls_left(final: Worths, rolls_left: int) -> Worths:
    """The worth of each hold with one or two rolls to go, given the worth of each final roll."""
    holds = hold_worths(final)
    return holds if rolls_left == 1 else hold_worths(with_a_roll(final, holds))


class Turn:
    """Points to come within a turn. A plane is the boosts in hand."""

    def __init__(self, table: ValueTable, card: Card) -> None:
        self._box_values = BoxValues(table, card)
        self._boxes: dict[int, Worths] = {}
        self._rolls: dict[tuple[int, int], Worths] = {}
        self._holds: dict[tuple[int, int], Worths] = {}

    def boxes(self, plane: int) -> Worths:
        if plane not in self._boxes:
            self._boxes[plane] = self._box_values.gain + self._box_values.future(plane)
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

    def _last(self, plane: int) -> Worths:
        worths: Worths = self.boxes(plane).max(axis=0)
        if plane & EXTRA_ROLL:
            worths = with_a_roll(worths, self.holds(plane ^ EXTRA_ROLL, 1))
        if plane & NUDGE:
            worths = np.maximum(worths, self.rolls(plane ^ NUDGE, 0).take(_NUDGES).max(axis=0))
        return worths
