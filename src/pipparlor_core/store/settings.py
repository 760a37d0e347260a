"""The settings, and how a value typed by hand becomes one."""

from enum import StrEnum

from msgspec import Struct

from pipparlor_core.career.looks import DiceSet, Theme
from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.game.names import clean_name
from pipparlor_core.game.parsing import parse_built_in, parse_choice, parse_seat
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR, Rules
from pipparlor_core.game.setup import Computer
from pipparlor_core.loose_toml import as_switch

DEFAULT_NAME = "You"
_NAME_FOR_STRANGERS = "Player"
UNNAMED = (DEFAULT_NAME, _NAME_FOR_STRANGERS)


class Glow(StrEnum):
    SOLVER = "solver"
    AFTER = "after"
    POINTS = "points"
    OFF = "off"


class Pace(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class Settings(Struct, frozen=True):
    name: str = DEFAULT_NAME
    rules: Rules = PARLOR
    boosts: bool = True
    show_scores: bool = True
    glow: Glow = Glow.SOLVER
    pace: Pace = Pace.NORMAL
    animation: bool = True
    theme: Theme = Theme.FELT
    dice: DiceSet = DiceSet.IVORY
    server: str = ""
    rival: Rival = Rival.NOVA
    level: Level = Level.NORMAL
    friends: tuple[str, ...] = ()
    scorepad: bool = False
    """Whether the last Friends game used a scorepad."""
    bell: bool = True
    sort_dice: bool = False
    language: str = ""
    """The language's code. If it is empty, the system's language is used."""
    page: str = ""
    """The address at which the page for phones has been put."""


def public_name(name: str) -> str:
    """Return the name to show to a friend.

    The default name "You" is replaced, since they would read it as themselves.
    """
    return _NAME_FOR_STRANGERS if name == DEFAULT_NAME else clean_name(name)


def own_name(typed: str) -> str:
    """Check and return the name that a person typed for their friends to see, or raise ParlorError if it
    isn't one.
    """
    if is_unnamed(name := clean_name(typed)):
        raise ParlorError("That is what everybody without a name is called. Give one of your own.")
    return name


def is_unnamed(name: str) -> bool:
    return name in UNNAMED


def _seat(value: object) -> object:
    is_rival = isinstance(value, str) and isinstance(parse_seat(value), Computer)
    return value if is_rival else parse_setting("name", value)


def parse_setting(key: str, value: object) -> object:
    """Return the value of one setting, or raise ParlorError if the key or the value can't be used."""
    if key not in Settings.__struct_fields__:
        raise ParlorError("There is no such setting.")
    default = getattr(Settings(), key)
    if isinstance(default, bool):
        if (switch := as_switch(value)) is None:
            raise ParlorError("It is true or false.")
        return switch
    if key == "friends":
        value = value.split(",") if isinstance(value, str) else value
        if not isinstance(value, list) or len(value) > 8:
            raise ParlorError("It is a list of up to eight names.")
        return tuple(map(_seat, value))
    if key == "name" and type(value) is int:
        value = str(value)
    if not isinstance(value, str):
        raise ParlorError("It is a text in quotes.")
    if key == "rules":
        return parse_built_in(value)
    if isinstance(default, StrEnum):
        return parse_choice(type(default), value)
    if key == "language":
        return printable(value.strip())
    if key == "name":
        return clean_name(value)
    from pipparlor_core.address import page_url, server_url

    return (page_url if key == "page" else server_url)(value) if value.strip() else ""
