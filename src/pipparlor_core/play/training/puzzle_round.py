"""A round of ten puzzles: the person's own mistakes that are due, and then fresh ones."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from pipparlor_core.career.spacing import MOST_OWN, Standing, retired
from pipparlor_core.coach.findings import PUZZLE_LOSS, Findings, Mistake
from pipparlor_core.coach.puzzles import (
    LOOK_ALIKES,
    MOST_OF_A_THEME,
    ROUND_SIZE,
    Puzzle,
    drilled_rule,
    fresh_puzzle,
    fresh_themes,
    look_alike_puzzle,
)
from pipparlor_core.coach.review import Decision
from pipparlor_core.coach.situation import Situation
from pipparlor_core.coach.themes import PuzzleTheme, Subject
from pipparlor_core.game.game import Game
from pipparlor_core.game.rules import Rules
from pipparlor_core.jobs import Job, Progress, checkpoint
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.training.attempt import Attempt
from pipparlor_core.play.training.past_games import PastGames, drill_key, puzzle_key
from pipparlor_core.store.finished_games import score_to_beat
from pipparlor_core.store.store import Store
from pipparlor_core.store.training_file import Training
from pipparlor_core.strategy.playbook.rules import PlaybookRule
from pipparlor_core.strategy.solver.solution import Solution
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_core.strategy.solver.solutions import Solutions

_GLIMPSE_SECONDS = 0.1
_PASS_MARK = 8
_GAMES_TO_WAIT_FOR = 5
"""A round waits for this many games to be graded. Older games give their puzzles to later rounds."""


class RoundOptions(NamedTuple):
    rules: Rules
    theme: Subject | None
    seed: str | None
    """The seed for choosing the puzzles, if any. Everyone with the same seed gets the same puzzles."""


class PuzzleRound:
    def __init__(
        self,
        options: RoundOptions,
        past_games: PastGames,
        store: Store,
        solutions: Solutions,
    ) -> None:
        self.options = options
        self.index = 0
        self.puzzles: list[Puzzle] = []
        """The puzzles that have been found so far."""
        self.attempts: list[Attempt] = []
        self._past_games, self._store, self._solutions = past_games, store, solutions
        self._solving: SolutionKey | None = None
        self._finds_rest = False
        self._finding: Job[None] | None = None
        self._on_progress: Progress = lambda share: None
        self._dealing = self._deal()

    @property
    def is_over(self) -> bool:
        return self.index == ROUND_SIZE

    @property
    def attempt(self) -> Attempt | None:
        """The object that takes the player's answer to the current puzzle, or None while it is still being
        found.
        """
        return self.attempts[self.index] if self.index < len(self.attempts) else None

    @property
    def answered(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.answer]

    @property
    def solver_percent(self) -> int | None:
        """How far the solver has come, if the round is waiting for it."""
        return self._solutions.percent(key) if (key := self._solving) else None

    @property
    def failure(self) -> Phrase | None:
        """Why the search for puzzles has failed, if it has."""
        return self._finding.failure if self._finding else None

    def find_first(self) -> None:
        """Start looking for the first puzzle in the background, and wait briefly in case it is
        found at once.
        """
        if self._finding is None and not self.puzzles:
            self._find(islice(self._dealing, 1)).wait(_GLIMPSE_SECONDS)

    def find_rest(self) -> None:
        """Look for the other puzzles in the background, while the player thinks about the first."""
        if self.puzzles and not self._finds_rest:
            self._finds_rest = True
            self._find(self._dealing)

    def wait(self, on_progress: Progress) -> Attempt:
        """Wait until the next puzzle has been found, and return the object that takes the player's answer."""
        self._on_progress = on_progress
        if self.attempt is None:
            self._add(next(self._dealing))
        return self.attempts[self.index]

    def leave(self) -> None:
        """Stop looking for puzzles in the background."""
        if self._finding:
            self._finding.cancel()

    def _find(self, puzzles: Iterator[Puzzle]) -> Job[None]:
        def add_all() -> None:
            for puzzle in puzzles:
                self._add(puzzle)
                self._store.jobs.wake()
                checkpoint()

        self._finding = self._store.jobs.start(add_all)
        return self._finding

    def _add(self, puzzle: Puzzle) -> None:
        self.puzzles.append(puzzle)
        note = partial(self._note, puzzle.key)
        self.attempts.append(
            Attempt(puzzle.decision, puzzle.situation, self._solutions.jobs, note, was_made=puzzle.was_made)
        )

    def _note(self, key: str | None, right: bool) -> None:
        if key:
            self._store.training.answer(key, right)
        if isinstance(rule := self.options.theme, PlaybookRule) and len(self.answered) == ROUND_SIZE:
            is_passed = sum(each.is_right for each in self.answered) >= _PASS_MARK
            self._store.training.add(
                Training(puzzles={drill_key(rule): Standing(self._store.now(), int(is_passed))})
            )

    def _solution(self, key: SolutionKey) -> Solution:
        self._solving = key
        try:
            return self._solutions.wait(key, self._on_progress)
        finally:
            self._solving = None

    def _deal(self) -> Iterator[Puzzle]:
        """Yield the round's puzzles.

        A round on one rule of thumb includes some traps, but never starts with one.
        """
        rules, rule, seed = self.options
        luck, usual = Random(seed), self._usual()
        places = luck.sample(range(1, ROUND_SIZE), LOOK_ALIKES)
        for place in range(ROUND_SIZE):
            alike = None
            if isinstance(rule, PlaybookRule) and place in places:
                seen = {type(each.difference) for each in self.puzzles}
                alike = look_alike_puzzle(self._solution(SolutionKey(rules)), rule, luck, seen)
            yield alike if alike and self._is_new(alike) else next(usual)

    def _usual(self) -> Iterator[Puzzle]:
        rules, theme, seed = self.options
        weakest: list[PuzzleTheme] = []
        if seed is None:
            self._past_games.catch_up(self._on_progress, _GAMES_TO_WAIT_FOR)
            weakest = [leak.theme for leak in self._past_games.on(rules).leaks()]
            yield from self._own()
        luck, so_far = Random(seed), [puzzle.decision.theme for puzzle in self.puzzles]
        for each in (
            [theme] * (ROUND_SIZE - len(so_far)) if theme else fresh_themes(rules, so_far, weakest, luck)
        ):
            solution = self._solution(SolutionKey(rules, each is PuzzleTheme.BOOSTS))
            while not self._is_new(puzzle := fresh_puzzle(solution, each, luck)):
                pass
            yield puzzle

    def _own(self) -> Iterator[Puzzle]:
        chosen, used = self.options.theme, Counter[PuzzleTheme]()

        def fits(theme: PuzzleTheme, rule: PlaybookRule | None) -> bool:
            return chosen in (theme, rule) if chosen else used[theme] < MOST_OF_A_THEME

        for findings, mistake in self._past_games.due(self._store.now().date()):
            puzzle = self._posed(findings, mistake) if fits(mistake.theme, mistake.rule) else None
            if puzzle and fits(puzzle.decision.theme, drilled_rule(puzzle.decision)) and self._is_new(puzzle):
                used[puzzle.decision.theme] += 1
                yield puzzle
                if used.total() == (ROUND_SIZE if chosen else MOST_OWN):
                    return

    def _posed(self, findings: Findings, mistake: Mistake) -> Puzzle | None:
        finished, key = self._store.finished.load(findings.id), puzzle_key(findings, mistake)
        if finished is None or not 0 <= mistake.move < len(finished.game.moves):
            return None
        record, game = finished
        before, move = Game.replay(game.setup, game.moves[: mistake.move]), game.moves[mistake.move]
        if not before.dice:
            return None
        situation = Situation.in_game(
            self._solution(SolutionKey.of(game.setup)), before, score_to_beat(record)
        )
        if findings.with_goal and mistake.theme is not PuzzleTheme.ENDGAME:
            situation = situation._replace(goal=None)  # The goal is already known to make no difference here.
        decision = Decision.of(before, move, situation.ranking())
        # The move was a sound gamble, in an old game that was graded only by the average.
        if decision.loss < PUZZLE_LOSS:
            self._store.training.add(Training(puzzles={key: retired(self._store.now())}))
            return None
        return Puzzle.of(decision, situation, record.day, key)

    def _is_new(self, puzzle: Puzzle) -> bool:
        """Return whether a puzzle differs from those in the round.

        Two from the same turn would give each other's answers away.
        """
        return not any(
            puzzle.situation.position == each.situation.position or (puzzle.key and puzzle.turn == each.turn)
            for each in self.puzzles
        )
