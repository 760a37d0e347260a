"""The Textual messages that the screens and the app send to each other."""

from textual.message import Message
from textual.screen import Screen

from pipparlor_core.career.looks import DiceSet, Theme
from pipparlor_tui.routes import Route


class Go(Message):
    """Asks the app to open another screen. It is ignored if the screen that sent it has closed meanwhile."""

    def __init__(self, route: Route, origin: Screen[None]) -> None:
        super().__init__()
        self.route, self.origin = route, origin


class Back(Message):
    def __init__(self, origin: Screen[None]) -> None:
        super().__init__()
        self.origin = origin


class TryOn(Message):
    """Asks the app to preview a theme or a set of dice, which the player needn't have bought."""

    def __init__(self, table: Theme, dice: DiceSet) -> None:
        super().__init__()
        self.table, self.dice = table, dice


class SettingsChanged(Message):
    pass


class News(Message, bubble=False):
    """Tells a screen to refresh, because the solver, a server or a background job has a result."""
