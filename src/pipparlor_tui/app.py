"""The full-screen game: the way from one screen to the next."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from textual import events
from textual.app import App
from textual.binding import Binding
from textual.filter import LineFilter
from textual.screen import Screen

from pipparlor_core.career.looks import DiceSet, Theme
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.game import Game
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.record import Record
from pipparlor_core.game.rules import Rules
from pipparlor_core.play.match import Match
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.drawing.ascii_filter import AsciiFilter
from pipparlor_tui.drawing.ink import Display, Ink
from pipparlor_tui.input_gate import InputGate
from pipparlor_tui.routes import Help, Play, SetUp
from pipparlor_tui.screens.base import ParlorScreen
from pipparlor_tui.screens.common.messages import Go, News
from pipparlor_tui.screens.common.parlor_screen import ParlorScreen as NewScreen
from pipparlor_tui.screens.menu.screen import MenuScreen
from pipparlor_tui.widgets.painted import Painted
from pipparlor_tui.widgets.stylesheets import stylesheets
from pipparlor_tui.widgets.window import MIN_HEIGHT, MIN_WIDTH, ROOMY, WIDE, is_too_small

if TYPE_CHECKING:
    from pipparlor_core.play.online_session import OnlineSession

Opening = Callable[["ParlorApp"], Awaitable[None]]
_NOTICE_SECONDS = 12
_IN_ORDER = (events.Key, events.Paste, events.MouseDown, events.MouseUp)


class ParlorApp(App[None]):
    """Screens are imported when they are first opened, which keeps the launch short."""

    TITLE = "Pip Parlor"
    CSS_PATH = stylesheets("base", "paper_list", "table")
    BINDINGS = [Binding("ctrl+c", "quit", priority=True)]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (MIN_WIDTH, "-slim"), (WIDE, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (MIN_HEIGHT, "-snug"), (ROOMY, "-roomy")]

    def __init__(self, parlor: Parlor, opening: Opening | None = None, *, ascii_only: bool = False) -> None:
        """`opening` goes past the menu to the first screen."""
        super().__init__(ansi_color=True)
        self.parlor = parlor
        self._opening = opening
        self._terminals_animation = self.animation_level
        few = self.console.color_system in ("standard", "windows")
        self._shows = Display("none" if self.no_color else "sixteen" if few else "full", ascii_only)
        self._ascii_filters = [AsciiFilter()] if ascii_only else []
        self.gate = InputGate(self, super().on_event)
        self.apply_settings()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._ascii_filters]

    def apply_settings(self) -> None:
        self.animation_level = self._terminals_animation if self.parlor.settings.animation else "none"
        self.wear(*self.parlor.looks())

    def on_settings_changed(self) -> None:
        self.apply_settings()

    def wear(self, theme: Theme, dice: DiceSet) -> None:
        self.ink = Ink(theme, dice, self._shows)
        self.register_theme(self.ink)
        self.theme = self.ink.name
        for screen in self.screen_stack:
            for widget in screen.walk_children(Painted):
                widget.refresh()

    def get_default_screen(self) -> Screen[None]:
        return MenuScreen(self.parlor)

    async def on_mount(self) -> None:
        self.parlor.wake = self.wake
        if self._opening:
            await self._opening(self)
        else:
            self.call_after_refresh(self.parlor.warm_solver)
        self.show_notices()
        self.wake()  # for anything that came in before there was an app to wake

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, _IN_ORDER) or event.is_forwarded:
            await super().on_event(event)
        elif isinstance(event, events.Key) and event.key == "ctrl+c":
            self.exit()
        elif not is_too_small(self.size):
            await self.gate.admit(event)
        elif isinstance(event, events.Key) and event.key.lower() == "q":
            self.exit()

    def wake(self) -> None:
        """Safe to call from any thread, even while the app is closing."""
        with suppress(RuntimeError):
            self.post_message(News())

    def on_news(self) -> None:
        if self.parlor.session:
            self.parlor.session.pump()
        for screen in self.screen_stack[1:]:
            if isinstance(screen, ParlorScreen):
                screen.take_news()
            elif isinstance(screen, NewScreen):
                screen.post_message(News())
        self.show_notices()

    async def on_go(self, go: Go) -> None:
        if go.origin not in self.screen_stack:
            return
        match go.route:
            case "back":
                await self.pop_screen()
            case Play(match):
                await (self.show_results(match) if match.is_over else self.play(match))
            case Help(rules):
                await self.action_help(rules)
            case SetUp(Mode.ONLINE):
                await self.set_up_online()
            case SetUp(mode):
                from pipparlor_tui.screens.setup.friends import FriendsSetup
                from pipparlor_tui.screens.setup.rival import RivalSetup
                from pipparlor_tui.screens.setup.solo import SoloSetup

                await self.show(
                    {Mode.SOLO: SoloSetup, Mode.RIVAL: RivalSetup}.get(mode, FriendsSetup)(self.parlor)
                )
            case "waiting":
                await self.wait_online()
            case "unfinished":
                from pipparlor_tui.screens.menu.unfinished import UnfinishedScreen

                await self.push_screen(UnfinishedScreen(self.parlor))
            case "stats":
                from pipparlor_tui.screens.stats import StatsScreen

                await self.push_screen(StatsScreen())
            case "looks":
                from pipparlor_tui.screens.looks import LooksScreen

                await self.push_screen(LooksScreen())
            case "settings":
                from pipparlor_tui.screens.settings import SettingsScreen

                await self.push_screen(SettingsScreen(self.parlor))

    def act(self, screen: Screen[Any], action: str) -> None:
        """Run a screen's action in turn with the keys, unless the screen has gone by then."""

        async def run() -> None:
            if screen is self.screen:
                await self.run_action(action, screen)

        self.call_later(run)

    def tell(self, notice: str) -> None:
        self.notify(notice, markup=False, timeout=_NOTICE_SECONDS)

    def show_notices(self) -> None:
        for notice in self.parlor.take_notices():
            self.tell(notice)

    async def show(self, screen: Screen[None]) -> None:
        """Make a screen the only one above the menu."""
        while len(self.screen_stack) > 2:
            await self.pop_screen()
        await (self.switch_screen(screen) if len(self.screen_stack) == 2 else self.push_screen(screen))

    async def play(self, match: Match) -> None:
        if session := self._session_of(match):
            from pipparlor_tui.screens.online.game import OnlineGameScreen

            await self.show(OnlineGameScreen(session))
        else:
            from pipparlor_tui.screens.game.screen import GameScreen

            await self.show(GameScreen(match))

    async def set_up_online(self, way: Any = None) -> None:
        from pipparlor_tui.screens.setup.online import OnlineSetup

        await self.show(OnlineSetup(self.parlor, way))

    async def wait_online(self) -> None:
        from pipparlor_tui.screens.online.waiting import WaitingScreen

        assert self.parlor.session
        await self.show(WaitingScreen(self.parlor.session))

    def _session_of(self, match: Match) -> "OnlineSession | None":
        session = self.parlor.session
        return session if session and session.match is match else None

    async def start(self, open_match: Callable[[], Match]) -> None:
        """Play a match, or say why it can't be opened."""
        try:
            await self.play(open_match())
        except ParlorError as error:
            self.tell(str(error))

    async def show_results(self, match: Match) -> None:
        if session := self._session_of(match):
            from pipparlor_tui.screens.online.results import OnlineResults

            await self.show(OnlineResults(session))
        else:
            from pipparlor_tui.screens.results import ResultsScreen

            await self.show(ResultsScreen(match))

    async def review(self, record: Record, game: Game) -> None:
        from pipparlor_tui.screens.review import ReviewScreen

        await self.push_screen(ReviewScreen(record, game))

    async def action_help(self, rules: Rules | None = None) -> None:
        from pipparlor_tui.screens.help import HelpScreen

        await self.push_screen(HelpScreen(self.parlor, rules or self.parlor.settings.rules))
