"""Reviews a finished game: it grades each move, explains it, and separates luck from decisions."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pipparlor_core.career.daily import daily_day, day_of_seed
from pipparlor_core.coach.daily_summary import DailySummary, turn_marks
from pipparlor_core.coach.review import Decision, PlayerReview, accuracy, explained, graded_for_goal, review
from pipparlor_core.coach.situation import Situation
from pipparlor_core.coach.verdict import Verdict, verdict
from pipparlor_core.game.challenge import Challenge
from pipparlor_core.game.game import Game
from pipparlor_core.game.record import Record
from pipparlor_core.game.scoreboard import Scoreboard
from pipparlor_core.jobs import Job, Progress, checkpoint, may_start_after
from pipparlor_core.play.training.attempt import Attempt
from pipparlor_core.strategy.rivals.figures import PERFECT
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_core.strategy.solver.solutions import PendingSolution, Solutions

if TYPE_CHECKING:
    from pipparlor_core.strategy.solver.solution import Solution


class GameReview:
    """The review of one game, which needs the solver's solution.

    A screen calls `prepare`, and reads the figures once `is_ready` is true.
    """

    def __init__(
        self,
        record: Record,
        game: Game,
        best_before: int | None,
        path: Path | None,
        solutions: Solutions,
        sent: Challenge | None = None,
    ) -> None:
        self.sent = sent
        """Another game on the same dice, which is reviewed as a second player."""
        self.scoreboard = sent.beside(game) if sent else Scoreboard(game)
        self.record, self.game, self._best_before = record, game, best_before
        self.path = path
        """The path of the game's file, if it has one."""
        self._pending = PendingSolution(solutions, SolutionKey.of(game.setup))
        self._jobs = solutions.jobs
        self._job: Job[None] | None = None
        self.is_graded = self.is_complete = False

    def prepare(self) -> None:
        self._pending.request()

    def work_out(self, on_progress: Progress) -> None:
        """Grade and explain every move of the game, blocking until that is done."""
        self._pending.wait(on_progress)
        self._deepen()

    def deepen_in_background(self) -> None:
        """Work out the review's slow parts in the background.

        `players` is replaced when the last turns are graded by the chance of winning or reaching a target,
        and again when every chance and reason is ready.
        """
        if not self.is_complete:
            self._start(self._deepen)

    def grade_in_background(self) -> None:
        """In the background, grade the last turns by the chance of winning or reaching a target.

        That is the only slow part of the review that a player's accuracy needs.
        """
        if not self.is_graded:
            self._start(self.grade)

    def _start(self, work: Callable[[], None]) -> None:
        if may_start_after(self._job):
            self._job = self._jobs.start(work)

    def attempt(self, decision: Decision) -> Attempt:
        return Attempt(decision, self.situation_of(decision), self._jobs)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def situation_of(self, decision: Decision) -> Situation:
        # We don't know what score the friend was trying to beat.
        is_own = decision.game.setup == self.game.setup
        return Situation.in_game(self._solution, decision.game, self._best_before if is_own else None)

    def grade(self, on_progress: Progress = lambda share: None) -> None:
        self._pending.wait(on_progress)
        if not self.is_graded:
            self._revise(graded_for_goal)
            self.is_graded = True

    def _deepen(self) -> None:
        self.grade()
        self._jobs.wake()
        costliest = {decision.game for player in self.players for decision in player.costliest}
        self._revise(
            lambda decision, situation: explained(decision, situation, weigh_loss=decision.game in costliest)
        )
        self.is_complete = True

    def _revise(self, revised: Callable[[Decision, Situation], Decision]) -> None:
        def revise(decision: Decision) -> Decision:
            checkpoint()
            return revised(decision, self.situation_of(decision))

        self.players = [each._replace(decisions=list(map(revise, each.decisions))) for each in self.players]

    @property
    def is_ready(self) -> bool:
        return self._pending.ready is not None

    @property
    def percent(self) -> int:
        return self._pending.percent

    @cached_property
    def players(self) -> list[PlayerReview]:
        return review(self.game, self._solution) + (
            review(self.sent.game, self._solution) if self.sent else []
        )

    def is_unaided(self, seat: int) -> bool:
        return self.sent.unaided if self.sent and seat else self.record.is_unaided

    @property
    def first_difference(self) -> tuple[Decision, Decision] | None:
        """The first two decisions that differ between two games on the same dice, or None if none do."""
        pairs = zip(*(player.decisions for player in self.players), strict=False)
        return next(((one, other) for one, other in pairs if one.played != other.played), None)

    def counterpart(self, seat: int, decision: Decision) -> Decision:
        """Return the other player's decision at the same turn and roll, in two games on the same dice.

        If they had already ended that turn, return the decision that ended it.
        """
        now = decision.game
        turn = [each for each in self.players[1 - seat].decisions if each.game.turn == now.turn]
        alike = (each for each in turn if each.game.rolls_used == now.rolls_used)
        return min(alike, key=lambda each: sorted(each.game.dice) != sorted(now.dice), default=turn[-1])

    @property
    def is_rated(self) -> bool:
        """Whether one person played this whole game with every hold recorded, so it shows their skill."""
        setup = self.game.setup
        return (
            setup.traits.one_person
            and not (setup.start or setup.scorepad)
            and self.record.own_card(self.game).is_full
        )

    def accuracy(self, seat: int) -> float | None:
        """Return how well one player played, as a percentage, or None if only their scores were recorded.

        In a Daily, moves are judged only by their average score, so that every computer gets the same figure.
        """
        if self.game.setup.scorepad:
            return None
        player, by_average = self.players[seat], daily_day(self.game.setup) is not None
        return accuracy(player.given_away(by_average=by_average), player.expected)

    @property
    def own_accuracy(self) -> float:
        """The person's accuracy in this game. Ask only if `is_rated` is true."""
        return self.accuracy(self.record.own_seats[0]) or 0

    @property
    def own(self) -> PlayerReview:
        return self.players[self.record.own_seats[0]]

    @property
    def verdict(self) -> Verdict | None:
        return verdict(self.record, [self.players[seat] for seat in self.scoreboard.seats_in])

    @cached_property
    def daily_summary(self) -> DailySummary:
        from pipparlor_core.strategy.rivals.player import played_by

        player, seed = self.own, self.game.setup.seed
        assert seed
        return DailySummary(
            day_of_seed(seed) or self.record.day,
            player.score,
            played_by([PERFECT], self._solution, seed).card.total,
            turn_marks(player),
        )

    @property
    def _solution(self) -> "Solution":
        return self._pending.wait()
