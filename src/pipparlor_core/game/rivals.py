"""The four rivals and their three levels."""

from enum import StrEnum

from pipparlor_core.phrase import Phrase


class Rival(StrEnum):
    NOVA = "nova"
    PIXEL = "pixel"
    MAKO = "mako"
    VEGA = "vega"


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"

    @property
    def label(self) -> Phrase:
        return _LEVELS[self]


_LEVELS = {Level.EASY: Phrase("Easy"), Level.NORMAL: Phrase("Normal"), Level.HARD: Phrase("Hard")}
