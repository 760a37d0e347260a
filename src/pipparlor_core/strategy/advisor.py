"""Answers positions from a solved table."""

from functools import cached_property
from typing import TYPE_CHECKING

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.position import Position
from pipparlor_core.strategy.playbook.rules import PLAYBOOK, Sight
from pipparlor_core.strategy.solver.advice import Advice, PlaybookAdvice
from pipparlor_core.strategy.solver.solution import BoxValues, Solution
from pipparlor_core.strategy.solver.turn import Turn

if TYPE_CHECKING:
    from pipparlor_core.strategy.chances.forecaster import Forecaster


class Advisor:
    def __init__(self, table: Solution) -> None:
        self.table = table
        self._turn: tuple[Card, Turn] | None = None

    @cached_property
    def forecaster(self) -> "Forecaster":
        from pipparlor_core.strategy.chances.forecaster import Forecaster

        return Forecaster(self.table)

    def to_come(self, position: Position) -> float:
        if position.dice:
            return self.advise(position).to_come
        return self.table.to_come(position.card, position.boosts)

    def advise(self, position: Position) -> Advice:
        rules, card = self.table.rules, position.card
        advice = Advice(self.turn(card).options(rules, position))
        rule, choice = PLAYBOOK.choose(Sight(rules, card).see(position.dice, position.rolls_left))
        move = advice.boxes[choice] if isinstance(choice, Box) else advice.keeps[choice]
        advice.playbook = PlaybookAdvice(rule, move)
        return advice

    def turn(self, card: Card) -> Turn:
        latest = self._turn  # read once: another thread may be asking too
        if latest is None or latest[0] != card:
            self._turn = latest = (card, Turn(BoxValues(self.table, card).worths))
        return latest[1]
