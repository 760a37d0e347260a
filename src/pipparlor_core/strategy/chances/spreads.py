"""Works out the exact probability of each final score of a scorecard, for a player with only
ordinary rolls.
"""

from collections.abc import Callable

import numpy as np

from pipparlor_core.game.card import Card
from pipparlor_core.strategy.solver.endings import Endings
from pipparlor_core.strategy.solver.lattice import Worths
from pipparlor_core.strategy.solver.outcomes import outcomes_of
from pipparlor_core.strategy.solver.states import states_of

_MOST_STATES_KEPT = 3000


class Spreads:
    """Works out the exact probability of each final total of a scorecard.

    This is only for the last few turns, because the work grows fast with the number of open boxes.
    """

    def __init__(self, turn_endings: Callable[[Card], Endings]) -> None:
        """Set up the calculation for one way of playing.

        `turn_endings` returns the possible results of a card's turn, with their probabilities. After the
        current turn, it must depend only on the filled boxes and the progress towards the bonus.
        """
        self._turn_endings = turn_endings
        self._by_state: dict[int, Worths] = {}

    def of_final_total(self, card: Card) -> Worths:
        """Return the probability of each final total."""
        if len(self._by_state) > _MOST_STATES_KEPT:
            self._by_state.clear()
        to_come, spread = self._to_come(card), np.zeros(card.rules.highest_total + 1)
        spread[card.total : card.total + len(to_come)] = to_come
        return spread

    def _to_come(self, card: Card) -> Worths:
        if card.is_full:
            return np.ones(1)
        found = self._turn_endings(card)
        states = states_of(card.rules).merge_lost_bonuses(found.states)
        spread = np.zeros(card.rules.highest_total + 1)
        for state, first in zip(*np.unique(states, return_index=True), strict=True):
            if state not in self._by_state:
                self._by_state[state] = self._to_come(
                    card.write(*outcomes_of(card.rules).all[found.outcomes[first]])
                )
            here = states == state
            gains, later = np.bincount(found.gains[here], found.chances[here]), self._by_state[state]
            for gain in np.flatnonzero(gains).tolist():
                spread[gain : gain + len(later)] += gains[gain] * later
        return np.trim_zeros(spread, "b")
