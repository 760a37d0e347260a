"""Works out the exact probability that a turn ends in each box after a move, for the coach's explanations."""

from collections.abc import Callable

import numpy as np

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.dice import Dice
from pipparlor_core.game.position import Position
from pipparlor_core.strategy.solver.advice import EQUAL, Option
from pipparlor_core.strategy.solver.endings import best_endings
from pipparlor_core.strategy.solver.lattice import ROLLS, Mask
from pipparlor_core.strategy.solver.outcomes import outcomes_of
from pipparlor_core.strategy.solver.rolling import mean_of
from pipparlor_core.strategy.solver.solution import Solution
from pipparlor_core.strategy.solver.states import EXTRA_ROLL, NUDGE, plane_of, states_of


class Prospect:
    """The probabilities of how the current turn ends after one move, assuming best play for the
    rest of it.
    """

    def __init__(self, solution: Solution, position: Position, option: Option) -> None:
        endings, card, outcomes = (
            best_endings(solution, position, option),
            position.card,
            outcomes_of(solution.rules),
        )
        wins_bonus = (card.upper_needed > 0) & (endings.states % states_of(card.rules).needs == 0)
        self._chances, self._rolls, self._rules = endings.chances, endings.rolls, card.rules
        self._worths = endings.gains + solution.planes[endings.planes, endings.states].astype(np.float64)
        self._places, self._paid = outcomes.box_of[endings.outcomes], outcomes.paid[endings.outcomes]
        spent = {"extra": EXTRA_ROLL, "nudge": NUDGE}.get(option.move, 0)
        self.to_come = mean_of(self._worths, self._chances)
        self.boost_chance = mean_of(endings.planes != plane_of(position.boosts) ^ spent, self._chances)
        """The probability that the rest of this turn uses a boost."""
        self.points = mean_of(endings.gains - card.rules.terms.bonus * wins_bonus, self._chances)
        """The points that this turn pays on average, not counting the upper bonus."""

    def is_never_below(self, worth: float) -> bool:
        return bool(self._worths.min() >= worth - EQUAL)

    def chance_of_box(self, box: Box) -> float:
        """Return the probability that the turn ends in this box."""
        return mean_of(self._places == self._rules.places[box], self._chances)

    def chance_of_points_in(self, box: Box) -> float:
        """Return the probability that the turn ends in this box with more than 0."""
        return mean_of((self._places == self._rules.places[box]) & (self._paid > 0), self._chances)

    def gain_from_box(self, box: Box, baseline: float) -> float:
        """Return how many points of a move's average come from the turns that end by writing this box.

        Each such turn adds its value above `baseline`, times its probability.
        """
        return self._gain_from(self._places == self._rules.places[box], baseline)

    def gain_from_dice(self, is_wanted: Callable[[Dice], bool], baseline: float) -> float:
        """Return how many points of a move's average come from the turns whose final dice pass `is_wanted`.

        Each such turn adds its value above `baseline`, times its probability.
        """
        return self._gain_from(np.array([is_wanted(ROLLS[roll]) for roll in self._rolls]), baseline)

    def _gain_from(self, endings: Mask, baseline: float) -> float:
        return mean_of((self._worths - baseline) * endings, self._chances)
