"""Answers positions from a solved table."""

import numpy as np

from pipparlor_core.game.boxes import BOX_INDEX, FIXED_POINTS, Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import Dice
from pipparlor_core.game.position import Position
from pipparlor_core.strategy.advice import Advice
from pipparlor_core.strategy.lattice import POINTS, ROLL_INDEX, SET_INDEX
from pipparlor_core.strategy.turn import Turn, holds_by_rolls_left, holds_of
from pipparlor_core.strategy.value_table import BoxValues, ValueTable

_PATTERNS = (*FIXED_POINTS, Box.FOUR_KIND)


class Advisor:
    def __init__(self, table: ValueTable) -> None:
        self.table = table
        self._turn: tuple[Card, Turn] | None = None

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

    @staticmethod
    def odds(position: Position, hold: Dice) -> tuple[Box, float] | None:
        """The open pattern that a hold is the best way to, and its chance for a player who chases it."""
        roll, chased = tuple(sorted(position.dice)), []
        for box in _PATTERNS:
            made = (POINTS[BOX_INDEX[box]] > 0).astype(np.float64)
            if hold and position.card[box] is None and not made[ROLL_INDEX[roll]]:
                chances = holds_by_rolls_left(made, max(1, position.rolls_left))
                chance = float(chances[SET_INDEX[hold]])
                if chance > max(chances[SET_INDEX[other]] for other in holds_of(roll)) - 1e-9:
                    chased.append((chance * POINTS[BOX_INDEX[box]].max(), box, chance))
        return max(chased)[1:] if chased else None
