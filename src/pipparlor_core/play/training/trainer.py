"""Gives a front end the lesson, the person's progress, and rounds of puzzles."""

from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from pipparlor_core.career.totals import RECENT_GAMES
from pipparlor_core.game.names import check_seed
from pipparlor_core.game.rivals import Level
from pipparlor_core.game.rules import PARLOR, Rules
from pipparlor_core.play.table.dailies import DailyStatus
from pipparlor_core.store.settings import Settings
from pipparlor_core.store.store import Store
from pipparlor_core.store.training_file import Training
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_core.strategy.solver.solutions import Solutions

if TYPE_CHECKING:
    from pipparlor_core.coach.themes import Subject
    from pipparlor_core.play.training.lesson import Lesson
    from pipparlor_core.play.training.next_step import NextStep
    from pipparlor_core.play.training.past_games import PastGames
    from pipparlor_core.play.training.puzzle_round import PuzzleRound


class Trainer:
    """Gives a front end the lesson, the person's progress and rounds of puzzles.

    Each of those is imported only when it is first needed, so that the menu is drawn sooner.
    """

    def __init__(self, store: Store, solutions: Solutions) -> None:
        self._store, self._solutions = store, solutions
        self._past_games: PastGames | None = None
        self._round: PuzzleRound | None = None

    @property
    def past_games(self) -> "PastGames":
        from pipparlor_core.play.training.past_games import PastGames

        self._past_games = self._past_games or PastGames(self._store, self._solutions)
        return self._past_games

    def pause(self) -> None:
        """Stop all background training work, so that a game in play has the processor."""
        if self._past_games:
            self._past_games.pause()
        if self._round:
            self._round.leave()

    def offers_lesson(self) -> bool:
        totals = self._store.counter.known_totals()
        return totals is not None and not totals.recent and not self._store.training.read().lesson_done

    def lesson(self) -> "Lesson":
        from pipparlor_core.play.training.lesson import Lesson

        return Lesson(
            self._store.settings.current.name, lambda: self._store.training.add(Training(lesson_done=True))
        )

    def todays_count(self) -> int | None:
        """Return how many of the person's past mistakes are due as puzzles today, or None if that isn't known
        yet.
        """
        return self.past_games.todays_count(self._store.now().date()) if self.past_games.is_planned else None

    def opening_level(self) -> Level:
        """Return the level to offer in the Rival set-up.

        It is last time's, or for a first game the one that suits the person's skill.
        """
        from pipparlor_core.play.training.next_step import suited_level

        settings, totals = self._store.settings.current, self._store.counter.known_totals()
        is_first = totals is not None and not any(each.computer for each in totals.duels)
        if not (is_first and settings.level is Settings().level and self.past_games.knows_skill):
            return settings.level
        return suited_level(self.past_games.on(settings.rules)) or settings.level

    def next_step(self, daily: DailyStatus) -> "NextStep | None":
        """Return what the menu suggests playing or practising next.

        It is None for a newcomer, and during grading.
        """
        from pipparlor_core.play.training.next_step import next_step

        if not self.past_games.knows_skill or not (latest := self.past_games.latest(RECENT_GAMES)):
            return None
        return next_step(
            self.past_games, self._store.settings.current, latest, daily, self._store.now().date()
        )

    def warm(self) -> None:
        """Load what the first puzzle will need while the menu is being read."""
        settings = self._store.settings.current
        self._solutions.request(SolutionKey(settings.rules, settings.boosts))
        self._solutions.jobs.start(partial(import_module, "pipparlor_core.play.training.puzzle_round"))

    def round(
        self, theme: "Subject | None" = None, seed: str | None = None, rules: Rules | None = None
    ) -> "PuzzleRound":
        """Start a round of puzzles, optionally on one topic or one rule of thumb.

        If the current scorecard has no such puzzles, the default scorecard is used.
        """
        from pipparlor_core.coach.themes import can_drill
        from pipparlor_core.play.training.puzzle_round import PuzzleRound, RoundOptions

        if seed is not None:
            check_seed(seed)
        self.pause()
        rules = (rules or self._store.settings.current.rules) if seed is None else PARLOR
        options = RoundOptions(rules if theme is None or can_drill(rules, theme) else PARLOR, theme, seed)
        self._round = PuzzleRound(options, self.past_games, self._store, self._solutions)
        return self._round
