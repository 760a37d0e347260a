"""The full-screen game: the way from one screen to the next."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import pipparlor_styles
from textual.app import App
from textual.binding import Binding
from textual.message import Message
from textual.screen import Screen

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.rules import Rules
from pipparlor_core.play.match import Match
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.strategy.table_file import TableKey
from pipparlor_tui.look.ink import Ink
from pipparlor_tui.screens.base import ParlorScreen
from pipparlor_tui.screens.menu import MenuScreen

_NOTICE_SECONDS = 12


class News(Message):
    """Posted by another thread when it has something for the screen."""


class ParlorApp(App[None]):
    """Screens are imported when they are first opened, which keeps the launch short."""

    TITLE = "Pip Parlor"
    CSS_PATH = [*sorted(Path(pipparlor_styles.__file__).parent.glob("*.tcss"))]
    BINDINGS = [Binding("ctrl+c", "quit", priority=True)]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    VERTICAL_BREAKPOINTS = [(0, "-snug"), (40, "-roomy")]

    def __init__(self, parlor: Parlor, match: Match | None = None) -> None:
        super().__init__()
        self.parlor = parlor
        self._first_match = match
        self.ink = Ink()
        self.register_theme(self.ink.theme())
        self.theme = self.ink.name

    def get_default_screen(self) -> Screen[None]:
        return MenuScreen()

    async def on_mount(self) -> None:
        self.parlor.supply.on_change = self.wake
        if self._first_match:
            await self.play(self._first_match)
        else:
            settings = self.parlor.settings
            self.call_after_refresh(self.parlor.supply.warm, TableKey(settings.rules, settings.boosts))
        self.show_notices()

    def wake(self) -> None:
        """Safe to call from any thread, even while the app is closing."""
        with suppress(RuntimeError):
            self.post_message(News())

    def on_news(self) -> None:
        if self.screen_stack and isinstance(self.screen, ParlorScreen):
            self.screen.take_news()

    def act(self, screen: Screen[Any], action: str) -> None:
        """Run a screen's action in turn with the keys, unless the screen has gone by then."""

        async def run() -> None:
            if screen is self.screen:
                await self.run_action(action, screen)

        self.call_later(run)

    def tell(self, notice: str) -> None:
        self.notify(notice, markup=False, timeout=_NOTICE_SECONDS)

    def show_notices(self) -> None:
        for notice in self.parlor.store.files.take_notices():
            self.tell(notice)

    async def show(self, screen: Screen[None]) -> None:
        """Make a screen the only one above the menu."""
        while len(self.screen_stack) > 2:
            await self.pop_screen()
        await (self.switch_screen(screen) if len(self.screen_stack) == 2 else self.push_screen(screen))

    async def play(self, match: Match) -> None:
        from pipparlor_tui.screens.table.screen import TableScreen

        await self.show(TableScreen(match))

    async def resume(self, game_id: str) -> None:
        try:
            await self.play(self.parlor.resume(game_id))
        except ParlorError as error:
            self.tell(str(error))

    async def show_results(self, match: Match) -> None:
        from pipparlor_tui.screens.results import ResultsScreen

        await self.show(ResultsScreen(match))

    async def action_help(self, rules: Rules | None = None) -> None:
        from pipparlor_tui.screens.help import HelpScreen

        await self.push_screen(HelpScreen(rules or self.parlor.settings.rules))
