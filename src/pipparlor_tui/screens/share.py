"""The message to send to a friend. It is copied, and shown whole for a terminal that can't copy."""

from textual.app import ComposeResult
from textual.containers import Center

from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.training.game_review import GameReview
from pipparlor_tui.screens.common.clipboard import Copying
from pipparlor_tui.screens.common.message_screen import MessageScreen
from pipparlor_tui.text.challenge import message
from pipparlor_tui.widgets.button import ButtonRow, ParlorButton
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose

_HOW = (
    "Paste it into any chat or mail. If nothing pastes, select it here with the mouse "
    "while you hold Shift (on a Mac, Fn or Option), and copy it."
)


class ShareScreen(MessageScreen):
    BINDINGS = [bind("c", "copy", "Copy again"), bind("escape enter", "back", "Back", "Esc")]

    def __init__(self, parlor: Parlor, review: GameReview, code: str) -> None:
        super().__init__(parlor, "Send to a friend")
        self._review, self._code = review, code
        self._headline, self._message = Prose(classes="headline"), Prose(classes="message")
        self._copying: Copying | None = None
        review.prepare()

    def body(self) -> ComposeResult:
        for prose in (self._headline, self._message, Prose(_HOW)):
            yield Center(prose)
        yield ButtonRow(ParlorButton("Back", self.action_back, "-lit"))

    def take_news(self) -> None:
        if self._copying:
            self._headline.text = self._copying.words or "Your message"
            return
        is_daily, streak = (
            self._review.game.setup.traits.once_a_day,
            self.parlor.tables.dailies.known_streak(),
        )
        if is_daily and self._review.is_ready:
            self._review.grade_in_background()
        if is_daily and (streak is None or not self._review.is_graded):
            self._headline.text = "Judging your play..."
        else:
            self._message.text = message(self._review, self._code, streak or 0)
            self.action_copy()

    def action_copy(self) -> None:
        if self._message.text:
            self._copying = self.copy(self._message.text)
            self.take_news()
