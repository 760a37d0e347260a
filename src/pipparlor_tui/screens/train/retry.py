from pipparlor_tui.screens.train.attempt import AttemptScreen
from pipparlor_tui.text.advice import move_words
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.notepad import Note
from pipparlor_tui.widgets.title_bar import Titles


class RetryScreen(AttemptScreen):
    """Any number of other moves can be tried at one position of a review."""

    ONWARD = "Try another"
    BINDINGS = [bind("p", "play_on", "Play on"), bind("escape", "back", "Back", "Esc")]

    def titles(self) -> Titles:
        return Titles(f"Review: {self.attempt.game.name}", "Try another move")

    def background(self) -> str:
        return f"In the game: {move_words(self.attempt.original.played)}."

    def notes(self) -> list[Note]:
        play_on = "P plays on from your move, with new dice." if self.attempt.answer else ""
        return [*super().notes(), Note(play_on, "haze")]

    def onward(self) -> None:
        self.attempt.start_over()

    def action_play_on(self) -> None:
        answer = self.attempt.answer
        self.play(
            lambda: self.parlor.play_on(answer or self.attempt.original, with_its_move=answer is not None)
        )
