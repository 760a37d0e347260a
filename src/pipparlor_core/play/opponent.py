"""The computer's seat in a match."""

from typing import TYPE_CHECKING

from pipparlor_core.game.game import Game
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Computer
from pipparlor_core.strategy.supply import Supply
from pipparlor_core.strategy.table_file import TableKey

if TYPE_CHECKING:
    from pipparlor_core.strategy.rival import Mind


class Opponent:
    def __init__(self, supply: Supply, rules: Rules, computer: Computer) -> None:
        self.computer = computer
        self._supply, self._key = supply, TableKey(rules)
        self._mind: Mind | None = None

    @property
    def is_ready(self) -> bool:
        return self._supply.ready(self._key) is not None

    @property
    def percent(self) -> int:
        return self._supply.percent(self._key)

    def step(self, game: Game) -> Game:
        """The game after its next move. It waits for its table rather than play weaker."""
        from pipparlor_core.strategy.rival import Mind, take_step

        self._mind = self._mind or Mind(self._supply.wait(self._key).table, self.computer)
        return take_step(game, self._mind)
