import numpy as np
from numpy.typing import NDArray

from pipparlor_core.game.boxes import BOX_INDEX, BOXES, UPPER_BOXES, Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.position import Boosts
from pipparlor_core.game.rules import extra_bonus, legal_boxes
from pipparlor_core.strategy.solver.lattice import FIVE_ALIKE, POINTS, ROLL_INDEX, Floats, Indexes
from pipparlor_core.strategy.solver.solution_file import NEEDS, ROWS, SolutionKey
from pipparlor_core.strategy.solver.states import after_upper, plane_of, row_bits, row_of, state_of

Worths = NDArray[np.float64]

_ROW_BITS = np.array([[row_bits(box, paid) for paid in POINTS[index]] for index, box in enumerate(BOXES)])
_UPPER_POINTS = POINTS * np.array([[box in UPPER_BOXES] for box in BOXES])


class BoxValues:
    """Every way to end a turn: a row for each box and a column for each roll."""

    def __init__(self, solution: "Solution", card: Card) -> None:
        self._solution = solution
        self.paid: Indexes = POINTS.copy()
        """The points that go in the box."""
        needs, bonus = after_upper(card.upper_needed, _UPPER_POINTS)
        self.next_states: Indexes = (row_of(card) | _ROW_BITS) * NEEDS + needs
        """As places in a plane."""
        self.gain: Worths = bonus + np.array(
            [[0.0 if points is None else -np.inf] for points in card.written]
        )
        """What the total grows by, bonuses included; minus infinity where the box may not be written."""
        if card[Box.FIVE_KIND] is not None:
            for dice in FIVE_ALIKE:
                roll, legal = ROLL_INDEX[dice], legal_boxes(solution.rules, card, dice)
                self.paid[:, roll] = [legal.get(box, 0) for box in BOX_INDEX]
                self.gain[:, roll] += [0 if box in legal else -np.inf for box in BOX_INDEX]
                self.gain[:, roll] += extra_bonus(card, dice)
        self.gain += self.paid

    def future(self, plane: int) -> Worths:
        """What best play averages in the turns that follow."""
        return np.asarray(self._solution.planes[plane].take(self.next_states), np.float64)

    def worths(self, plane: int) -> Worths:
        return self.gain + self.future(plane)


class Solution:
    """What best play still adds, on average, from every state between turns."""

    def __init__(self, key: SolutionKey, values: memoryview) -> None:
        self.rules = key.rules
        self.planes = np.frombuffer(values, "<f4").reshape(key.planes, ROWS * NEEDS)
        self._closed: dict[int, Floats] = {}

    def closed_plane(self, plane: int) -> Floats:
        """A copy with one more place, worth minus infinity, for a filled box to lead to."""
        if plane not in self._closed:
            self._closed[plane] = np.append(self.planes[plane], np.float32(-np.inf))
        return self._closed[plane]

    def to_come(self, card: Card, boosts: Boosts) -> float:
        return float(self.planes[plane_of(boosts), state_of(card)])
