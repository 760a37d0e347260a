"""Answers positions from a solved table."""

from functools import cached_property
from typing import TYPE_CHECKING

from pipparlor_core.game.card import Card
from pipparlor_core.game.position import Position
from pipparlor_core.strategy.advice import Advice
from pipparlor_core.strategy.turn import Turn
from pipparlor_core.strategy.value_table import BoxValues, ValueTable

if TYPE_CHECKING:
    from pipparlor_core.strategy.forecaster import Forecaster


class Advisor:
    def __init__(self, table: ValueTable) -> None:
        self.table = table
        self._turn: tuple[Card, Turn] | None = None

    @cached_property
    def forecaster(self) -> "Forecaster":
        from pipparlor_core.strategy.forecaster import Forecaster

        return Forecaster(self.table)

    def to_come(self, position: Position) -> float:
        if position.dice:
            return self.advise(position).to_come
        return self.table.to_come(position.card, position.boosts)

    def advise(self, position: Position) -> Advice:
        return Advice(self.turn(position.card).options(self.table.rules, position))

    def turn(self, card: Card) -> Turn:
        latest = self._turn  # read once: another thread may be asking too
        if latest is None or latest[0] != card:
            self._turn = latest = (card, Turn(BoxValues(self.table, card).worths))
        return latest[1]
