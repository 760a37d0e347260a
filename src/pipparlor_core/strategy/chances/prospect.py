"""A move's worth, taken apart exactly."""

import numpy as np

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.position import Position
from pipparlor_core.strategy.solver.advice import EQUAL, Option
from pipparlor_core.strategy.solver.endings import Endings
from pipparlor_core.strategy.solver.outcomes import outcomes_of
from pipparlor_core.strategy.solver.rolling import mean_of
from pipparlor_core.strategy.solver.solution import Solution
from pipparlor_core.strategy.solver.states import EXTRA_ROLL, NUDGE, plane_of, states_of


class Prospect:
    def __init__(self, solution: Solution, position: Position, option: Option, endings: Endings) -> None:
        chances, states, planes = endings.chances, endings.states, solution.planes
        card, needs = position.card, states % states_of(solution.rules).needs
        bonus_now = card.rules.terms.bonus * (card.upper_needed > 0) * (needs == 0)
        self._worths = endings.gains + planes[endings.planes, states].astype(np.float64)
        self._chances, self._rules = chances, solution.rules
        self._places = outcomes_of(solution.rules).box_of[endings.outcomes]
        self.to_come = mean_of(self._worths, chances)
        spent = {"extra": EXTRA_ROLL, "nudge": NUDGE}.get(option.move, 0)
        self.boost_chance = mean_of(endings.planes != plane_of(position.boosts) ^ spent, chances)
        """That the rest of the turn spends one."""
        self.points = mean_of(endings.gains - bonus_now, chances)
        """What this turn pays on average, the upper bonus aside."""
        self.bonus_worth = mean_of(bonus_now + planes[0, states] - planes[0, states - needs], chances)
        """The upper bonus if it is earned now, or else the hope of it."""
        self.boosts_worth = mean_of(planes[endings.planes, states] - planes[0, states], chances)
        """What the boosts that are left will add in later turns."""

    def never_below(self, worth: float) -> bool:
        return bool(self._worths.min() >= worth - EQUAL)

    def by_box(self, par: float) -> dict[Box, tuple[float, float]]:
        """How often the turn ends in each, and what those endings add to its worth above `par`."""
        shares, gains = (
            np.bincount(self._places, each, self._rules.turns).tolist()
            for each in (self._chances, self._chances * (self._worths - par))
        )
        return dict(zip(self._rules.boxes, zip(shares, gains, strict=True), strict=True))
