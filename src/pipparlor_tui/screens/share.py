"""The message to send to a friend. It is copied, and shown whole for a terminal that can't copy."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import Center, VerticalScroll

from pipparlor_core.phrase import Phrase
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.screens.common.clipboard import Copying
from pipparlor_tui.screens.common.message_screen import MessageScreen
from pipparlor_tui.text.language import tr
from pipparlor_tui.widgets.button import ButtonRow, ParlorButton
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose

_HOW = Phrase(
    "Paste it into any chat or mail. If nothing pastes, select it here with the mouse "
    "while you hold Shift (on a Mac, Fn or Option), and copy it."
)


class ShareScreen(MessageScreen):
    AUTO_FOCUS = ".scroll"
    BINDINGS = [bind("c", "copy", "Copy again"), bind("escape enter", "back", "Back", "Esc")]

    def __init__(self, parlor: Parlor, message: Callable[[], str | None]) -> None:
        super().__init__(parlor, tr("Send to a friend"))
        self._word = message
        self._headline, self._message = Prose(classes="headline"), Prose(classes="message")
        self._copying: Copying | None = None

    def body(self) -> ComposeResult:
        yield Center(self._headline)
        yield Center(VerticalScroll(self._message, classes="scroll"))
        yield Center(Prose(_HOW))
        yield ButtonRow(ParlorButton(tr("Back"), self.action_back, "-lit"))

    def take_news(self) -> None:
        if self._copying:
            self._headline.text = self._copying.words or tr("Your message")
            return
        if message := self._word():
            self._message.text = message
            self.action_copy()
        else:
            self._headline.text = tr("Judging your play...")

    def action_copy(self) -> None:
        if self._message.text:
            self._copying = self.copy(self._message.text)
            self.take_news()
