"""The full-screen game: its look, its keys, and the way from one screen to the next."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from rich.segment import Segment
from textual import events
from textual.app import App
from textual.color import Color
from textual.filter import LineFilter
from textual.screen import Screen

from pipparlor_core.career.looks import DiceSet, Theme
from pipparlor_core.jobs import Jobs, pause_for_repaint
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.drawing.ink import Display, Ink
from pipparlor_tui.input_gate import EnterAfterPaste, InputGate
from pipparlor_tui.key_positions import by_position, is_bare_modifier
from pipparlor_tui.routes import Route, Visit, returns
from pipparlor_tui.screens.common.messages import Back, Go, News, TryOn
from pipparlor_tui.screens.common.parlor_screen import NOTICE_SECONDS, ParlorScreen
from pipparlor_tui.screens.directory import screen_at
from pipparlor_tui.screens.menu.screen import MenuScreen
from pipparlor_tui.text.ascii import to_ascii
from pipparlor_tui.text.language import tr, worded
from pipparlor_tui.text.language_choice import follow_setting
from pipparlor_tui.widgets.stylesheets import stylesheets
from pipparlor_tui.widgets.window import HEIGHT_CLASSES, WIDTH_CLASSES, is_too_small

_IN_ORDER = (events.Key, events.Paste, events.MouseDown, events.MouseUp)


class AsciiFilter(LineFilter):
    """Turns every line of every widget into ASCII, just before it is drawn."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(to_ascii(text), style, control) for text, style, control in segments]


class ParlorApp(App[None], inherit_bindings=False):
    TITLE = "Pip Parlor"
    CSS_PATH = stylesheets("base", "paper_list")
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = WIDTH_CLASSES
    VERTICAL_BREAKPOINTS = HEIGHT_CLASSES

    def __init__(self, parlor: Parlor, opening: Route | None = None, *, ascii_only: bool = False) -> None:
        """Set up the app, to start on the screen that `opening` names, or else on the menu."""
        super().__init__(ansi_color=True)
        self.parlor = parlor
        follow_setting(parlor.settings.language)
        parlor.profile.keep_counting_in_background()
        self.gate = InputGate(self, self._deliver)
        self._opening = opening
        self._terminals_animation = self.animation_level
        few = self.console.color_system in ("standard", "windows")
        self._shows = Display("none" if self.no_color else "sixteen" if few else "full", ascii_only)
        self._ascii_filters = [AsciiFilter()] if ascii_only else []
        self._follow_animation_setting()
        # The theme is set without its watcher, which would parse every stylesheet twice before the first
        # paint.
        self.set_reactive(App.theme, self._register_look(*parlor.profile.looks()))
        self.stylesheet.set_variables(self.get_css_variables())

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._ascii_filters]

    def get_default_screen(self) -> Screen[None]:
        return MenuScreen(self.parlor)

    async def on_mount(self) -> None:
        self.parlor.wake = self.wake
        if self._opening:
            await self._open(self._opening, self.screen)
        else:
            self.call_after_refresh(self.parlor.tables.warm_solver)
        self.wake()  # This handles any news that came before the app existed.

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, _IN_ORDER) or event.is_forwarded:
            await super().on_event(event)
        elif not isinstance(event, events.Key):
            if not is_too_small(self.size):
                await self.gate.admit(event)
        elif (key := by_position(event, typing=False).key) in ("ctrl+c", "ctrl+q"):
            self.exit()
        elif is_too_small(self.size):
            if key == "q":
                self.exit()
        elif not is_bare_modifier(event):
            await self.gate.admit(event)

    async def _deliver(self, event: events.Event) -> None:
        pause_for_repaint()
        if isinstance(event, EnterAfterPaste):
            if not (self.focused and self.focused.check_consume_key("a", "a")):
                return
            event = events.Key(event.key, event.character)
        if isinstance(event, events.Key):
            typing = self.focused is not None and self.focused.check_consume_key(event.key, event.character)
            event = by_position(event, typing=typing)
            if event.key == "ctrl+v":
                self.action_paste()
                return
        await super().on_event(event)

    def action_paste(self) -> None:
        """Take what is on the system's clipboard, as if the terminal had pasted it."""
        from pipparlor_tui.system_clipboard import clipboard_text

        def paste() -> None:
            if text := clipboard_text():
                self.post_message(events.Paste(text))
            else:
                self.notify(
                    tr("The clipboard is empty, or out of reach. Paste with your terminal's own keys.")
                )

        Jobs(self.wake).start(paste)

    def wake(self) -> None:
        """Ask the app to refresh its screen, because background work has a result.

        This is safe from any thread, even while the app is closing.
        """
        with suppress(RuntimeError):
            self.post_message(News())

    def on_news(self) -> None:
        if self.parlor.online.session:
            self.parlor.online.session.pump()
        for screen in self.screen_stack:
            screen.post_message(News())
        for notice in self.parlor.household.take_notices():
            self.notify(worded(notice), markup=False, timeout=NOTICE_SECONDS)

    async def on_go(self, go: Go) -> None:
        if go.origin in self.screen_stack:
            await self._open(go.route, go.origin)

    async def on_back(self, back: Back) -> None:
        if back.origin is self.screen:
            await self.pop_screen()

    def on_settings_changed(self) -> None:
        follow_setting(self.parlor.settings.language)
        self._follow_animation_setting()
        self.theme = self._register_look(*self.parlor.profile.looks())

    def on_try_on(self, look: TryOn) -> None:
        self.theme = self._register_look(look.table, look.dice)

    def _follow_animation_setting(self) -> None:
        self.animation_level = self._terminals_animation if self.parlor.settings.animation else "none"

    def _register_look(self, table: Theme, dice: DiceSet) -> str:
        ink = Ink(table, dice, self._shows)
        self.register_theme(ink)
        return ink.name

    async def _open(self, route: Route, origin: Screen[Any]) -> None:
        screen, stack = screen_at(route, self.parlor), self.screen_stack
        if isinstance(route, Visit):
            screen.mark_as_visit()
        if returns(route) or len(stack) == 1:
            await self.push_screen(screen)
            return
        below = stack[: stack.index(origin) + 1]
        visits = [at for at, each in enumerate(below) if isinstance(each, ParlorScreen) and each.is_visit]
        if visits:
            screen.mark_as_visit()
        while len(self.screen_stack) > max(visits, default=1) + 1:
            await self.pop_screen()
        await self.switch_screen(screen)
