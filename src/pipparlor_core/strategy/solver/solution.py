"""Holds a solved scorecard: the average points that best play still scores from every partly filled card."""

from functools import cache, partial

import numpy as np

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.position import Position
from pipparlor_core.strategy.playbook.rules import PLAYBOOK, Sight
from pipparlor_core.strategy.solver.advice import Advice, Option, PlaybookAdvice
from pipparlor_core.strategy.solver.lattice import Floats, Worths
from pipparlor_core.strategy.solver.scorer import state_writes
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_core.strategy.solver.states import plane_of, state_of
from pipparlor_core.strategy.solver.turn import CardTurn


class Solution:
    """A solved scorecard, which gives the exact worth of every move in any position.

    >>> from tempfile import TemporaryDirectory
    >>> from pathlib import Path
    >>> from pipparlor_core.game.rules import Rules
    >>> from pipparlor_core.strategy.solver.solutions import Solutions
    >>> rules = Rules("general")
    >>> with TemporaryDirectory() as folder:
    ...     solution = Solutions(Path(folder)).wait(SolutionKey(rules))
    >>> round(solution.to_come(Position(Card.of(rules), dice=(), rolls_left=3)), 1)
    151.9
    >>> solution.advise(Position(Card.of(rules), dice=(6, 6, 6, 6, 6), rolls_left=0)).best.box
    <Box.FIVE_KIND: 'five-kind'>
    """

    def __init__(self, key: SolutionKey, values: memoryview) -> None:
        self.rules = key.rules
        self.planes: Floats = np.frombuffer(values, "<f4").reshape(key.planes, -1)
        self._latest: tuple[Card, CardTurn] | None = None

    def to_come(self, position: Position) -> float:
        if position.dice:
            return self.advise(position).to_come
        return float(self.planes[plane_of(position.boosts), state_of(position.card)])

    def advise(self, position: Position) -> Advice:
        advice = Advice(self.turn(position.card).options(position), position.card.rules)
        if self.rules.has_playbook:
            rule, choice = PLAYBOOK.choose(Sight(position.card).see(position.dice, position.rolls_left))
            move = advice.boxes[choice] if isinstance(choice, Box) else advice.keeps[choice]
            advice.playbook = PlaybookAdvice(rule, move)
        return advice

    def worths_without_bonus(self, position: Position) -> dict[Option, float]:
        """Return the average points still to come after each move, if the scorecard had no upper bonus."""
        card = position.card
        without = self._turn_from(state_of(card) - card.upper_needed).options(position)
        return dict(zip(self.turn(card).options(position), (each.to_come for each in without), strict=True))

    def turn(self, card: Card) -> CardTurn:
        latest = self._latest  # This is read once, because another thread may replace it.
        if latest is None or latest[0] != card:
            self._latest = latest = card, self._turn_from(state_of(card))
        return latest[1]

    def _turn_from(self, state: int) -> CardTurn:
        writes, planes = cache(partial(state_writes, self.rules, state)), self.planes

        def box_worths(plane: int, is_first_roll: bool) -> Worths:
            _outcomes, gains, states = writes(is_first_roll)
            worths: Worths = gains + planes[plane].take(states)
            return worths

        return CardTurn(box_worths)
