"""The ways to end a turn on one scorecard: a box, and the points that go in it."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from pipparlor_core.game.boxes import UPPER_BOXES, UPPER_FACE, Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import FIVE_ALIKE
from pipparlor_core.game.payment import FiveKind, is_joker
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.scoring import joker_tiers
from pipparlor_core.strategy.solver.lattice import ROLL_INDEX, ROLLS, Floats, Indexes, Mask
from pipparlor_core.strategy.solver.states import states_of

MOST_OUTCOMES = len(UPPER_BOXES) * 6 + (len(Box) - len(UPPER_BOXES)) * 27
Plan = tuple[list[tuple[Indexes, Indexes]], Indexes]
"""The rows to compare for each further box, and then the row that each roll ends in."""


class Outcomes:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.states = rules, states_of(rules)
        self.all = [(box, paid) for box in rules.boxes for paid in sorted(rules.possible_points(box))]
        self._index = {outcome: index for index, outcome in enumerate(self.all)}
        self.paid: Indexes = np.array([paid for _, paid in self.all])
        self.box_of: Indexes = np.array([rules.places[box] for box, _ in self.all])
        self.of_roll: Indexes = np.array(
            [[self._index[box, rules.points(box, roll)] for roll in ROLLS] for box in rules.boxes]
        )
        """For each box and roll, jokers aside."""
        # How a write changes a state: the bits added to its row, and its upper points.
        steps = [(self.states.row_bits(box, paid), paid * (box in UPPER_FACE)) for box, paid in self.all]
        distinct = list(dict.fromkeys(steps))
        self.step_of: Indexes = np.array(list(map(distinct.index, steps)))
        self._step_bits, points = (np.array(column)[:, None] for column in zip(*distinct, strict=True))
        self._need_after, bonus = self.states.after_upper(points)
        self._bonus = bonus.astype(np.float32)
        lower = sorted(rules.lower_boxes, key=lambda box: len(rules.possible_points(box)))
        self.plans = [self._plan(boxes) for boxes in (UPPER_BOXES[:3], UPPER_BOXES[3:], lower)]
        self.fives = Fives(self)

    def index(self, box: Box, points: int) -> int:
        return self._index[box, points]

    def successors(self, states: Indexes) -> tuple[Indexes, Floats]:
        """For each step and state, the state that follows, and the bonus: minus infinity for a filled box."""
        rows, needs = np.divmod(states, self.states.needs)
        bonus = np.where(rows & self._step_bits, np.float32(-np.inf), self._bonus.take(needs, axis=1))
        return (rows | self._step_bits) * self.states.needs + self._need_after.take(needs, axis=1), bonus

    def _plan(self, boxes: Sequence[Box]) -> Plan:
        """Many rolls pay alike in a few boxes, so the best of those takes fewer rows than there are rolls."""
        row_of_roll, *others = (self.of_roll[self.rules.places[box]] for box in boxes)
        merges = []
        for outcomes in others:
            pairs, row_of_roll = np.unique(row_of_roll * len(self.all) + outcomes, return_inverse=True)
            merges.append(np.divmod(pairs, len(self.all)))
        return merges, row_of_roll


class Fives:
    """What five alike does once Five of a kind is filled, read from the engine."""

    def __init__(self, outcomes: Outcomes) -> None:
        rules, self._states = outcomes.rules, outcomes.states
        # With Five of a kind open, scratched and made.
        cards = [Card.of(rules, written) for written in ({}, {Box.FIVE_KIND: 0}, {Box.FIVE_KIND: 1})]
        self._extra = np.array([card.next_extra for card in cards])
        self._applies = np.array([is_joker(rules.terms, FIVE_ALIKE[0], card.five_kind) for card in cards]) | (
            self._extra > 0
        )
        self.tiers: dict[int, list[Indexes]] = {
            ROLL_INDEX[dice]: [
                np.array(
                    [outcomes.index(box, rules.payment(box, dice, FiveKind.MADE).points) for box in tier]
                )
                for tier in joker_tiers(rules, dice[0])
            ]
            for dice in FIVE_ALIKE
        }
        """For each such roll, groups of outcomes. It must go in the first that has an open box."""
        self.of_roll, self.tier_of_box = outcomes.of_roll.copy(), np.full(outcomes.of_roll.shape, -1)
        """The same by box and roll. Any other roll has the tier -1."""
        for roll, tiers in self.tiers.items():
            for number, tier in reversed(list(enumerate(tiers))):
                self.of_roll[outcomes.box_of[tier], roll] = tier
                self.tier_of_box[outcomes.box_of[tier], roll] = number

    def on_rows(self, rows: Indexes) -> tuple[Mask, Indexes]:
        """Whether five alike is more than an ordinary roll there, and the extra points that it earns."""
        card = (rows & self._states.five_kind_bit > 0).astype(np.intp) + (rows & self._states.made_bit > 0)
        return self._applies[card], self._extra[card]


outcomes_of = lru_cache(32)(Outcomes)
