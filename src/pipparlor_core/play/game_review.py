"""A finished game, and all that the solver has to say about it."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pipparlor_core.career.daily import day_of_seed
from pipparlor_core.coach.analyst import Analyst
from pipparlor_core.coach.daily_summary import DailySummary, turn_marks
from pipparlor_core.coach.review import Decision, PlayerReview, explained, graded_for_goal, review
from pipparlor_core.coach.verdict import Verdict, verdict
from pipparlor_core.game.game import Game
from pipparlor_core.game.record import Record
from pipparlor_core.play.attempt import Attempt
from pipparlor_core.play.background import in_background
from pipparlor_core.strategy.cache import Progress
from pipparlor_core.strategy.pool import AdvisorHandle, AdvisorPool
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
        self._table = AdvisorHandle(advisors, TableKey.of(game.setup))
        self._deepening: Future[None] | None = None
        self._wanted = True
        self.is_graded = self.is_complete = False

    def prepare(self) -> None:
        self._table.request()

    def work_out(self, on_progress: Progress) -> None:
        """Everything, here and now."""
        self._table.wait(on_progress)
        self._deepen(lambda: None)

    def deepen_in_background(self, wake: Callable[[], object]) -> None:
        """`players` is replaced once the goal has graded it, and again with every chance and reason."""
        self._wanted = True
        if not self.is_complete and self._is_idle:
            self._deepening = in_background(lambda: self._deepen(wake), wake)

    def grade_in_background(self, wake: Callable[[], object]) -> None:
        """The first half of that, which is enough for a player's rating."""
        self._wanted = True
        if not self.is_graded and self._is_idle:
            self._deepening = in_background(self.grade, wake)

    @property
    def _is_idle(self) -> bool:
        return self._deepening is None or self._deepening.done()

    def attempt(self, decision: Decision, wake: Callable[[], object]) -> Attempt:
        return Attempt(decision, self.analyst_of(decision), wake)

    def stop(self) -> None:
        self._wanted = False

    def analyst_of(self, decision: Decision) -> Analyst:
        return Analyst.in_game(self._advisor, decision.game, self._best_before)

    def grade(self, on_progress: Progress = lambda share: None) -> None:
        self._table.wait(on_progress)
        self.is_graded = self.is_graded or self._revise(graded_for_goal)

    def _deepen(self, wake: Callable[[], object]) -> None:
        self.grade()
        wake()
        costliest = {decision.game for player in self.players for decision in player.costliest}
        self.is_complete = self.is_graded and self._revise(
            lambda decision, analyst: explained(decision, analyst, weigh_loss=decision.game in costliest)
        )

    def _revise(self, revised: Callable[[Decision, Analyst], Decision]) -> bool:
        """False, with nothing changed, if it was stopped."""
        players = [player._replace(decisions=[]) for player in self.players]
        for old, new in zip(self.players, players, strict=True):
            for decision in old.decisions:
                if not self._wanted:
                    return False
                new.decisions.append(revised(decision, self.analyst_of(decision)))
        self.players = players
        return True

    @property
    def is_ready(self) -> bool:
        return self._table.ready is not None

    @property
    def percent(self) -> int:
        return self._table.percent

    @cached_property
    def players(self) -> list[PlayerReview]:
        return review(self.game, self._advisor)

    @property
    def is_rated(self) -> bool:
        """Whether it is one person's whole game, and so says how well they played."""
        setup = self.game.setup
        return (
            setup.traits.one_person
            and not (setup.start or setup.scorepad)
            and self.record.own_card(self.game).is_full
        )

    @property
    def own(self) -> PlayerReview:
        return self.players[self.record.own_seats[0]]

    @property
    def verdict(self) -> Verdict | None:
        return verdict(self.record, self.players)

    @cached_property
    def daily_summary(self) -> DailySummary:
        from pipparlor_core.strategy.simulation import par

        (player,), seed = self.players, self.game.setup.seed
        assert seed
        return DailySummary(
            day_of_seed(seed) or self.record.day,
            player.score,
            par(self._advisor.table, seed),
            turn_marks(player),
        )

    @property
    def _advisor(self) -> "Advisor":
        return self._table.wait()
