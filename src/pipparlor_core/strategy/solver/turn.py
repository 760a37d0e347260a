"""Works out the expected value of every roll and hold within one turn, for one scorecard or for
many at once.
"""

from collections.abc import Callable
from functools import cache
from typing import Generic, Literal

import numpy as np

from pipparlor_core.game.dice import FACES, ROLLS_A_TURN, Dice
from pipparlor_core.game.position import Position
from pipparlor_core.game.scoring import legal_boxes
from pipparlor_core.jobs import checkpoint
from pipparlor_core.strategy.solver.advice import Option
from pipparlor_core.strategy.solver.lattice import ROLL_INDEX, SET_INDEX, Worths
from pipparlor_core.strategy.solver.rolling import (
    AnyWorths,
    hold_worths,
    holds_of,
    nudged,
    with_a_nudge,
    with_a_roll,
)
from pipparlor_core.strategy.solver.states import EXTRA_ROLL, NUDGE, plane_of


class Turn(Generic[AnyWorths]):
    """The expected value of each roll and hold in one turn, in points or as a chance of winning.

    Each is worked out when first asked for. A `plane` is a bit mask of whether the extra roll and the nudge
    are left.
    """

    def __init__(self, written: Callable[[int], AnyWorths]) -> None:
        """Set up a turn. `written(plane)` gives the value of each roll when it is written in its best box."""
        self.written: Callable[[int], AnyWorths] = cache(written)
        self._rolls: dict[tuple[int, int], AnyWorths] = {}
        self._holds: dict[tuple[int, int], AnyWorths] = {}

    def holds(self, plane: int, rolls_left: int) -> AnyWorths:
        if (plane, rolls_left) not in self._holds:
            checkpoint()
            self._holds[plane, rolls_left] = hold_worths(self.rolls(plane, rolls_left - 1))
        return self._holds[plane, rolls_left]

    def rolls(self, plane: int, rolls_left: int) -> AnyWorths:
        if (plane, rolls_left) not in self._rolls:
            self._rolls[plane, rolls_left] = (
                with_a_roll(self.rolls(plane, 0), self.holds(plane, rolls_left))
                if rolls_left
                else self._last(plane)
            )
        return self._rolls[plane, rolls_left]

    def _last(self, plane: int) -> AnyWorths:
        """Return the value of each roll when the three ordinary rolls are used up.

        `plane` says whether the extra roll and the nudge are left. They are considered only here, since
        nothing is gained by using one earlier.
        """
        worths = self.written(plane)
        if plane & EXTRA_ROLL:
            worths = with_a_roll(worths, self.holds(plane ^ EXTRA_ROLL, 1))
        if plane & NUDGE:
            worths = np.maximum(worths, with_a_nudge(self.rolls(plane ^ NUDGE, 0)))
        return worths


class CardTurn(Turn[Worths]):
    def __init__(self, box_worths: Callable[[int, bool], Worths]) -> None:
        """Set up one scorecard's turn.

        `box_worths(plane, is_first_roll)` gives the value of each roll in each box. `plane` says whether the
        extra roll and the nudge are left.
        """
        self._boxes = boxes = cache(box_worths)
        super().__init__(lambda plane: boxes(plane, False).max(axis=0))

    def before_rolling(self, plane: int) -> float:
        first_rolls = np.maximum(self.rolls(plane, ROLLS_A_TURN - 1), self._boxes(plane, True).max(axis=0))
        return float(hold_worths(first_rolls)[SET_INDEX[()]])

    def options(self, position: Position) -> list[Option]:
        """Return every legal move with its expected value.

        Where moves are equal, the one to prefer comes first.
        """
        plane, rolls_left, roll = plane_of(position.boosts), position.rolls_left, tuple(sorted(position.dice))
        worths, rules = (
            self._boxes(plane, position.is_first_roll)[:, ROLL_INDEX[roll]].tolist(),
            position.card.rules,
        )
        options = [
            Option("score", worths[rules.places[box]], box, points, label=rules.label(box))
            for box, points in legal_boxes(position.card, roll, position.is_first_roll).items()
        ]
        if rolls_left:
            options += _holds("keep", roll, self.holds(plane, rolls_left))
        elif plane & EXTRA_ROLL:
            options += _holds("extra", roll, self.holds(plane ^ EXTRA_ROLL, 1))
        if plane & NUDGE:
            options += _nudges(roll, self.rolls(plane ^ NUDGE, rolls_left))
        return options


def _holds(move: Literal["keep", "extra"], roll: Dice, worths: Worths) -> list[Option]:
    return [Option(move, worths.item(SET_INDEX[hold]), dice=hold) for hold in holds_of(roll)]


def _nudges(roll: Dice, worths: Worths) -> list[Option]:
    turnings = ((old, new) for old in sorted(set(roll)) for new in FACES if new != old)
    return [Option("nudge", worths.item(ROLL_INDEX[nudged(roll, *faces)]), dice=faces) for faces in turnings]
