"""The screen that is shown while a puzzle is being found, and the summary after a round of ten puzzles."""

from textual.app import ComposeResult
from textual.containers import Center

from pipparlor_core.game.dice import spaced
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.training.puzzle_round import PuzzleRound
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.sheet import Row, sheet
from pipparlor_tui.drawing.spans import Span, Spans, centred, gap, left
from pipparlor_tui.routes import Train
from pipparlor_tui.screens.common.message_screen import MessageScreen
from pipparlor_tui.text.advice import amount, in_percent, move_words
from pipparlor_tui.text.language import tr
from pipparlor_tui.text.puzzles import outlook_words, score_words
from pipparlor_tui.text.skill import theme_words
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.button import ButtonRow, ParlorButton
from pipparlor_tui.widgets.chance_gauge import ChanceGauge, Reading
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose
from pipparlor_tui.widgets.window import is_roomy


class DealingScreen(MessageScreen):
    """The screen that is shown while the next puzzle is being found."""

    def __init__(self, parlor: Parlor, puzzles: PuzzleRound) -> None:
        super().__init__(parlor, tr("Train"))
        self.puzzles, self._gauge = puzzles, ChanceGauge((None,))

    def body(self) -> ComposeResult:
        yield Center(Prose(tr("Finding a puzzle..."), "headline"))
        yield self._gauge

    def take_news(self) -> None:
        if self.puzzles.attempt:
            self.go(Train(self.puzzles))
        elif self.puzzles.failure:
            self.back()  # The failed job's notice says why.
        elif percent := self.puzzles.solver_percent:
            self._gauge.view = (
                Reading(tr("The coach works out the game, once"), percent / 100, in_percent(percent / 100)),
            )


class AnswerSheet(Artwork[PuzzleRound]):
    def paint(self, width: int) -> list[Spans]:
        heads = left(tr("Theme"), 13) + left(tr("Dice"), 11) + left(tr("Best move"), 29) + tr("Your answer")
        rows = [Row([gap(3), Span(heads, bold("headink"))], "head")]
        for attempt in self.view.answered:
            answer, right = attempt.answer, attempt.is_right
            assert answer
            line = [
                Span(f" {'●' if right else '×'} ", bold("green" if right else "red")),
                Span(left(theme_words(attempt.original.theme, attempt.game.setup.rules)[0], 13), "ink"),
                Span(left(spaced(attempt.game.dice), 11), bold("ink")),
                Span(left(move_words(answer.best), 29), "ink"),
                Span(
                    tr("right")
                    if right
                    else tr("lower odds")
                    if answer.by_goal
                    else tr("-{points} points", points=amount(answer.loss)),
                    "green" if right else "red",
                ),
            ]
            rows.append(Row(line))
        pitch = 2 if is_roomy(self.app.size) else 1
        return [centred(line, width) for line in sheet(rows, 76, pitch)]


class RoundSummary(MessageScreen):
    BINDINGS = [
        bind("p", "again", "Another round"),
    ]

    def __init__(self, parlor: Parlor, puzzles: PuzzleRound) -> None:
        super().__init__(parlor, tr("Train"), tr("Round over"))
        self.puzzles = puzzles

    def body(self) -> ComposeResult:
        yield Center(Prose(score_words(self.puzzles), "headline"))
        yield AnswerSheet(self.puzzles)
        yield Center(Prose(outlook_words(self.puzzles), "close"))
        yield ButtonRow(
            ParlorButton(tr("Another round"), self.action_again), ParlorButton(self.way_out, self.action_back)
        )

    def action_again(self) -> None:
        self.go(Train(self.parlor.trainer.round(self.puzzles.options.theme)))
