"""The solver's help during one match."""

from typing import TYPE_CHECKING

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.game import Game
from pipparlor_core.game.position import Position
from pipparlor_core.game.setup import Setup
from pipparlor_core.strategy.advice import Advice, best_box
from pipparlor_core.strategy.pool import AdvisorPool
from pipparlor_core.strategy.table_file import TableKey

if TYPE_CHECKING:
    from pipparlor_core.strategy.advisor import Advisor


class Coach:
    def __init__(self, advisors: AdvisorPool, setup: Setup) -> None:
        self._advisors = advisors
        self._key = TableKey.of(setup)
        self.allowed = setup.allows_help
        self._latest: tuple[Position, Advice] | None = None

    @property
    def advisor(self) -> "Advisor | None":
        """None until the table is ready, and in a game that allows no help."""
        return self._advisors.ready(self._key) if self.allowed else None

    @property
    def percent(self) -> int:
        return self._advisors.percent(self._key)

    def prepare(self) -> None:
        self._advisors.request(self._key)

    def wait(self) -> None:
        if self.allowed:
            self._advisors.wait(self._key)

    def best_box(self, game: Game) -> Box:
        """By the solver if it may speak and is ready, else by points."""
        advice = self.advice(game)
        return best_box(advice) if advice else game.richest_box

    def advice(self, game: Game) -> Advice | None:
        if self.advisor is None or not game.dice:
            return None
        if self._latest is None or self._latest[0] != game.position:
            self._latest = (game.position, self.advisor.advise(game.position))
        return self._latest[1]

    def outlook(self, game: Game) -> float | None:
        """The final score that best play averages for the player to move."""
        if advice := self.advice(game):
            return game.card.total + advice.to_come
        return game.card.total + self.advisor.to_come(game.position) if self.advisor else None
