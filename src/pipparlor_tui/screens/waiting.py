from time import monotonic

from textual.app import ComposeResult
from textual.containers import Center
from textual.reactive import reactive
from textual.timer import Timer

from pipparlor_core.game import clocks
from pipparlor_core.game.modes import Mode
from pipparlor_core.play.online.session import RIVAL_OFFER_SECONDS, OnlineSession
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.drawing.die import die
from pipparlor_tui.drawing.spans import Spans, beside, centred
from pipparlor_tui.routes import Play, SetUp
from pipparlor_tui.screens.common.clipboard import Copying
from pipparlor_tui.screens.common.message_screen import MessageScreen
from pipparlor_tui.text.language import tr
from pipparlor_tui.text.online import clock_words, hosting_words, reconnecting
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.button import ButtonRow, ParlorButton
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose
from pipparlor_tui.widgets.title_bar import Titles
from pipparlor_tui.widgets.window import is_roomy

CLOCK_SHOWN_SECONDS = 2.5
"""How long a joining player is shown an unusual time limit for moves before the game opens.

They move second, so reading it costs them no time.
"""


class EmptySeat(Artwork[None]):
    def paint(self, width: int) -> list[Spans]:
        size, solid = 18 if is_roomy(self.app.size) else 7, self.ink.solid
        return [
            centred(line, width) for line in beside([die(1, size, solid), die(0, size, solid, "unrolled")], 3)
        ]


class WaitingScreen(MessageScreen):
    """Waits for the other player. It also shows the cause when a session has failed."""

    BINDINGS = [
        bind("enter space", "begin"),
        bind("c", "copy", "Copy the link"),
        bind("r", "rival", "Play a rival"),
    ]
    link = reactive("", bindings=True)
    offers_rival = reactive(False, bindings=True)

    def __init__(self, parlor: Parlor, session: OnlineSession) -> None:
        super().__init__(parlor)
        self._session, self._since = session, monotonic()
        self._copying: Copying | None = None
        self._begin_soon: Timer | None = None
        self._headline, self._link, self._detail = Prose(classes="headline"), Prose(classes="link"), Prose()
        self._copy = ParlorButton(tr("Copy the link"), self.action_copy)
        self._rival = ParlorButton(tr("Play a rival"), self.action_rival)

    def body(self) -> ComposeResult:
        yield EmptySeat(None)
        for prose in (self._headline, self._link, self._detail):
            yield Center(prose)
        yield ButtonRow(self._copy, self._rival, ParlorButton(tr("Menu"), self.action_back))

    def on_mount(self) -> None:
        if not self._session.failure:
            self.set_interval(1, self.take_news)

    def watch_link(self, link: str) -> None:
        self._link.text, self._link.display, self._copy.display = link, bool(link), bool(link)

    def watch_offers_rival(self, offers: bool) -> None:
        self._rival.display = offers

    def take_news(self) -> None:
        session, waited = self._session, int(monotonic() - self._since)
        self.link = "" if session.failure else session.link or ""
        self.offers_rival = bool(session.failure) or waited >= RIVAL_OFFER_SECONDS
        self.title_bar.view = Titles(
            tr("Online"), tr("Ended") if session.failure else f"{waited // 60}:{waited % 60:02}"
        )
        self._headline.text = session.failure or self._status()
        self._headline.set_class(bool(session.failure), "-failed")
        self._detail.text = "" if session.failure else "\n".join(self._details())
        if session.match and session.match.started and not session.failure:
            if session.is_guest and session.move_seconds not in (None, clocks.QUICK):
                self._begin_soon = self._begin_soon or self.set_timer(CLOCK_SHOWN_SECONDS, self.action_begin)
            else:
                self.action_begin()

    def action_begin(self) -> None:
        if (match := self._session.match) and not self._session.failure:
            self.go(Play(match))

    def _status(self) -> str:
        if not self._session.connected:
            return (
                reconnecting(self._session)
                if self._session.trouble
                else tr("Connecting to {server}...", server=self._session.server)
            )
        if (match := self._session.match) and match.other == "away" and self.link:
            return tr("{name} was cut off, and can use the link again.", name=match.other_name)
        if self._session.match:
            return tr("{name} is here. The game is about to begin.", name=self._session.match.other_name)
        return (
            tr("Send this link to your friend")
            if self.link
            else tr("Looking for a player on {server}", server=self._session.server)
        )

    def _details(self) -> list[str]:
        lines = list(filter(None, [clock_words(self._session)]))
        if self.link:
            how = tr("They paste it on their menu, or run pipparlor join LINK.")
            if self._copying and not self._copying.is_running:
                how = (
                    f"{self._copying.words}."
                    if self._copying.words
                    else tr("If it does not paste, select it while you hold Shift.")
                )
            lines.append(how)
            lines.append(tr("Stay here until they come: leaving ends the invite."))
        lines += filter(None, [hosting_words(self._session)])
        if self.offers_rival and not self.link:
            lines.append(tr("Nobody yet. Keep waiting, or press R to play a rival."))
        return lines

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"copy": bool(self.link), "rival": self.offers_rival, "begin": bool(self._begin_soon)}.get(
            action, True
        )

    def action_copy(self) -> None:
        self._copying = self.copy(self.link)
        self.take_news()

    def action_rival(self) -> None:
        self.parlor.online.hang_up()
        self.go(SetUp(Mode.RIVAL))
