"""Who the computer can be."""

from enum import StrEnum


class Rival(StrEnum):
    NOVA = "nova"
    PIXEL = "pixel"
    MAKO = "mako"
    VEGA = "vega"


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
