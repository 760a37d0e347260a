"""The ways to end a turn: a box, and the points that go in it."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from pipparlor_core.game.boxes import BOX_INDEX, BOXES, UPPER_FACE, Box, points, possible_points
from pipparlor_core.game.card import Card
from pipparlor_core.game.rules import Rules, extra_bonus, is_joker, joker_tiers
from pipparlor_core.strategy.solver.lattice import FIVE_ALIKE, POINTS, ROLL_INDEX, Floats, Indexes
from pipparlor_core.strategy.solver.solution_file import NEEDS
from pipparlor_core.strategy.solver.states import FIFTY_BIT, FIVE_KIND_BIT, after_upper, row_bits

OUTCOMES = [(box, paid) for box in BOXES for paid in sorted(possible_points(box))]
_INDEX = {outcome: index for index, outcome in enumerate(OUTCOMES)}
PAID: Indexes = np.array([paid for _, paid in OUTCOMES])
BOX_OF_OUTCOME: Indexes = np.array([BOX_INDEX[box] for box, _ in OUTCOMES])
OUTCOME_OF: Indexes = np.array([[_INDEX[box, paid] for paid in POINTS[BOX_INDEX[box]]] for box in BOXES])
"""For each box and roll, jokers aside."""


def _step(box: Box, paid: int) -> tuple[int, int]:
    """How a write changes a state: the bits added to its row, and its upper points."""
    return row_bits(box, paid), paid if box in UPPER_FACE else 0


_STEPS = list(dict.fromkeys(_step(*outcome) for outcome in OUTCOMES))
STEP_OF_OUTCOME: Indexes = np.array([_STEPS.index(_step(*outcome)) for outcome in OUTCOMES])
_STEP_BITS, _STEP_POINTS = (np.array(column)[:, None] for column in zip(*_STEPS, strict=True))
_NEED_AFTER, _BONUS = after_upper(np.arange(NEEDS), _STEP_POINTS)
_BONUS_EARNED = _BONUS.astype(np.float32)


def successors(states: Indexes) -> tuple[Indexes, Floats]:
    """For each step and state, the state that follows, and the bonus: minus infinity for a filled box."""
    rows, needs = np.divmod(states, NEEDS)
    bonus = np.where(rows & _STEP_BITS, np.float32(-np.inf), _BONUS_EARNED.take(needs, axis=1))
    return (rows | _STEP_BITS) * NEEDS + _NEED_AFTER.take(needs, axis=1), bonus


class Jokers:
    """What five alike does under one rule set, read from the engine."""

    def __init__(self, rules: Rules) -> None:
        # With Five of a kind open, scratched and made.
        cards = [
            Card(),
            *(Card().write(Box.FIVE_KIND, paid) for paid in sorted(possible_points(Box.FIVE_KIND))),
        ]
        self._applies = np.array([is_joker(rules, card, FIVE_ALIKE[0]) for card in cards])
        self._extra = np.array([extra_bonus(card, FIVE_ALIKE[0]) for card in cards])
        self.tiers: dict[int, list[Indexes]] = {
            ROLL_INDEX[dice]: [
                np.array([_INDEX[box, points(box, dice, joker=True)] for box in tier])
                for tier in joker_tiers(rules, dice[0])
            ]
            for dice in FIVE_ALIKE
        }
        """For each such roll, groups of outcomes. It must go in the first that has an open box."""
        self.outcome_of, self.tier_of_box = OUTCOME_OF.copy(), np.full(OUTCOME_OF.shape, -1)
        """The same by box and roll. Any other roll has the tier -1."""
        for roll, tiers in self.tiers.items():
            for number, tier in reversed(list(enumerate(tiers))):
                self.outcome_of[BOX_OF_OUTCOME[tier], roll] = tier
                self.tier_of_box[BOX_OF_OUTCOME[tier], roll] = number

    def on_rows(self, rows: Indexes) -> tuple[NDArray[np.bool_], Indexes]:
        """Whether five alike is a joker there, and the extra points that it earns."""
        card = (rows & FIVE_KIND_BIT > 0).astype(np.intp) + (rows & FIFTY_BIT > 0)
        return self._applies[card], self._extra[card]


jokers_of = cache(Jokers)
