"""The screen for the first lesson, which uses the same dice and scorecard as a game."""

from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.training.lesson import LESSON_TURNS
from pipparlor_core.strategy.solver.advice import Option
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.spans import Span
from pipparlor_tui.screens.table.controls import ControlsView
from pipparlor_tui.screens.table.move_input import MoveInput, OnlyHints
from pipparlor_tui.screens.table.notes import nudge_note, pick_note
from pipparlor_tui.screens.table.screen import TableScreen
from pipparlor_tui.text.language import tr, worded
from pipparlor_tui.text.lesson import ENDING, hint_words, keys_to_press, teaching
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.notepad import Note
from pipparlor_tui.widgets.title_bar import Titles


class LessonScreen(TableScreen):
    BINDINGS = [bind("h", "hint", "Hint"), bind("a", "follow_hint"), bind("escape", "back", "Leave", "Esc")]

    def __init__(self, parlor: Parlor) -> None:
        self.lesson = parlor.trainer.lesson()
        super().__init__(parlor, MoveInput(self.lesson, OnlyHints(self._shown_move)))
        self.turn.sorts_dice = False  # The lesson's steps name the dice by their places.

    def _shown_move(self) -> Option | None:
        """Return the move to mark on the dice, or None while the lesson is teaching the player to ask for a
        hint.
        """
        return None if (task := self.lesson.task) and task.move == "hint" else self.lesson.move

    def on_mount(self) -> None:
        self.parlor.tables.warm_solver()

    def titles(self) -> Titles:
        return Titles(tr("Learn to play"))

    def headline(self) -> Span:
        words = (
            tr("Lesson: turn {turn} of {lesson_turns}", turn=self.lesson.turn, lesson_turns=LESSON_TURNS)
            if self.lesson.task
            else tr("You are ready")
        )
        return Span(words, bold("chalk", "well"))

    def controls(self) -> ControlsView:
        if self.lesson.task is None:
            return ControlsView(True, True, label=tr("Play a game"))
        return super().controls()._replace(roll_stands_out=self.lesson.task.move == "roll")

    def notes(self) -> list[Note]:
        task, turn = self.lesson.task, self.turn
        if task is None:
            return [
                Note(worded(ENDING)),
                Note(tr("Press Space to play a game, or Esc for the menu."), bold("gold"), "▶"),
            ]
        step = Note(keys_to_press(self.lesson), bold("gold"), "▶")
        if turn.pick and turn.pick is task.box:
            step = pick_note(turn)
        elif turn.nudging and task.move != "nudge":
            step = nudge_note(turn)
        if self.lesson.shows_hint and not self.refusal:
            return [Note(hint_words(self.lesson), "good", "▲"), step, Note(teaching(task))]
        return [step] if self.refusal else [Note(teaching(task)), step]

    def roll(self) -> None:
        if self.lesson.task:
            super().roll()
        else:
            settings = self.parlor.settings
            self.play(lambda: self.parlor.tables.solo(settings.name, settings.rules, settings.boosts))

    def action_hint(self) -> None:
        self.obey(self.lesson.hint)
