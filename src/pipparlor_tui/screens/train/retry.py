from collections.abc import Sequence

from textual.binding import Binding

from pipparlor_core.phrase import Phrase
from pipparlor_core.play.training.attempt import Attempt
from pipparlor_tui.text.advice import move_words
from pipparlor_tui.text.language import tr
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.title_bar import Titles


class Retry:
    """Shows one position of a review, at which the player can try any number of other moves."""

    onward_label = Phrase("Try another (Space)")
    keys: Sequence[Binding] = (bind("p", "play_on", "Play on"), bind("escape", "back", "Back", "Esc"))

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt

    def prepare(self) -> None:
        pass

    def titles(self) -> Titles:
        return Titles(tr("Review: {name}", name=self.attempt.game.name), tr("Try another move"))

    def background(self) -> str:
        return tr("In the game: {move}.", move=move_words(self.attempt.original.played))

    def lesson(self) -> str:
        return ""

    def afterword(self) -> str:
        return tr("P plays on from your move, with new dice.")

    def onward(self) -> None:
        self.attempt.start_over()
