"""What a scorecard says: its boxes, what each needs and pays, and its bonuses."""

from enum import StrEnum
from typing import Literal, NamedTuple

from msgspec import Struct

from pipparlor_core.game.boxes import Box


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
