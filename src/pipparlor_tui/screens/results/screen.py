from collections.abc import Iterable
from datetime import timedelta

from textual import on
from textual.widget import Widget

from pipparlor_core.career.daily import day_of_seed
from pipparlor_core.career.league import Entrant, day_table
from pipparlor_core.career.stars import Star, Stars, has_all
from pipparlor_core.game.modes import DiceSource
from pipparlor_core.game.moves import Fix
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.table.match import Match
from pipparlor_tui.drawing.spans import Span
from pipparlor_tui.routes import Correct, Play, Review, Visit, Week
from pipparlor_tui.screens.common.card_screen import CardScreen
from pipparlor_tui.screens.common.confirm import Question
from pipparlor_tui.screens.common.stray_key import StrayKey
from pipparlor_tui.screens.results.summary import Summary, SummaryView
from pipparlor_tui.text.challenge import better_words, difference_words
from pipparlor_tui.text.daily import next_daily_words, par_words, turn_signs
from pipparlor_tui.text.game import (
    coin_items,
    coins_line,
    coins_words,
    counting_note,
    game_title,
    headline_words,
)
from pipparlor_tui.text.language import sentences, tr, tr_in
from pipparlor_tui.text.skill import accuracy_words
from pipparlor_tui.text.slip import slip_words
from pipparlor_tui.text.stars import new_star_words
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
    AGAIN = Phrase.within("footer", "Play again")
    BINDINGS = [
        bind("left up k shift+tab", "move(-1)"),
        bind("right down j tab", "move(1)"),
        bind("enter", "press"),
        bind("p", "again", AGAIN),
        bind("r", "review", "Review"),
        bind("x", "correct", "Correct"),
        bind("c", "share", "Send"),
        bind("i", "details", "Details"),
        bind("w", "week", "League"),
        bind("y", "calendar"),
        bind("escape", "back", "Menu", "Esc"),
        bind("m", "back"),
        bind("q", "quit", "Quit"),
    ]

    def __init__(self, parlor: Parlor, match: Match) -> None:
        match.settle()
        view, setup = CardView(match.scoreboard, match.winner), match.game.setup
        super().__init__(parlor, view, game_title(setup), coins_words(parlor.profile.known_coins()))
        self.match = match
        self._is_settled = match.settlement is not None
        self._review = parlor.reviews.of_game(match.record, match.game, sent=match.sent)
        self._is_daily = setup.traits.once_a_day
        self._summary = Summary(SummaryView(match, self.sizes))
        self._enter = StrayKey()
        self._celebration = Celebration()
        self._awaits_star = match.may_win_a_star
        self._star: tuple[Star, Stars] | None = None
        self._day = day_of_seed(setup.seed or "") if self._is_daily else None

    def felt(self) -> Iterable[Widget]:
        if self.match.sent and (self._is_daily or self.match.game.setup.challenge):
            first = ParlorButton(tr("Send back"), self.action_share)
        elif self._is_daily:
            first = ParlorButton(tr("Send"), self.action_share)
        else:
            first = ParlorButton(self.AGAIN, self.action_again)
        leave = ParlorButton(self.way_out, self.action_back, "spare")
        return (
            self._celebration,
            self._summary,
            ButtonRow(first, ParlorButton(tr("Review"), self.action_review), leave),
        )

    def fit_felt(self, sizes: Layout) -> None:
        self.take_news()

    def on_mount(self) -> None:
        self._review.prepare()
        if self.match.outcome.is_happy and self._has_just_ended() and self.sizes.die_size != STRIP:
            words = (
                tr_in("fireworks", "YOU WIN")
                if self.match.outcome.kind == "won"
                else tr_in("fireworks", "NEW BEST")
            )
            self._celebration.play(Moment(words, headline_words(self.match)))
        if self._is_daily:
            self.set_interval(_CLOCK_SECONDS, self.take_news)

    def on_screen_resume(self) -> None:
        if self._day:
            self.parlor.league.follow(self, self._day)

    def _has_just_ended(self) -> bool:
        """Return whether the game ended a moment ago.

        A Daily can be opened again later, and is celebrated only once.
        """
        is_corrected = any(isinstance(move, Fix) for move in self.match.game.moves[-1:])
        return not is_corrected and self.parlor.now() - self.match.record.played < timedelta(minutes=1)

    def take_news(self) -> None:
        review = self._review
        if self.is_active and self.match.game is not review.game:  # The game has been corrected.
            self.go(Play(self.match))
        self.match.settle()
        if not self._is_settled and self.is_active and self.match.settlement:
            self._is_settled = True
            self.go(Play(self.match))  # The game's best, its coins and its review's goal are known now.
        if self._awaits_star and self._is_settled and self.is_mounted and self.is_active:
            self._look_for_star()
        marks = turn_signs(review) if self._is_daily and not review.sent and review.is_ready else ""
        par = par_words(review) if self._is_daily and review.is_ready else ""
        self._summary.view = SummaryView(
            self.match,
            self.sizes,
            self._rating(),
            marks,
            self._star,
            self.footnotes(),
            self._day_table(),
            par,
        )

    def _day_table(self) -> list[Entrant]:
        """Return the league's table for this Daily, or nothing if nobody else has played it."""
        table = day_table(self.parlor.league.days or {}, self._day) if self._day else []
        return table if any(not each.is_own for each in table) else []

    def _look_for_star(self) -> None:
        past_games = self.parlor.trainer.past_games
        past_games.resume()
        if not past_games.knows_stars:
            return
        self._awaits_star = False
        if star := (progress := past_games.on(self.match.game.setup.rules)).new_star(self.match.record):
            self._star = star, (stars := progress.stars())
            words = tr_in("fireworks", "ALL STARS") if has_all(stars) else tr_in("fireworks", "NEW STAR")
            self._celebration.play(Moment(words, new_star_words(star, stars)))

    def _rating(self) -> str:
        review = self._review
        if review.sent:
            return (
                f"{better_words(review)} {difference_words(review)}"
                if review.is_ready
                else tr("Comparing your play...")
            )
        if not review.is_rated:
            return ""
        if review.is_ready:
            review.grade_in_background()
        return accuracy_words(review.own_accuracy) if review.is_graded else tr("Judging your play...")

    def on_unmount(self) -> None:
        self._review.stop()
        self.parlor.league.stop(self)

    def footnotes(self) -> tuple[Span, ...]:
        setup = self.match.game.setup
        if self.match.sent:
            return ()
        if self._is_daily:
            is_todays = self._day == self.parlor.now().date()
            dailies = self.parlor.tables.dailies
            streak = tr("Streak {days}.", days=days) if (days := dailies.known_streak()) else ""
            return (
                (Span(sentences(streak, next_daily_words(dailies.until_next())), "haze"),)
                if is_todays
                else ()
            )
        if slip := self.match.latest_slip():
            return tuple(Span(line, "alert") for line in slip_words(slip).split("\n"))
        return (Span(tr("C challenges a friend to these dice."), "haze"),) if setup.has_code else ()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        setup = self.match.game.setup
        shown = {
            "correct": setup.has_real_dice,
            "share": setup.has_code,
            "calendar": self._is_daily,
            "week": self._is_daily,
        }
        return shown.get(action, True)

    def on_key(self) -> None:
        self._celebration.stop()

    def action_share(self) -> None:
        self.share(self._review)

    @on(Summary.CoinsClicked)
    def action_details(self) -> None:
        setup, earned = self.match.game.setup, self.match.earned
        items = coin_items(earned, setup.rules) if earned else []
        paragraphs = (
            "\n".join(f"{what:32}{coins:>5}" for what, coins in items),
            counting_note(self.match),
            tr("Seed {seed}", seed=setup.seed) if setup.dice_source is DiceSource.SEED else "",
        )
        title = coins_line(earned) if earned else game_title(setup)
        self.ask(Question(title, "\n\n".join(filter(None, paragraphs)), tr("Close"), ()))

    def action_move(self, step: int) -> None:
        self._enter.clear()
        self.focus_next() if step > 0 else self.focus_previous()

    def action_press(self) -> None:
        if not self._enter.is_stray() and isinstance(self.focused, ParlorButton):
            self.focused.press()

    def action_again(self) -> None:
        self.play(lambda: self.parlor.tables.play_after(self.match))

    def action_correct(self) -> None:
        self.go(Correct(self.match))

    def action_week(self) -> None:
        self.go(Visit(Week(self._day or self.parlor.now().date())))

    def action_calendar(self) -> None:
        self.go("calendar")

    def action_review(self) -> None:
        self.go(Review(self._review))
