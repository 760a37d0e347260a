"""A position on the real dice and card, which takes one move and judges it."""

from pipparlor_core.play.attempt import Attempt
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.strategy.advice import Option
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.spans import Span
from pipparlor_tui.screens.common.stray_key import StrayKey
from pipparlor_tui.screens.table.controls import ControlsView
from pipparlor_tui.screens.table.move_input import MoveInput
from pipparlor_tui.screens.table.notes import nudge_note, pick_note
from pipparlor_tui.screens.table.screen import TableScreen
from pipparlor_tui.text.advice import move_words
from pipparlor_tui.text.game import counted
from pipparlor_tui.text.puzzles import answer_words, original_words, question
from pipparlor_tui.text.reasons import reason_words
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.notepad import Note
from pipparlor_tui.widgets.scorecard import CardView


class AttemptInput(MoveInput):
    mover: Attempt

    @property
    def hinted_move(self) -> Option | None:
        return self.mover.original.best if self.mover.answer else None


class AttemptScreen(TableScreen):
    ONWARD: str
    """The button's label once there is an answer."""

    # One label for before and after the answer: rebuilding the footer would double the wait for a puzzle.
    BINDINGS = [bind("space r", "roll", "Roll / Next")]

    turn: AttemptInput

    def __init__(self, parlor: Parlor, attempt: Attempt) -> None:
        super().__init__(parlor, AttemptInput(attempt))
        self._answered: StrayKey | None = None

    @property
    def attempt(self) -> Attempt:
        return self.turn.mover

    def onward(self) -> None:
        raise NotImplementedError

    def background(self) -> str:
        """Where the position is from."""
        raise NotImplementedError

    def headline(self) -> Span:
        attempt, game = self.attempt, self.attempt.game
        if attempt.answer:
            return Span(answer_words(attempt), bold("dark", "good" if attempt.is_right else "alert"))
        return Span(f"Turn {game.turn}, {counted(game.rolls_left, 'roll')} left", bold("chalk", "well"))

    def controls(self) -> ControlsView:
        if self.attempt.answer:
            return ControlsView(True, True, label=f"{self.ONWARD} (Space)")
        return super().controls()._replace(roll_stands_out=False)

    def card_view(self) -> CardView:
        answer = self.attempt.answer
        return super().card_view()._replace(pick=answer.played.box if answer else self.turn.pick)

    def notes(self) -> list[Note]:
        attempt, turn = self.attempt, self.turn
        if (answer := attempt.answer) is None:
            how = "Hold dice and roll, or write a box" if attempt.game.rolls_left else "Write a box"
            asked = Note(
                f"{question(attempt)}\n{how}{', or use a boost' * bool(attempt.game.position.boosts)}."
            )
            busy = nudge_note(turn) if turn.nudging else pick_note(turn)
            return [busy if busy.text else asked, Note(self.background(), "haze")]
        reason = attempt.reason_if_ready()
        return [
            Note(f"You chose: {move_words(answer.played)}" if answer.played != answer.best else ""),
            Note(
                f"Best: {move_words(answer.best)}\n"
                f"{reason_words(reason) if reason else 'Working out why...'}",
                "good",
                "▲",
            ),
            Note(original_words(attempt), "haze"),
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
        self.onward()
        self.take_news()
