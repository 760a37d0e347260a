from collections.abc import Iterable
from datetime import timedelta

from textual import on
from textual.widget import Widget

from pipparlor_core.game.moves import Fix
from pipparlor_core.play.match import Match
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.spans import Span
from pipparlor_tui.routes import Correct, Play, Review
from pipparlor_tui.screens.common.card_screen import CardScreen
from pipparlor_tui.screens.common.stray_key import StrayKey
from pipparlor_tui.screens.results.summary import Summary, SummaryView
from pipparlor_tui.text.challenge import ON_TRUST, better_words, difference_words
from pipparlor_tui.text.daily import next_daily_words, par_grid, ranking_words, share_text
from pipparlor_tui.text.game import coins_words, game_title, headline_words
from pipparlor_tui.text.grid import Grid
from pipparlor_tui.text.skill import played_like
from pipparlor_tui.widgets.button import ButtonRow, ParlorButton
from pipparlor_tui.widgets.celebration import Celebration, Moment
from pipparlor_tui.widgets.dice import STRIP
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.layout import Layout
from pipparlor_tui.widgets.scorecard import CardView

_CLOCK_SECONDS = 20


class ResultsScreen(CardScreen):
    SHOWS_DICE = False
    CARD_FIRST = False
    AGAIN = "Play again"
    BINDINGS = [
        bind("left up k shift+tab", "move(-1)"),
        bind("right down j tab", "move(1)"),
        bind("enter", "press"),
        bind("p", "again", AGAIN),
        bind("r", "review", "Review"),
        bind("x", "correct", "Correct"),
        bind("c", "share", "Send to a friend"),
        bind("y", "calendar", "Calendar"),
        bind("escape m", "back", "Menu", "Esc"),
        bind("q", "quit", "Quit"),
    ]

    def __init__(self, parlor: Parlor, match: Match) -> None:
        view, setup = CardView(match.table, match.winner, marked=match.marked_seat), match.game.setup
        super().__init__(parlor, view, game_title(setup), coins_words(parlor.known_coins()))
        self.match = match
        self._is_settled = match.settlement is not None
        self._review = parlor.review(match.record, match.game, sent=match.sent)
        self._is_daily = setup.traits.once_a_day
        self._share = ""
        self._summary = Summary(SummaryView(match, self.sizes))
        self._enter = StrayKey()
        self._celebration = Celebration()
        self._par: Grid | None = None
        self._ranking = ""

    def felt(self) -> Iterable[Widget]:
        yield self._celebration
        yield self._summary
        if self.match.sent:
            first = ParlorButton("Send back", self.action_share)
        elif self._is_daily:
            first = ParlorButton("Share", self.action_share)
        else:
            first = ParlorButton(self.AGAIN, self.action_again)
        yield ButtonRow(
            first,
            ParlorButton("Review", self.action_review),
            ParlorButton("Menu", self.action_back, "spare"),
        )

    def fit_felt(self, sizes: Layout) -> None:
        self.take_news()

    def on_mount(self) -> None:
        self._review.prepare()
        if self.match.outcome.is_happy and self._has_just_ended() and self.sizes.die_size != STRIP:
            words = ("YOU", "WIN") if self.match.outcome.kind == "won" else ("NEW", "BEST")
            self._celebration.play(Moment(words, headline_words(self.match)))
        if self._is_daily:
            self.set_interval(_CLOCK_SECONDS, self.take_news)

    def _has_just_ended(self) -> bool:
        """Today's Daily can be opened again, and is celebrated only once."""
        is_corrected = any(isinstance(move, Fix) for move in self.match.game.moves[-1:])
        return not is_corrected and self.parlor.now() - self.match.record.played < timedelta(minutes=1)

    def take_news(self) -> None:
        review = self._review
        if self.is_active and self.match.game is not review.game:  # it has been corrected
            self.go(Play(self.match))
        if not self._is_settled and self.is_active and self.match.settlement:
            self._is_settled = True
            self.go(Play(self.match))  # its best, its coins and its review's goal are known now
        shares = self._is_daily and not self.match.sent and review.is_ready and not self._share
        if shares and (streak := self.parlor.dailies.known_streak()) is not None:
            self._share, self._par = share_text(review, streak), par_grid(review)
            self._ranking = ranking_words(self.parlor.household.daily_ranking(review.daily_summary.day))
        self._summary.view = SummaryView(
            self.match, self.sizes, self._rating(), self._share, self._par, self.footnotes()
        )

    def _rating(self) -> str:
        review = self._review
        if review.sent:
            return (
                f"{better_words(review)} {difference_words(review)}"
                if review.is_ready
                else "Comparing your play..."
            )
        if not review.is_rated:
            return ""
        if review.is_ready:
            review.grade_in_background()
        return played_like(review) if review.is_graded else "Judging your play..."

    def on_unmount(self) -> None:
        self._review.stop()

    def footnotes(self) -> tuple[Span, ...]:
        if self.match.sent:
            return (Span("" if self.match.game.setup.challenge else ON_TRUST, "haze"),)
        if not self._is_daily:
            return (Span(f"Seed {seed}" if (seed := self.match.game.setup.seed) else "", "haze"),)
        if not self._share:
            return (Span(f"Working out par: {self._review.percent}%", "haze"),)
        is_todays = self._review.daily_summary.day == self.parlor.now().date()
        wait = next_daily_words(self.parlor.dailies.until_next()) if is_todays else ""
        return Span(self._ranking, bold("chalk")), Span(wait, "haze")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "correct":
            return self.match.game.setup.has_real_dice
        if action == "share":
            return self.match.game.setup.has_code
        return action != "calendar" or self._is_daily

    def on_key(self) -> None:
        self._celebration.stop()

    @on(Summary.ShareClicked)
    def action_share(self) -> None:
        self.share(self._review)

    def action_move(self, step: int) -> None:
        self._enter.clear()
        self.focus_next() if step > 0 else self.focus_previous()

    def action_press(self) -> None:
        if not self._enter.is_stray() and isinstance(self.focused, ParlorButton):
            self.focused.press()

    def action_again(self) -> None:
        self.play(lambda: self.parlor.play_after(self.match))

    def action_correct(self) -> None:
        self.go(Correct(self.match))

    def action_calendar(self) -> None:
        self.go("calendar")

    def action_review(self) -> None:
        self.go(Review(self._review))
