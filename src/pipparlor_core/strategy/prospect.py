"""A move's worth, taken apart exactly into where it comes from."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipparlor_core.game.boxes import BOX_INDEX, Box
from pipparlor_core.game.card import EXTRA_FIVE_BONUS
from pipparlor_core.game.dice import FACES
from pipparlor_core.game.position import Position
from pipparlor_core.strategy.advice import EQUAL, Option
from pipparlor_core.strategy.endings import Endings
from pipparlor_core.strategy.lattice import MADE_AT, ROLLS
from pipparlor_core.strategy.states import EXTRA_ROLL, NUDGE, plane_of
from pipparlor_core.strategy.table_file import NEEDS
from pipparlor_core.strategy.value_table import ValueTable

_FACE_COUNTS = np.array([[roll.count(face) for face in FACES] for roll in ROLLS])
_WORTH_A_MENTION = 0.005


class Odds(NamedTuple):
    chance: float
    lift: float
    """How far it raises the move above the worth that was asked about."""
    with_boost: bool


class Prospect:
    def __init__(self, table: ValueTable, position: Position, option: Option, endings: Endings) -> None:
        chances, states, planes = endings.chances, endings.states, table.planes
        extra = endings.gains - endings.paid >= EXTRA_FIVE_BONUS
        bonus_now = endings.gains - endings.paid - EXTRA_FIVE_BONUS * extra
        self._endings, self._worths = (
            endings,
            endings.gains + planes[endings.planes, states].astype(np.float64),
        )
        self._extra = extra
        self._made = (endings.paid >= MADE_AT[endings.boxes]) & ~extra  # where a joker lands is by the way
        spent = {"extra": EXTRA_ROLL, "nudge": NUDGE}.get(option.move, 0)
        self._boosted = endings.planes != plane_of(position.boosts) ^ spent  # beyond the move itself
        self.points = float(chances @ endings.paid)
        """What this turn's box gets, on average."""
        self.bonus_worth = float(
            chances @ (bonus_now + planes[0, states] - planes[0, states - states % NEEDS])
        )
        """The upper bonus if it is earned now, or else the hope of it."""
        self.boosts_worth = float(chances @ (planes[endings.planes, states] - planes[0, states]))
        """What the boosts that are left will add in later turns."""

    def of_box(self, box: Box, worth: float) -> Odds:
        """Of the turn ending by making this box."""
        return self._odds(self._made & (self._endings.boxes == BOX_INDEX[box]), worth)

    def of_extra_five(self, worth: float) -> Odds:
        return self._odds(self._extra, worth)

    def of_alike(self, face: int, count: int, worth: float) -> Odds:
        """Of the turn ending with so many of a face, or more."""
        return self._odds(_FACE_COUNTS[self._endings.rolls, face - 1] >= count, worth)

    def chance_above(self, worth: float) -> float:
        return float(self._endings.chances @ (self._worths > worth + EQUAL))

    def never_below(self, worth: float) -> bool:
        return bool(self._worths.min() >= worth - EQUAL)

    def _odds(self, happens: NDArray[np.bool_], worth: float) -> Odds:
        chances = self._endings.chances * happens
        lift = float(chances @ np.maximum(0, self._worths - worth))
        return Odds(float(chances.sum()), lift, float(chances @ self._boosted) >= _WORTH_A_MENTION)
