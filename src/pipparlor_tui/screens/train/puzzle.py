from pipparlor_core.coach.puzzles import ROUND_SIZE
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.puzzle_round import PuzzleRound
from pipparlor_tui.routes import Train
from pipparlor_tui.screens.train.attempt import AttemptInput, AttemptScreen
from pipparlor_tui.text.puzzles import source_words
from pipparlor_tui.text.skill import THEME_WORDS
from pipparlor_tui.widgets.title_bar import Titles


class PuzzleScreen(AttemptScreen):
    ONWARD = "Next"

    def __init__(self, parlor: Parlor, puzzles: PuzzleRound) -> None:
        assert puzzles.attempt
        super().__init__(parlor, puzzles.attempt)
        self.puzzles, self._index = puzzles, puzzles.index

    def on_mount(self) -> None:
        self.call_after_refresh(self.puzzles.find_rest)

    def titles(self) -> Titles:
        theme, rules = self.puzzles.options.theme, self.attempt.game.setup.rules
        title = f"Train{f': {THEME_WORDS[theme][0]}' if theme else ''} · {rules.title()} rules"
        marks = "".join("●" if attempt.is_right else "×" for attempt in self.puzzles.answered)
        return Titles(title, f"Puzzle {self._index + 1} of {ROUND_SIZE}  {marks.ljust(ROUND_SIZE, '·')}")

    def background(self) -> str:
        return source_words(self.puzzles.puzzles[self._index])

    def onward(self) -> None:
        self.puzzles.find_rest()
        self.puzzles.index = self._index + 1
        if attempt := self.puzzles.attempt:
            self.turn, self._index = AttemptInput(attempt), self.puzzles.index
        else:
            self.go(Train(self.puzzles))

    def show_turn(self) -> None:
        super().show_turn()
        if self.is_mounted:
            self.on_resize()  # an endgame has two cards
