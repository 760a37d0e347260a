"""The computer's seat in a match."""

from typing import TYPE_CHECKING

from pipparlor_core.game.game import Game
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Computer
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_core.strategy.solver.solutions import PendingSolution, Solutions

if TYPE_CHECKING:
    from pipparlor_core.strategy.rivals.player import RivalPlayer


class Opponent:
    def __init__(self, solutions: Solutions, rules: Rules, computer: Computer) -> None:
        self.computer = computer
        self._pending = PendingSolution(solutions, SolutionKey(rules))
        self._player: RivalPlayer | None = None

    @property
    def is_ready(self) -> bool:
        return self._pending.ready is not None

    @property
    def percent(self) -> int:
        return self._pending.percent

    def step(self, game: Game) -> Game:
        """The game after its next move. It waits for its solution rather than play weaker."""
        from pipparlor_core.strategy.rivals.player import RivalPlayer

        self._player = self._player or RivalPlayer(self._pending.wait(), self.computer)
        return self._player.step(game)
