"""What a scorecard says: its boxes, what each needs and pays, and its bonuses."""

from enum import StrEnum
from typing import Literal, NamedTuple

from msgspec import Struct

from pipparlor_core.game.boxes import GROUPS, Box
from pipparlor_core.game.dice import Dice


class Joker(StrEnum):
    NONE = "none"
    FREE = "free"
    FORCED = "forced"


class Straights(StrEnum):
    RUNS = "runs"
    FIXED = "fixed"


class Pay(NamedTuple):
    number: int = 0
    dice: Literal["", "all", "matching"] = ""
    """Whose sum is added."""

    def __str__(self) -> str:
        return "+".join(map(str, filter(None, self)))


class Terms(Struct, frozen=True):
    lower: tuple[tuple[Box, Pay], ...]
    bonus: int = 35
    bonus_at: int = 63
    extra_five: int = 0
    joker: Joker = Joker.NONE
    straights: Straights = Straights.RUNS
    five_alike_is_house: bool = False

    def making_dice(self, box: Box, dice: Dice) -> Dice:
        """Those that make a lower box, or none. Of two ways, the higher."""
        faces = sorted(set(dice), reverse=True)
        if box in GROUPS:
            alike, groups = GROUPS[box]
            found = [face for face in faces if dice.count(face) >= alike][:groups]
            return tuple(found) * alike if len(found) == groups else ()
        shape, is_small = sorted(map(dice.count, faces)), box is Box.SMALL_STRAIGHT
        if is_small or box is Box.LARGE_STRAIGHT:
            lows, length = ([2 - is_small], 5) if self.straights is Straights.FIXED else (faces, 5 - is_small)
            return dice * any(set(range(low, low + length)) <= set(faces) for low in lows)
        if box is Box.FULL_HOUSE:
            return dice * (shape == [2, 3] or (shape == [5] and self.five_alike_is_house))
        return dice * (box is Box.CHANCE or shape == [5])
