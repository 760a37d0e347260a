"""The screen that steps through one player's decisions in a review, showing the dice and
scorecard at each.
"""

from collections.abc import Iterable
from typing import NamedTuple

from textual.containers import Center
from textual.reactive import var
from textual.widget import Widget

from pipparlor_core.coach.box_mark import BoxMark
from pipparlor_core.coach.review import Decision, Grade, PlayerReview
from pipparlor_core.game.goal import Goal
from pipparlor_core.game.moves import Nudge, Roll
from pipparlor_core.game.scoreboard import Scoreboard
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.training.attempt import Attempt
from pipparlor_core.play.training.game_review import GameReview
from pipparlor_tui.drawing.line_chart import Marker, Plot
from pipparlor_tui.drawing.pens import Role, bold
from pipparlor_tui.drawing.spans import Span, Spans, left, wrapped
from pipparlor_tui.routes import Try
from pipparlor_tui.screens.common.card_screen import CardScreen
from pipparlor_tui.screens.review.course import course, point_of
from pipparlor_tui.text.advice import chance_words, goal_words, move_words, option_marks
from pipparlor_tui.text.challenge import counterpart_words
from pipparlor_tui.text.game import turn_and_rolls
from pipparlor_tui.text.language import labelled, tr
from pipparlor_tui.text.review import judgement, rule_words, why
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.banner import Banner
from pipparlor_tui.widgets.dice import DiceTray, DiceView
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.layout import Layout
from pipparlor_tui.widgets.line_chart import FeltChart
from pipparlor_tui.widgets.scorecard import CardView
from pipparlor_tui.widgets.title_bar import Titles

_GRADE_COLOURS: dict[Grade, Role] = {
    Grade.MISTAKE: "alert",
    Grade.BLUNDER: "nova",
    Grade.BEST: "good",
    Grade.FINE: "good",
    Grade.INACCURACY: "gold",
}


class Judged(NamedTuple):
    decision: Decision
    hides_answer: bool
    goal: Goal | None
    counterpart: str = ""


class Judgement(Artwork[Judged]):
    def paint(self, width: int) -> list[Spans]:
        decision, hides_answer, goal, counterpart = self.view
        outlook = tr("Expected final score: {expected:.0f}", expected=decision.expected)
        if goal and decision.chance:
            odds = labelled(goal_words(goal), chance_words(decision.chance))
            outlook = (
                odds if goal.others or decision.by_goal else outlook if width < 60 else f"{outlook}. {odds}"
            )
        labels = tr("Better"), tr("Played")
        label_width = max(map(len, labels)) + 2
        if hides_answer:
            answer = wrapped(
                tr("There was a better move. Press T to try again, or A for the answer."), width, bold("gold")
            )
        else:
            answer = wrapped(why(decision) or tr("Working out why..."), width)
            answer += wrapped(rule_words(decision), width, "gold")
            if decision.grade is not Grade.BEST:
                answer.insert(
                    0, [Span(left(labels[0], label_width), "haze"), Span(move_words(decision.best), "good")]
                )
        other = wrapped(counterpart, width, "seat2")
        return [
            [Span(judgement(decision), bold(_GRADE_COLOURS[decision.grade]))],
            [Span(left(labels[1], label_width), "haze"), Span(move_words(decision.played))],
            *other,
            *answer,
            *[[]] * ((7 if width < 60 else 5) - len(other + answer)),
            [Span(outlook, "haze")],
        ]


class ReplayScreen(CardScreen):
    BINDINGS = [
        bind("left", "step(-1)"),
        bind("right space enter", "step(1)", "Step", "←→"),
        bind("down j pagedown", "costly_move(1)", "Costly moves", "↑↓"),
        bind("up k pageup", "costly_move(-1)"),
        bind("home", "jump(0)"),
        bind("end", "jump(-1)"),
        bind("t", "try", "Try"),
        bind("a", "answer", "Answer"),
        bind("p", "play_on", "Play on"),
        bind("tab", "swap", "Other"),
    ]
    CARD_FIRST = False
    index = var(0, init=False)

    def __init__(self, parlor: Parlor, review: GameReview, seat: int, index: int) -> None:
        player = review.players[seat]
        super().__init__(parlor, CardView(Scoreboard(player.decisions[index].game)))
        self._review, self._seat = review, seat
        self._attempts: dict[int, Attempt] = {}
        self._shown: set[int] = set()
        self._banner, self._dice = Banner(Span("")), DiceTray(DiceView())
        self._judgement, self._chart = (
            Judgement(Judged(player.decisions[index], False, None)),
            FeltChart(Plot()),
        )
        self.set_reactive(ReplayScreen.index, index)
        self.watch_index()

    @property
    def _player(self) -> PlayerReview:
        return self._review.players[self._seat]

    @property
    def decision(self) -> Decision:
        return self._player.decisions[self.index]

    def felt(self) -> Iterable[Widget]:
        return self._banner, self._dice, Center(self._judgement), Center(self._chart, classes="chart")

    def fit_felt(self, sizes: Layout) -> None:
        self._banner.styles.margin = (1 + sizes.air, 0, sizes.air, 0)
        self._dice.die_size, self._dice.styles.margin = sizes.die_size, (0, 0, sizes.air, 0)

    def take_news(self) -> None:
        self.watch_index()

    def validate_index(self, index: int) -> int:
        return max(0, min(len(self._player.decisions) - 1, index))

    def watch_index(self) -> None:
        decision, decisions = self.decision, self._player.decisions
        game, move, hidden = decision.game, decision.move, self._hides_answer()
        self.title_bar.view = Titles(
            tr("Review: {name}", name=self._player.name),
            tr("Move {number} of {moves}", number=self.index + 1, moves=len(decisions)),
        )
        self._banner.view = Span(turn_and_rolls(game), bold("chalk", "well"))
        self._dice.view = DiceView(
            game.dice,
            keyed=False,
            held=move.held if isinstance(move, Roll) else (),
            golden=(move.die,) if isinstance(move, Nudge) else (),
            marks=option_marks(decision.best, game.dice, ())
            if decision.grade is not Grade.BEST and not hidden
            else (),
        )
        self.card.view = CardView(
            Scoreboard(game),
            game.seat,
            True,
            BoxMark(box, "score") if (box := decision.best.box) and not hidden else None,
            decision.played.box,
        )
        goal = self._review.situation_of(decision).goal
        other = counterpart_words(self._review, self._seat, decision) if self._review.sent else ""
        self._judgement.view = Judged(decision, hidden, goal, other)
        here = Marker(point_of(self._review, decision), "▶", "gold")
        self._chart.view = course(self._review, self._seat, "chalk")._replace(markers=[here])

    def _hides_answer(self) -> bool:
        """Return whether to hide the best move, as for a costly move of the person's own that they
        haven't tried again.
        """
        tried = self.index in self._attempts and self._attempts[self.index].was_answered
        is_own_costly_move = self._seat in self._review.record.own_seats and self.decision.is_costly
        return is_own_costly_move and not tried and self.index not in self._shown

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "swap" or self._review.sent is not None

    def action_swap(self) -> None:
        other = self._review.counterpart(self._seat, self.decision)
        self._seat, self._attempts, self._shown = 1 - self._seat, {}, set()
        self.set_reactive(ReplayScreen.index, self._player.decisions.index(other))
        self.watch_index()

    def action_answer(self) -> None:
        self._shown.add(self.index)
        self.watch_index()

    def action_try(self) -> None:
        if not self._hides_answer():
            self._shown.add(self.index)
        self._attempts[self.index] = self._review.attempt(self.decision)
        self.go(Try(self._attempts[self.index]))

    def action_play_on(self) -> None:
        self.play(lambda: self.parlor.tables.play_on(self.decision, with_its_move=False), and_return=True)

    def on_mouse_scroll_down(self) -> None:
        self.index += 1

    def on_mouse_scroll_up(self) -> None:
        self.index -= 1

    def action_step(self, by: int) -> None:
        self.index += by

    def action_jump(self, index: int) -> None:
        self.index = index % len(self._player.decisions)

    def action_costly_move(self, direction: int) -> None:
        """Go to the next decision that wasn't the best move, or to the previous one if `direction` is -1."""
        costly = [
            index - self.index
            for index, decision in enumerate(self._player.decisions)
            if decision.grade is not Grade.BEST
        ]
        self.index += min((by for by in costly if by * direction > 0), key=abs, default=0)
