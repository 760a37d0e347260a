"""The ways to end a turn on one scorecard. An outcome is a box together with the points that go in it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pipparlor_core.game.boxes import UPPER_BOXES, UPPER_FACE, Box
from pipparlor_core.game.dice import FIVE_ALIKE, Dice
from pipparlor_core.game.payment import FiveKind, is_joker
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.scoring import joker_tiers
from pipparlor_core.strategy.solver.lattice import ROLL_INDEX, ROLLS, Floats, Indexes
from pipparlor_core.strategy.solver.states import states_of

Plan = tuple[list[tuple[Indexes, Indexes]], Indexes]
"""Precomputed array indexes for finding each roll's best among some boxes.

The list has the pairs of rows to compare as each further box is added. The array has each roll's row in the
final result.
"""


class Tier(NamedTuple):
    """One group of boxes that a joker (a repeated five alike) may use, each with its score.

    They are split by whether they also earn the bonus for the repeat. A joker must use the first group that
    has an open box.
    """

    earning: Indexes
    not_earning: Indexes


class Outcomes:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.states = rules, states_of(rules)
        self.all = [(box, paid) for box in rules.boxes for paid in sorted(rules.possible_points(box))]
        self._index = {outcome: index for index, outcome in enumerate(self.all)}
        self.paid: Indexes = np.array([paid for _, paid in self.all])
        self.box_of: Indexes = np.array([rules.places[box] for box, _ in self.all])
        # A step is how a write changes a state: the bits added to its row, and its upper points.
        steps = [
            (
                self.states.row_bits(box, paid),
                (paid if box in UPPER_FACE else 0),
                self.states.bits_before(box),
            )
            for box, paid in self.all
        ]
        distinct = list(dict.fromkeys(steps))
        self.step_of: Indexes = np.array(list(map(distinct.index, steps)))
        self._step_bits, points, self._bits_before = (
            np.array(column)[:, None] for column in zip(*distinct, strict=True)
        )
        self._need_after, bonus = self.states.after_upper(points)
        self._bonus = bonus.astype(np.float32)
        self.later_roll = RollOutcomes(self, is_first_roll=False)
        self.first_roll = RollOutcomes(self, is_first_roll=True) if rules.pays_first_roll else self.later_roll

    def index(self, box: Box, points: int) -> int:
        return self._index[box, points]

    def successors(self, states: Indexes) -> tuple[Indexes, Floats]:
        """Return, for each way of filling a box on each of these scorecards, the next state and any upper
        bonus earned.

        Both arrays have a column for each of `states`. A bonus of minus infinity marks a box that may not be
        written.
        """
        rows, needs = np.divmod(states, self.states.needs)
        is_barred = rows & self._step_bits
        if self.rules.terms.in_order:
            is_barred |= ~rows & self._bits_before
        bonus = np.where(is_barred, np.float32(-np.inf), self._bonus.take(needs, axis=1))
        return (rows | self._step_bits) * self.states.needs + self._need_after.take(needs, axis=1), bonus


class RollOutcomes:
    """Lookup tables of what every roll scores in every box, either on a turn's first roll or on
    a later one.
    """

    def __init__(self, outcomes: Outcomes, *, is_first_roll: bool) -> None:
        rules = outcomes.rules
        self._outcomes, self._is_first_roll = outcomes, is_first_roll
        self.ordinary: Indexes = np.array(
            [[self._outcome(box, roll, FiveKind.OPEN) for roll in ROLLS] for box in rules.boxes]
        )
        """The index of the outcome (a box and its points) for each box and roll.

        It applies while Five of a kind is open.
        """
        lower = sorted(rules.lower_boxes, key=lambda box: len(rules.possible_points(box)))
        self.plans = [self._plan(boxes) for boxes in (UPPER_BOXES[:3], UPPER_BOXES[3:], lower)]
        self.outcome = np.repeat(self.ordinary[:, None], len(FiveKind), axis=1)
        self.extra, self.tier = np.zeros((2, *self.outcome.shape), np.intp)
        """The points for an extra five, and the box's priority under the joker rule, for each write.

        Like `outcome`, both are indexed by box, FiveKind and roll. A roll must go in the lowest tier that has
        an open box.
        """
        self.five_alike: dict[FiveKind, dict[int, list[Tier]]] = {}
        """Where each roll of five alike may be written, as groups of outcomes in order of priority.

        It is keyed by what Five of a kind holds, and then by roll. It has no entry where such a roll is
        ordinary.
        """
        for five_kind in FiveKind:
            for dice in FIVE_ALIKE:
                self._enter_five_alike(dice, five_kind)
            is_ordinary = np.array_equal(self.outcome[:, five_kind], self.ordinary)
            if not is_ordinary or self.extra[:, five_kind].any() or self.tier[:, five_kind].any():
                rolls = (ROLL_INDEX[dice] for dice in FIVE_ALIKE)
                self.five_alike[five_kind] = {roll: self._tiers(five_kind, roll) for roll in rolls}

    def _outcome(self, box: Box, dice: Dice, five_kind: FiveKind) -> int:
        points = self._outcomes.rules.payment(box, dice, five_kind, self._is_first_roll).points
        return self._outcomes.index(box, points)

    def _enter_five_alike(self, dice: Dice, five_kind: FiveKind) -> None:
        rules = self._outcomes.rules
        tiers = joker_tiers(rules, dice[0]) if is_joker(rules.terms, dice, five_kind) else (rules.boxes,)
        for box, place in rules.places.items():
            cell = place, five_kind, ROLL_INDEX[dice]
            self.outcome[cell] = self._outcome(box, dice, five_kind)
            self.extra[cell] = rules.payment(box, dice, five_kind).extra
            self.tier[cell] = next(number for number, tier in enumerate(tiers) if box in tier)

    def _tiers(self, five_kind: FiveKind, roll: int) -> list[Tier]:
        outcomes, extras, tiers = (each[:, five_kind, roll] for each in (self.outcome, self.extra, self.tier))
        return [
            Tier(outcomes[(tiers == tier) & (extras > 0)], outcomes[(tiers == tier) & (extras == 0)])
            for tier in range(tiers.max() + 1)
        ]

    def _plan(self, boxes: Sequence[Box]) -> Plan:
        """Precompute a quick way to find, for every roll, the best of these boxes.

        Rolls that score the same in all of them are handled together, which saves work when solving.
        """
        count = len(self._outcomes.all)
        row_of_roll, *others = (self.ordinary[self._outcomes.rules.places[box]] for box in boxes)
        merges = []
        for outcomes in others:
            pairs, row_of_roll = np.unique(row_of_roll * count + outcomes, return_inverse=True)
            merges.append(np.divmod(pairs, count))
        return merges, row_of_roll


outcomes_of = lru_cache(32)(Outcomes)
