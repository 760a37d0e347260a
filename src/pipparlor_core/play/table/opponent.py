"""The computer's seat in a match."""

from typing import TYPE_CHECKING

from pipparlor_core.game.game import Game
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Computer
from pipparlor_core.strategy.pool import AdvisorHandle, AdvisorPool
from pipparlor_core.strategy.solver.solution_file import SolutionKey

if TYPE_CHECKING:
    from pipparlor_core.strategy.rivals.rival import RivalPlayer


class Opponent:
    def __init__(self, advisors: AdvisorPool, rules: Rules, computer: Computer) -> None:
        self.computer = computer
        self._table = AdvisorHandle(advisors, SolutionKey(rules))
        self._player: RivalPlayer | None = None

    @property
    def is_ready(self) -> bool:
        return self._table.ready is not None

    @property
    def percent(self) -> int:
        return self._table.percent

    def step(self, game: Game) -> Game:
        """The game after its next move. It waits for its table rather than play weaker."""
        from pipparlor_core.strategy.rivals.rival import RivalPlayer, take_step

        self._player = self._player or RivalPlayer(self._table.wait().table, self.computer)
        return take_step(game, self._player)
