"""What passes between the screens and the app."""

from dataclasses import dataclass

from textual.message import Message
from textual.screen import Screen

from pipparlor_core.career.looks import DiceSet, Theme
from pipparlor_tui.routes import Route


@dataclass
class Go(Message):
    route: Route
    origin: Screen[None]
    """The request lapses if this screen has closed by the time that it is heard."""


@dataclass
class Back(Message):
    origin: Screen[None]


@dataclass
class TryOn(Message):
    """Wear a look that need not be the player's."""

    table: Theme
    dice: DiceSet


class SettingsChanged(Message):
    pass


class News(Message, bubble=False):
    """The solver, a server or the store has something new."""
