"""The table themes and sets of dice, and what each costs."""

from enum import StrEnum


class Theme(StrEnum):
    FELT = "felt"
    LIGHT = "light"
    CONTRAST = "contrast"
    MIDNIGHT = "midnight"
    CLARET = "claret"
    WALNUT = "walnut"
    LAGOON = "lagoon"


class DiceSet(StrEnum):
    IVORY = "ivory"
    RUBY = "ruby"
    JADE = "jade"
    SAPPHIRE = "sapphire"
    ONYX = "onyx"
    BLOSSOM = "blossom"


Look = Theme | DiceSet

PRICES: dict[Look, int] = {
    Theme.FELT: 0,
    Theme.LIGHT: 0,
    Theme.CONTRAST: 0,
    Theme.MIDNIGHT: 120,
    Theme.CLARET: 200,
    Theme.WALNUT: 300,
    Theme.LAGOON: 450,
    DiceSet.IVORY: 0,
    DiceSet.RUBY: 60,
    DiceSet.JADE: 120,
    DiceSet.SAPPHIRE: 180,
    DiceSet.ONYX: 300,
    DiceSet.BLOSSOM: 400,
}


LOOKS: dict[str, Look] = {look: look for look in PRICES}
"""Every look, by its name."""
