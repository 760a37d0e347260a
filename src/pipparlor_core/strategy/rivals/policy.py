"""Chooses a rival's moves, for many games at once.

It starts from the solver's exact values, and distorts them by the rival's `Temper`, which sets its habits and
how much it errs.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from pipparlor_core.game.boxes import UPPER_BOXES, UPPER_FACE, Box
from pipparlor_core.game.card import PAR_COUNT, Card
from pipparlor_core.game.dice import Dice
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Computer
from pipparlor_core.strategy.solver.advice import EQUAL
from pipparlor_core.strategy.solver.lattice import (
    HOLD_COUNT,
    IS_FIVE_ALIKE,
    ROLLS,
    SET_INDEX,
    SETS,
    Indexes,
    Mask,
    Worths,
)
from pipparlor_core.strategy.solver.outcomes import outcomes_of
from pipparlor_core.strategy.solver.policy import WRITE, Games, Policy, first_best_rows
from pipparlor_core.strategy.solver.rolling import HOLDS, holds_of
from pipparlor_core.strategy.solver.scorer import Scorer, Writes
from pipparlor_core.strategy.solver.solution import Solution
from pipparlor_core.strategy.solver.turn import Turn


class Temper(NamedTuple):
    foresight: float
    """How much the later turns count. With 0 the rival grabs points, and with 1 it judges exactly."""
    blur: float
    """How far the rival may overrate a hold, as a share of what the best hold gains over holding nothing."""
    haste: float
    """The points that the rival will give up in order to write a paying box now and not roll again."""
    taste: float
    """The points that the rival adds to a favourite box that is made, and takes from one that is not."""


FAVOURITES = {
    Rival.NOVA: (),
    Rival.PIXEL: UPPER_BOXES,
    Rival.MAKO: (Box.FIVE_KIND,),
    Rival.VEGA: (Box.LARGE_STRAIGHT,),
}
TEMPERS = {
    (Rival.NOVA, Level.EASY): Temper(0, 3.5, 6, 0),
    (Rival.NOVA, Level.NORMAL): Temper(0.6, 1.4, 2, 0),
    (Rival.NOVA, Level.HARD): Temper(1, 0, 0, 0),
    (Rival.PIXEL, Level.EASY): Temper(0, 5, 6, 12),
    (Rival.PIXEL, Level.NORMAL): Temper(0.6, 1.45, 2, 6),
    (Rival.PIXEL, Level.HARD): Temper(1, 0, 0, 4.5),
    (Rival.MAKO, Level.EASY): Temper(0, 3.5, 6, 60),
    (Rival.MAKO, Level.NORMAL): Temper(0.6, 1.3, 2, 30),
    (Rival.MAKO, Level.HARD): Temper(1, 0, 0, 12),
    (Rival.VEGA, Level.EASY): Temper(0, 3.5, 6, 25),
    (Rival.VEGA, Level.NORMAL): Temper(0.6, 1.3, 2, 20),
    (Rival.VEGA, Level.HARD): Temper(1, 0, 0, 16),
}

_USUAL_BY_DICE, _STEP_TO_NORMAL = 3 / 7, 2.0
_BLUR_WITHOUT_BONUS = {Level.EASY: (1.1, 0.75), Level.NORMAL: (1.38, 0.12)}
"""Factors for a level's `blur`, how far it overrates holds, on a scorecard with no upper bonus.

The factor is the first number, plus the second for each box fewer than _SHORT_CARD.
"""
_SHORT_CARD = 11
_HARD_TASTE_WITHOUT_BONUS = 0.7
"""The factor for a Hard rival's `taste`, its bias for favourite boxes, on a card with no upper bonus.

Totals are lower there, so the full bias would cost too much.
"""
_NEVER_BROKEN = (Box.FIVE_KIND, Box.LARGE_STRAIGHT)
_WORTH_GRABBING = 12
_ROUNDING = 1e-9
"""This tolerance stops a hold that is worth the same as holding nothing from being rounded below it."""


def _temper(rules: Rules, computer: Computer) -> Temper:
    """Return the settings that decide how much a rival errs on this scorecard.

    They are tuned so that each level averages the same percentage of perfect play on every scorecard.
    """
    temper = TEMPERS[computer.rival, computer.level]
    if computer.level is Level.EASY:
        temper = _eased_for_sums(rules, temper, TEMPERS[computer.rival, Level.NORMAL])
    if rules.terms.bonus:
        return temper
    if computer.level is Level.HARD:
        return temper._replace(taste=temper.taste * _HARD_TASTE_WITHOUT_BONUS)
    # Short sight costs little with no bonus to miss, and less on a short card, so holds are misjudged more.
    usual, for_each_box_fewer = _BLUR_WITHOUT_BONUS[computer.level]
    return temper._replace(
        blur=temper.blur * (usual + for_each_box_fewer * max(0, _SHORT_CARD - rules.turns))
    )


def _eased_for_sums(rules: Rules, easy: Temper, normal: Temper) -> Temper:
    """Make an Easy rival err less on a scorecard where many boxes pay the sum of their dice.

    Easy grabs points at once, which would cost too much on such a card, so its settings are moved towards
    Normal's.
    """
    by_dice = sum(bool(pay.dice) for pay in rules.pays.values()) / len(rules.pays)
    step = min(0.5, _STEP_TO_NORMAL * (by_dice - _USUAL_BY_DICE))
    if step <= 0:
        return easy
    return Temper(*(own + step * (other - own) for own, other in zip(easy, normal, strict=True)))


def _has_a_plan(hold: Dice) -> bool:
    """Return whether a person might hold these dice, because they are alike, two pairs, or part of a
    straight.
    """
    faces = set(hold)
    if len(faces) == len(hold) > 1:
        return hold[-1] - hold[0] <= len(hold)
    return len(faces) <= 1 or all(hold.count(face) == 2 for face in faces)


_IS_PADDING = np.arange(len(HOLDS))[:, None] >= [len(holds_of(roll)) for roll in ROLLS]
_HAS_A_PLAN = np.array([_has_a_plan(hold) for hold in SETS[:HOLD_COUNT]])[HOLDS] & ~_IS_PADDING


RandomErrors = Callable[[Games, int, Indexes], Worths]
"""A source of a rival's random errors.

Given some games, the rolls left and a count for each game, it returns that many numbers from 0 to 1.
"""


def own_random_errors(rival: Rival, cards: Sequence[Card]) -> RandomErrors:
    """Return the random errors in a rival's judgement.

    They are seeded by its card and dice, so that the same position always gives the same move.
    """

    def draw(games: Games, rolls_left: int, counts: Indexes) -> Worths:
        whims: list[float] = []
        for number, roll, count in zip(
            games.numbers.tolist(), games.rolls.tolist(), counts.tolist(), strict=True
        ):
            whim = Random(f"{rival} {(cards[number].written, ROLLS[roll], rolls_left)}").random
            whims += [whim() for _ in range(count)]
        return np.array(whims)

    return draw


@lru_cache(64)
def _taste_by_outcome(rules: Rules, computer: Computer) -> Worths:
    """Return how much a rival overvalues each box and score, because of its taste for certain boxes.

    A favourite box is overvalued when it scores well, and undervalued when it would be wasted.
    """
    taste, favourites = _temper(rules, computer).taste, FAVOURITES[computer.rival]
    return np.array(
        [
            taste * (box in favourites) * (1 if paid >= (PAR_COUNT * UPPER_FACE.get(box, 0) or 1) else -1)
            for box, paid in outcomes_of(rules).all
        ]
    )


class RivalPolicy(Policy):
    """Chooses a rival's holds and boxes in many simulated games at once.

    A rival has no extra roll or nudge, so `plane`, which says which of those are left, is always 0.
    """

    def __init__(self, solution: Solution, computer: Computer, whims: RandomErrors, states: Indexes) -> None:
        self._temper = temper = _temper(solution.rules, computer)
        self._whims, self._future = whims, solution.planes[0]
        self.scorer = scorer = Scorer(solution.rules, states)
        rules, outcomes, self._paid = solution.rules, scorer.outcomes, scorer.outcomes.paid
        self._taste_by_outcome = _taste_by_outcome(rules, computer)
        self._size = np.array([max(rules.possible_points(box)) for box in rules.boxes])
        # Perfect play needs no habit, and on some cards it would be a bad one.
        kept = [] if temper == TEMPERS[Rival.NOVA, Level.HARD] else _NEVER_BROKEN
        self._never_broken = [rules.places[box] for box in kept if box in rules.places]
        self._makes_those = outcomes.paid[outcomes.later_roll.ordinary[self._never_broken]] > 0
        felt = scorer.worths(temper.foresight * self._future.take(scorer.successors).astype(np.float64))
        felt += self._taste_by_outcome[:, None]
        self._felt, self._turn = felt, Turn(lambda plane: scorer.best(felt))

    def keep(self, games: Games, plane: int, rolls_left: int) -> Indexes:
        columns, rolls = games.columns, games.rolls
        if not rolls_left:
            return np.full(len(rolls), WRITE)
        holds, by_hold = HOLDS.take(rolls, axis=1), self._turn.holds(0, rolls_left)
        worths = by_hold.take(holds * by_hold.shape[1] + columns)
        writes = self.scorer.writes(rolls, columns, games.is_first_roll)
        written = (
            self.scorer.best(self._felt, is_first_roll=True) if games.is_first_roll else self._turn.written(0)
        )
        most, felt = worths.max(axis=0), written[rolls, columns]
        if haste := self._temper.haste:
            felt += haste * (self._paid[writes.in_boxes(self._pick_box(writes)).outcomes] >= _WORTH_GRABBING)
        rolling = (felt < most - EQUAL) & ~self._is_sure(writes, games)
        if blur := self._temper.blur:
            # It overrates holds at random, but only those that have a plan and beat holding nothing.
            nothing_held = by_hold[SET_INDEX[()], columns]
            overrated = _HAS_A_PLAN[:, rolls] & (worths >= nothing_held - _ROUNDING) & rolling
            drawn = np.zeros(worths.shape[::-1])
            drawn[overrated.T] = self._whims(games.only(rolling), rolls_left, overrated.sum(axis=0)[rolling])
            worths += blur * (most - nothing_held) * drawn.T
        return np.where(rolling, holds[first_best_rows(worths), np.arange(len(rolls))], WRITE)

    def write(self, games: Games, plane: int) -> Writes:
        writes = self.scorer.writes(games.rolls, games.columns, games.is_first_roll)
        truly_best = first_best_rows(writes.gains + self._future.take(writes.states))
        return writes.in_boxes(np.where(self._is_sure(writes, games), truly_best, self._pick_box(writes)))

    def luck(self, games: Games, holds: Indexes, rolls_left: int) -> Worths:
        """Return how many points luckier than average each game's roll was, as the rival values it.

        This is used to reduce the noise of simulations.
        """
        ahead, columns = min(1, rolls_left), games.columns
        luck: Worths = self._turn.rolls(0, ahead)[games.rolls, columns]
        luck -= self._turn.holds(0, ahead + 1)[holds, columns]
        return luck

    def _is_sure(self, writes: Writes, games: Games) -> Mask:
        """Return which simulated games have dice so good that even the weakest rival makes no mistake."""
        made = self._makes_those[:, games.rolls] & (writes.gains[self._never_broken] > -np.inf)
        pays_again = self.scorer.extra[games.columns] > 0
        if (again := self.scorer.outcomes.rules.places.get(Box.FIVE_AGAIN)) is not None:
            pays_again |= writes.gains[again] > 0
        sure: Mask = made.any(axis=0) | (IS_FIVE_ALIKE[games.rolls] & pays_again)
        return sure

    def _pick_box(self, writes: Writes) -> Indexes:
        future = self._future.take(writes.states).astype(np.float64)
        picks = first_best_rows(
            writes.gains + self._temper.foresight * future + self._taste_by_outcome[writes.outcomes]
        )
        # Even the weakest rival doesn't scratch a big box when a smaller one truly does as well.
        no_bigger = (self._size[:, None] < self._size[picks]) | (np.arange(len(self._size))[:, None] == picks)
        scratches = first_best_rows(np.where(no_bigger, writes.gains + future, -np.inf))
        return np.where(self._paid[writes.in_boxes(picks).outcomes] > 0, picks, scratches)
