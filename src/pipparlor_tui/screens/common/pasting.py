"""Reads pasted text for challenge codes in the background, and opens the screen that they lead to.

A long paste shows its progress.
"""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.screen import ModalScreen

from pipparlor_core.address import link_in
from pipparlor_core.jobs import Job, report_progress
from pipparlor_core.play.household.chats import NoCodeError, TakenChat
from pipparlor_tui.drawing.spans import Spans, bar, centred
from pipparlor_tui.routes import Join, Pasted, Play
from pipparlor_tui.screens.common.footer import ParlorFooter
from pipparlor_tui.screens.common.parlor_screen import NOTICE_SECONDS, ParlorScreen
from pipparlor_tui.screens.common.size_notice import SizeNotice
from pipparlor_tui.text.chats import is_worth_telling, taken_words
from pipparlor_tui.text.language import sentences, tr
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.button import ButtonRow, ParlorButton
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose
from pipparlor_tui.widgets.stylesheets import stylesheets

QUICK_SECONDS = 0.15
"""A paste that is taken within this time needs no dialog."""
_Reading = Job[TakenChat | Join]


class ProgressBar(Artwork[int]):
    def paint(self, width: int) -> list[Spans]:
        return [centred(bar(self.view / 100, width - 4, "gold", "haze"), width), []]


class ReadingDialog(ModalScreen[None]):
    CSS_PATH = stylesheets("buttons", "confirm")
    BINDINGS = [bind("escape", "cancel", "Cancel", "Esc")]
    AUTO_FOCUS = ""

    def __init__(self, reading: _Reading) -> None:
        super().__init__()
        self._reading, self._title, self._bar = reading, Prose(classes="question"), ProgressBar(0)

    def compose(self) -> ComposeResult:
        button = ButtonRow(ParlorButton(tr("Cancel"), self.action_cancel, focusable=False))
        yield VerticalGroup(self._title, self._bar, button, id="dialog")
        yield ParlorFooter()
        yield SizeNotice(None)

    def on_mount(self) -> None:
        self.call_after_refresh(self.on_news)

    def on_news(self) -> None:
        self._bar.view = self._reading.percent
        self._title.text = tr("Reading the chat: {percent}%", percent=self._reading.percent)
        if self.is_active and not self._reading.is_running:
            self.dismiss()

    def action_cancel(self) -> None:
        self._reading.cancel()


def take_paste(
    screen: ParlorScreen, text: str, on_refusal: Callable[[str], object], group: str | None = None
) -> None:
    """Import every challenge code in pasted text, and open the screen that they lead to.

    Only a text with no code is searched for an invite link to join.
    """

    def read() -> TakenChat | Join:
        try:
            return screen.parlor.chats.take_paste(text, report_progress, group, may_ask=True)
        except NoCodeError:
            if link := link_in(text):
                return Join(link)
            raise

    def finish() -> None:
        if isinstance(reading.result, TakenChat):
            hint = (
                tr("It has an invite's link too. To join that game, paste the link alone.")
                if link_in(text)
                else ""
            )
            open_chat(screen, reading.result, hint)
        elif reading.result:
            screen.go(reading.result)
        else:
            on_refusal(reading.failure or tr("Stopped. Paste it again to take the rest."))

    def finish_once_back(_: None) -> None:
        screen.call_after_refresh(finish)

    reading: _Reading = screen.parlor.jobs.start(read)
    reading.wait(QUICK_SECONDS)
    if reading.is_running:
        screen.app.push_screen(ReadingDialog(reading), finish_once_back)
    else:
        finish()


def open_chat(screen: ParlorScreen, chat: TakenChat, hint: str = "") -> None:
    """Open the screen that suits an imported chat: its only challenge, a choice among several, or the
    league's week.

    If a new friend's league group is unclear, that is asked first.
    """
    has_game = chat.opens is not None and not chat.unplaced
    has_page = not has_game and bool(chat.playable or chat.latest_day)
    with screen.telling_refusals():
        if has_page:
            screen.go(Pasted(chat))
        elif chat.opens:
            screen.go(Play(screen.parlor.tables.take_challenge(chat.opens, screen.parlor.settings.name)))
        if notice := sentences(taken_words(chat) if is_worth_telling(chat) and not has_page else "", hint):
            screen.app.call_after_refresh(screen.app.notify, notice, markup=False, timeout=NOTICE_SECONDS)
