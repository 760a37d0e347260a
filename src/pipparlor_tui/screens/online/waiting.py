from time import monotonic

from textual.app import ComposeResult

from pipparlor_core.play.online_session import RIVAL_OFFER_SECONDS, OnlineSession
from pipparlor_tui.drawing.die import die
from pipparlor_tui.drawing.spans import Span, Spans, beside, centred, wrapped
from pipparlor_tui.screens.base import ParlorScreen, bind
from pipparlor_tui.screens.setup.rival import RivalSetup
from pipparlor_tui.widgets.bars import Key
from pipparlor_tui.widgets.buttons import button_row
from pipparlor_tui.widgets.painted import Picture


class WaitingScreen(ParlorScreen):
    """Also where a session ends up when it fails."""

    BINDINGS = [bind("c", "copy"), bind("r", "rival")]

    def __init__(self, session: OnlineSession) -> None:
        super().__init__()
        self._session, self._since, self._copied = session, monotonic(), False

    @property
    def _waited(self) -> int:
        return int(monotonic() - self._since)

    @property
    def _offers_rival(self) -> bool:
        return bool(self._session.failure) or self._waited >= RIVAL_OFFER_SECONDS

    def titles(self) -> tuple[str, str]:
        return "Online", "Ended" if self._session.failure else f"{self._waited // 60}:{self._waited % 60:02}"

    def keys(self) -> list[Key]:
        copy = [Key("C", "Copy the link", "copy")] if self._session.link and not self._session.failure else []
        rival = [Key("R", "Play a rival", "rival")] if self._offers_rival else []
        return [*copy, *rival, Key("Esc", "Menu" if self._session.failure else "Cancel", "back")]

    def body(self) -> ComposeResult:
        yield Picture(self._paint)

    def on_mount(self) -> None:
        if not self._session.failure:
            self.set_interval(1, self.redraw)

    def take_news(self) -> None:
        self.redraw()
        self.parlor_app.act(self, "play")

    def _paint(self, width: int) -> list[Spans]:
        size = 18 if self.roomy else 7
        dice = beside([die(1, size, self.ink.solid), die(2, size, self.ink.solid, "unrolled")], 3)
        buttons = button_row([(key.label, key.action) for key in self.keys()], -1, width)
        return [centred(line, width) for line in (*dice, [], *self._words(min(width - 6, 90)), [])] + buttons

    def _words(self, width: int) -> list[Spans]:
        session = self._session
        if session.failure:
            return wrapped(session.failure, width, "bold alert")
        if not session.connected:
            return wrapped(f"Connecting to {session.server}...", width)
        lines = wrapped(f"Looking for a player on {session.server}", width, "bold gold")
        if session.link:
            how = (
                "Copied, if your terminal allows it."
                if self._copied
                else "They paste it under Online, or run pipparlor join LINK."
            )
            lines = [[Span("Send this link to your friend", "bold gold")], []]
            lines += [*wrapped(session.link, width, "bold ink on paper"), [], [Span(how)]]
        if session.host:
            lines.append(
                [Span(f"This game is hosting the room, and listening at {session.host.address}.", "haze")]
            )
        if self._offers_rival:
            lines += [[], [Span("Nobody yet. Keep waiting, or press R to play a rival.")]]
        return lines

    async def action_play(self) -> None:
        match = self._session.match
        if match and match.started and not self._session.failure:
            await self.parlor_app.play(match)

    def action_copy(self) -> None:
        if self._session.link:
            self.app.copy_to_clipboard(self._session.link)
            self._copied = True
            self.redraw()

    async def action_rival(self) -> None:
        if self._offers_rival:
            self.parlor.hang_up()
            await self.parlor_app.show(RivalSetup(self.parlor))
