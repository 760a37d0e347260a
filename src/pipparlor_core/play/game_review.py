"""A finished game, and all that the solver has to say about it."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pipparlor_core.coach.analyst import Analyst
from pipparlor_core.coach.daily_summary import DailySummary, turn_marks
from pipparlor_core.coach.review import Decision, PlayerReview, explained, graded_for_goal, review
from pipparlor_core.coach.verdict import Verdict, verdict
from pipparlor_core.game.game import Game
from pipparlor_core.game.goal import Goal
from pipparlor_core.game.record import Record
from pipparlor_core.play.background import in_background
from pipparlor_core.strategy.cache import Progress
from pipparlor_core.strategy.pool import AdvisorPool
from pipparlor_core.strategy.table_file import TableKey

if TYPE_CHECKING:
    from pipparlor_core.strategy.advisor import Advisor


class GameReview:
    """Its findings wait for the solver's table. A screen calls `prepare`, and asks once it `is_ready`."""

    def __init__(
        self, record: Record, game: Game, best_before: int | None, path: Path | None, advisors: AdvisorPool
    ) -> None:
        self.record, self.game, self._best_before = record, game, best_before
        self.path = path
        """The record's file, if it has one."""
        self._advisors, self._key = advisors, TableKey.of(game.setup)
        self._deepening: Future[None] | None = None
        self._wanted = True
        self.is_complete = False

    def prepare(self) -> None:
        self._advisors.request(self._key)

    def work_out(self, on_progress: Progress) -> None:
        """Everything, here and now."""
        self._advisors.wait(self._key, on_progress)
        self._deepen(lambda: None)

    def deepen_in_background(self, wake: Callable[[], object]) -> None:
        """`players` is replaced once the goal has graded it, and again with every chance and reason."""
        self._wanted = True
        if not self.is_complete and (self._deepening is None or self._deepening.done()):
            self._deepening = in_background(lambda: self._deepen(wake), wake)

    def stop(self) -> None:
        self._wanted = False

    def goal_of(self, decision: Decision) -> Goal | None:
        return Goal.in_game(decision.game, self._best_before)

    def _deepen(self, wake: Callable[[], object]) -> None:
        for last_pass in (False, True):
            players = [player._replace(decisions=list(player.decisions)) for player in self.players]
            for player in players:
                costliest = player.costliest
                for index, decision in enumerate(player.decisions):
                    if not self._wanted:
                        return
                    analyst = Analyst(self._advisor, decision.game.position, self.goal_of(decision))
                    player.decisions[index] = (
                        explained(decision, analyst, weigh_loss=decision in costliest)
                        if last_pass
                        else graded_for_goal(decision, analyst)
                    )
            self.players, self.is_complete = players, last_pass
            wake()

    @property
    def is_ready(self) -> bool:
        return self._advisors.ready(self._key) is not None

    @property
    def percent(self) -> int:
        return self._advisors.percent(self._key)

    @cached_property
    def players(self) -> list[PlayerReview]:
        return review(self.game, self._advisor)

    @property
    def verdict(self) -> Verdict | None:
        return verdict(self.record, self.players)

    @cached_property
    def daily_summary(self) -> DailySummary:
        from pipparlor_core.strategy.simulation import par

        (player,), seed = self.players, self.game.setup.seed
        assert seed
        return DailySummary(player.score, par(self._advisor.table, seed), turn_marks(player))

    @property
    def _advisor(self) -> "Advisor":
        return self._advisors.wait(self._key)
