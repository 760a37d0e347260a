"""The screen on which the host of a finished Online game waits for a disconnected friend to
fetch the result.
"""

from textual.app import ComposeResult
from textual.containers import Center

from pipparlor_core.play.online.handover import Handover
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.screens.common.message_screen import MessageScreen
from pipparlor_tui.text.handover import handed_over_words, handover_words
from pipparlor_tui.text.language import tr
from pipparlor_tui.widgets.button import ButtonRow, ParlorButton
from pipparlor_tui.widgets.prose import Prose

_LOOK_SECONDS = 0.2


class HandoverScreen(MessageScreen):
    def __init__(self, parlor: Parlor, handover: Handover) -> None:
        super().__init__(parlor, tr("Online"))
        self._handover = handover
        self._headline = Prose(tr("Waiting for {name}...", name=handover.result.guest), "headline")
        self._detail = Prose(handover_words(handover.result))

    def body(self) -> ComposeResult:
        yield Center(self._headline)
        yield Center(self._detail)
        yield ButtonRow(ParlorButton(tr("Menu"), self.action_back))

    def on_mount(self) -> None:
        self.set_interval(_LOOK_SECONDS, self.take_news)

    def take_news(self) -> None:
        if self.parlor.online.handover is self._handover and self._handover.is_done:
            self.parlor.online.hang_up()
            self._headline.text, self._detail.text = handed_over_words(self._handover.result), ""
