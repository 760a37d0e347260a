"""The screen that shows one position, lets the player make one move, and says whether it was right."""

from collections.abc import Sequence
from typing import Protocol

from textual.binding import Binding

from pipparlor_core.phrase import Phrase
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.training.attempt import Attempt
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.spans import Span
from pipparlor_tui.routes import Route
from pipparlor_tui.screens.common.stray_key import StrayKey
from pipparlor_tui.screens.table.controls import ControlsView
from pipparlor_tui.screens.table.move_input import MoveInput, OnlyHints
from pipparlor_tui.screens.table.notes import nudge_note, pick_note
from pipparlor_tui.screens.table.screen import TableScreen
from pipparlor_tui.text.advice import best_move_words, move_words
from pipparlor_tui.text.game import turn_and_rolls
from pipparlor_tui.text.language import sentences, tr, worded
from pipparlor_tui.text.puzzles import answer_banner, original_words, question
from pipparlor_tui.text.reasons import reason_words
from pipparlor_tui.text.ruling import ruling_words
from pipparlor_tui.widgets.keys import add_keys, bind
from pipparlor_tui.widgets.notepad import Note
from pipparlor_tui.widgets.scorecard import CardView
from pipparlor_tui.widgets.title_bar import Titles


class PositionSource(Protocol):
    """A source of positions to try, which is either a round of puzzles or a review."""

    onward_label: Phrase
    """The label of the button that leaves a position once the player has answered it."""
    keys: Sequence[Binding]
    attempt: Attempt

    def titles(self) -> Titles: ...

    def background(self) -> str:
        """Return a line that says where the position is from."""

    def lesson(self) -> str:
        """Return a line that says what the position was chosen to teach."""

    def afterword(self) -> str:
        """Return the line of extra information to show after the player has answered."""

    def prepare(self) -> None:
        """Start finding later positions in the background, if there are any.

        This is called once the first is drawn.
        """

    def onward(self) -> Route | None:
        """Go on to the next position, or return the route to go to if there is none."""


class AttemptScreen(TableScreen):
    # One label serves before and after the answer, since rebuilding the footer would double the wait for a
    # puzzle.
    BINDINGS = [bind("space r", "roll", "Roll / Next")]

    def __init__(self, parlor: Parlor, poser: PositionSource) -> None:
        self.poser = poser
        super().__init__(parlor, self._new_input())
        add_keys(self, poser.keys)
        self._answered: StrayKey | None = None

    @property
    def attempt(self) -> Attempt:
        return self.poser.attempt

    def _new_input(self) -> MoveInput:
        attempt = self.attempt
        return MoveInput(attempt, OnlyHints(lambda: attempt.original.best if attempt.answer else None))

    def on_mount(self) -> None:
        self.call_after_refresh(self.poser.prepare)

    def titles(self) -> Titles:
        return self.poser.titles()

    def show_turn(self) -> None:
        super().show_turn()
        if self.is_mounted:
            self.on_resize()  # An endgame puzzle shows two cards, which changes the layout.

    def headline(self) -> Span:
        attempt, game = self.attempt, self.attempt.game
        if attempt.answer:
            return Span(answer_banner(attempt), bold("dark", "good" if attempt.is_right else "alert"))
        return Span(turn_and_rolls(game), bold("chalk", "well"))

    def controls(self) -> ControlsView:
        if self.attempt.answer:
            return ControlsView(True, True, label=worded(self.poser.onward_label))
        return super().controls()._replace(roll_stands_out=False)

    def card_view(self) -> CardView:
        answer = self.attempt.answer
        return super().card_view()._replace(pick=answer.played.box if answer else self.turn.pick)

    def notes(self) -> list[Note]:
        attempt, turn = self.attempt, self.turn
        if (answer := attempt.answer) is None:
            how = tr("Hold dice and roll, or write a box.") if attempt.game.rolls_left else tr("Write a box.")
            boost = tr("Or use a boost.") if attempt.game.position.boosts else ""
            asked = Note(f"{question(attempt)}\n{sentences(how, boost)}")
            busy = nudge_note(turn) if turn.nudging else pick_note(turn)
            return [busy if busy.text else asked, Note(self.poser.background(), "haze")]
        reason = attempt.reason_if_ready()
        return [
            Note(
                tr("You chose: {move}", move=move_words(answer.played))
                if answer.played != answer.best
                else ""
            ),
            Note(
                "\n".join(
                    (
                        best_move_words(answer.best),
                        reason_words(reason) if reason else tr("Working out why..."),
                    )
                ),
                "good",
                "▲",
            ),
            Note(self.poser.lesson(), bold("gold"), joined=True),
            Note(
                ruling_words(reason, broken=bool(answer.broken_rule)) if reason else "",
                "gold",
                joined=True,
            ),
            Note(original_words(attempt), "haze"),
            Note(self.poser.afterword(), "haze"),
        ]

    def take_news(self) -> None:
        if self.attempt.answer is None:
            self._answered = None
        elif self._answered is None:
            self._answered = StrayKey()
            self.turn.drop()
        super().take_news()

    def action_roll(self) -> None:
        if self._answered is None:
            super().action_roll()
        elif not self._answered.is_stray():
            self._go_onward()

    def action_enter(self) -> None:
        self.action_roll() if self._answered else super().action_enter()

    def action_jump_pick(self, step: int) -> None:
        self._go_onward() if self._answered and step > 0 else super().action_jump_pick(step)

    def _go_onward(self) -> None:
        self.refusal = ""
        self._roll_key.hold_off()
        if route := self.poser.onward():
            self.go(route)
        else:
            self.turn = self._new_input()
        self.take_news()

    def action_play_on(self) -> None:
        answer = self.attempt.answer
        self.play(
            lambda: self.parlor.tables.play_on(
                answer or self.attempt.original, with_its_move=answer is not None
            ),
            and_return=True,
        )
