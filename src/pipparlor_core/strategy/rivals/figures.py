"""Loads the measured average scores of the rivals and the rules of thumb.

`make figures` measures them again.
"""

from functools import cache
from importlib.resources import files

import msgspec

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Computer
from pipparlor_core.strategy.playbook.rules import PlaybookRule

PERFECT = Computer(Rival.NOVA, Level.HARD)


class Figures(msgspec.Struct, frozen=True):
    games: int
    mean: float
    sd: float
    upper_bonus_rate: float
    five_kind_rate: float
    large_straight_rate: float
    boxes: dict[Box, float]


Measured = dict[str, dict[Rival, dict[Level, Figures]]]


@cache
def _all_measured() -> Measured:
    return msgspec.json.decode(files(__package__).joinpath("figures.json").read_bytes(), type=Measured)


def measured(rules: Rules, computer: Computer) -> Figures:
    return _all_measured()[rules.key][computer.rival][computer.level]


class PlaybookFigures(msgspec.Struct, frozen=True):
    games: int
    averages: dict[str, float]
    worths: dict[PlaybookRule, float]
    """For each rule, the points that an average game loses if a plainer habit replaces it."""


@cache
def playbook_figures() -> PlaybookFigures:
    return msgspec.json.decode(
        files(__package__).joinpath("playbook.json").read_bytes(), type=PlaybookFigures
    )


def boosts_worth(rules: Rules) -> float:
    """Return the points that the extra roll and the nudge together add to the average of perfect play."""
    stored = files(__package__).joinpath("boosts.json").read_bytes()
    return msgspec.json.decode(stored, type=dict[str, float])[rules.key]
