from collections.abc import Sequence

from textual.binding import Binding

from pipparlor_core.coach.puzzles import ROUND_SIZE
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.training.puzzle_round import PuzzleRound
from pipparlor_core.strategy.playbook.rules import PlaybookRule
from pipparlor_tui.routes import Route, Train
from pipparlor_tui.text.cards import with_card
from pipparlor_tui.text.language import tr
from pipparlor_tui.text.playbook import rule_sentence
from pipparlor_tui.text.puzzles import look_alike_words, puzzle_number, source_words
from pipparlor_tui.text.skill import subject_title
from pipparlor_tui.widgets.title_bar import Titles


class Puzzles:
    """Shows the puzzles of one training round, one at a time."""

    onward_label = Phrase("Next (Space)")
    keys: Sequence[Binding] = ()

    def __init__(self, puzzles: PuzzleRound) -> None:
        assert puzzles.attempt
        self.attempt, self.puzzles, self._index = puzzles.attempt, puzzles, puzzles.index

    def prepare(self) -> None:
        self.puzzles.find_rest()

    def titles(self) -> Titles:
        theme, rules = self.puzzles.options.theme, self.attempt.game.setup.rules
        title = (
            tr("Train: {subject}", subject=subject_title(theme, rules))
            if theme
            else with_card(tr("Train"), rules)
        )
        marks = "".join("●" if attempt.is_right else "×" for attempt in self.puzzles.answered)
        return Titles(title, f"{puzzle_number(self._index)}  {marks.ljust(ROUND_SIZE, '·')}")

    def background(self) -> str:
        rule = self.puzzles.options.theme
        if isinstance(rule, PlaybookRule):  # Saying whose game it was would give a look-alike away.
            return (
                tr("Watch out: some only look like this rule.")
                if self._index
                else tr("The rule: {sentence}", sentence=rule_sentence(rule, self.attempt.game.setup.rules))
            )
        return source_words(self.puzzles.puzzles[self._index])

    def afterword(self) -> str:
        return ""

    def lesson(self) -> str:
        rule, difference = self.puzzles.options.theme, self.puzzles.puzzles[self._index].difference
        return (
            look_alike_words(difference, rule, self.attempt.game.setup.rules)
            if difference and isinstance(rule, PlaybookRule)
            else ""
        )

    def onward(self) -> Route | None:
        self.puzzles.find_rest()
        self.puzzles.index = self._index + 1
        if (attempt := self.puzzles.attempt) is None:
            return Train(self.puzzles)
        self.attempt, self._index = attempt, self.puzzles.index
        return None
