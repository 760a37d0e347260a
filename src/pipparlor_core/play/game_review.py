"""A finished game, and all that the solver has to say about it."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pipparlor_core.coach.daily_summary import DailySummary, turn_marks
from pipparlor_core.coach.review import PlayerReview, review
from pipparlor_core.coach.verdict import Verdict, verdict
from pipparlor_core.game.game import Game
from pipparlor_core.game.record import Record
from pipparlor_core.strategy.cache import Progress
from pipparlor_core.strategy.pool import AdvisorPool
from pipparlor_core.strategy.table_file import TableKey

if TYPE_CHECKING:
    from pipparlor_core.strategy.advisor import Advisor


class GameReview:
    """Its findings wait for the solver's table. A screen calls `prepare`, and asks once it `is_ready`."""

    def __init__(self, record: Record, game: Game, path: Path | None, advisors: AdvisorPool) -> None:
        self.record, self.game = record, game
        self.path = path
        """The record's file, if it has one."""
        self._advisors, self._key = advisors, TableKey.of(game.setup)

    def prepare(self) -> None:
        self._advisors.request(self._key)

    def wait(self, on_progress: Progress) -> None:
        self._advisors.wait(self._key, on_progress)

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
