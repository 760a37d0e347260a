from collections.abc import Iterable

from textual import on
from textual.widget import Widget

from pipparlor_core.play.match import Match
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.drawing.spans import Span
from pipparlor_tui.routes import Review
from pipparlor_tui.screens.common.card_screen import CardScreen
from pipparlor_tui.screens.common.stray_key import StrayKey
from pipparlor_tui.screens.results.summary import Summary, SummaryView
from pipparlor_tui.text.daily import share_text
from pipparlor_tui.text.game import counted, game_title
from pipparlor_tui.text.skill import played_like
from pipparlor_tui.widgets.button import ButtonRow, ParlorButton
from pipparlor_tui.widgets.flipbook import Flipbook
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.layout import Layout
from pipparlor_tui.widgets.scorecard import CardView

_CONFETTI_FRAMES = 30


class ResultsScreen(CardScreen):
    SHOWS_DICE = False
    AGAIN = "Play again"
    BINDINGS = [
        bind("left up k shift+tab", "move(-1)"),
        bind("right down j tab", "move(1)"),
        bind("enter", "press"),
        bind("p", "again", AGAIN),
        bind("r", "review", "Review"),
        bind("c", "copy", "Copy to share"),
        bind("escape m", "back", "Menu", "Esc"),
        bind("q", "quit", "Quit"),
    ]

    def __init__(self, parlor: Parlor, match: Match) -> None:
        view, setup = CardView(match.game, match.winner), match.game.setup
        super().__init__(parlor, view, game_title(setup), counted(parlor.coins(), "coin"))
        self.match = match
        self._review = parlor.review(match.record, match.game)
        self._is_daily = setup.traits.once_a_day
        self._share, self._copied = "", False
        self._summary = Summary(SummaryView(match, self.sizes))
        self._enter = StrayKey()
        self._confetti = Flipbook(self, self.take_news)

    def felt(self) -> Iterable[Widget]:
        yield self._summary
        yield ButtonRow(
            ParlorButton(self.AGAIN, self.action_again),
            ParlorButton("Review", self.action_review),
            ParlorButton("Menu", self.action_back),
        )

    def fit_felt(self, sizes: Layout) -> None:
        self.take_news()

    def on_mount(self) -> None:
        self._review.prepare()
        if self.match.settlement and self.match.settlement.new_best:
            self._confetti.start(_CONFETTI_FRAMES)

    def take_news(self) -> None:
        if self._is_daily and self._review.is_ready and not self._share:
            self._share = share_text(self._review, self.parlor.streak())
        self._summary.view = SummaryView(
            self.match, self.sizes, self._share, self.footnotes(), self._confetti.frame, self._rating()
        )

    def _rating(self) -> str:
        review = self._review
        if not review.is_rated:
            return ""
        if review.is_ready:
            review.grade_in_background(self.parlor.wake)
        return played_like(review) if review.is_graded else "Judging your play..."

    def on_unmount(self) -> None:
        self._review.stop()

    def footnotes(self) -> tuple[Span, ...]:
        if not self._is_daily:
            note = f"Seed {seed}" if (seed := self.match.game.setup.seed) else ""
        elif not self._share:
            note = f"Working out par: {self._review.percent}%"
        else:
            note = (
                "Copied, if your terminal allows it."
                if self._copied
                else "Par is perfect play on these dice."
            )
        return (Span(note, "haze"),)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "copy" or self._is_daily

    def on_key(self) -> None:
        self._confetti.stop()
        self.take_news()

    @on(Summary.ShareClicked)
    def action_copy(self) -> None:
        if self._share:
            self.app.copy_to_clipboard(self._share)
            self._copied = True
            self.take_news()

    def action_move(self, step: int) -> None:
        self._enter.clear()
        self.focus_next() if step > 0 else self.focus_previous()

    def action_press(self) -> None:
        if not self._enter.is_stray() and isinstance(self.focused, ParlorButton):
            self.focused.press()

    def action_again(self) -> None:
        self.play(lambda: self.parlor.play_again(self.match.game.setup, self.match.series))

    def action_review(self) -> None:
        self.go(Review(self._review))
