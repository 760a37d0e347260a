"""Makes a computer rival's moves in a match."""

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
        self.solution = PendingSolution(solutions, SolutionKey(rules))
        self._player: RivalPlayer | None = None

    def step(self, game: Game) -> Game:
        """Return the game after the rival's next move. This waits for the solver if it isn't ready."""
        from pipparlor_core.strategy.rivals.player import RivalPlayer

        self._player = self._player or RivalPlayer(self.solution.wait(), self.computer)
        return self._player.step(game)
