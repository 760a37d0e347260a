"""Works out the exact probability of each box and score in which a turn can end, for a given
way of playing.
"""

from typing import NamedTuple

import numpy as np

from pipparlor_core.game.dice import ROLLS_A_TURN, Dice
from pipparlor_core.game.position import Position
from pipparlor_core.strategy.solver.advice import Option
from pipparlor_core.strategy.solver.lattice import ROLL_INDEX, ROLLS, SET_INDEX, Indexes, Worths
from pipparlor_core.strategy.solver.policy import (
    WRITE,
    BestPolicy,
    Games,
    Policy,
    planes_after,
    steps_of_turn,
)
from pipparlor_core.strategy.solver.rolling import ROLL_CHANCES_BY_SET, chances_after_rolling, nudged
from pipparlor_core.strategy.solver.scorer import Writes
from pipparlor_core.strategy.solver.solution import Solution
from pipparlor_core.strategy.solver.states import EXTRA_ROLL, NUDGE, plane_of, state_of


class Endings(NamedTuple):
    """The possible results of a turn, each a box and a score, with their probabilities.

    They are parallel arrays.
    """

    chances: Worths
    rolls: Indexes
    """The dice that are written, as places in `ROLLS`."""
    outcomes: Indexes
    gains: Indexes
    """The points by which the total grows, including bonuses."""
    states: Indexes
    planes: Indexes

    @classmethod
    def of(cls, chances: Worths, rolls: Indexes, writes: Writes, plane: int) -> "Endings":
        planes = np.full(len(chances), plane)
        return cls(chances, rolls, writes.outcomes, writes.gains.astype(np.intp), writes.states, planes)


def endings_of(policy: Policy, kept: Dice, plane: int, rolls_left: int) -> Endings:
    """Return each box and score in which a turn can end, with its probability, when `policy` chooses the
    moves.

    The dice that aren't `kept` are rolled first, and then `rolls_left` rolls remain.
    """
    reaching, ending = np.zeros((2, plane + 1, len(ROLLS)))
    reaching[plane] = ROLL_CHANCES_BY_SET[SET_INDEX[kept]]
    parts = []
    for each, left in steps_of_turn(plane, rolls_left):
        if not len(rolls := np.flatnonzero(reaching[each])):
            continue
        # With two rolls left, dice are kept only after a nudge, which forfeits first-roll points.
        is_first_roll = policy.scorer.outcomes.rules.pays_first_roll and left == ROLLS_A_TURN - 1 and not kept
        games = Games.of_one_card(rolls, is_first_roll)
        chances, sets = reaching[each, rolls], policy.keep(games, each, left)
        reaching[each], goes_on = 0, sets != WRITE
        if not is_first_roll:
            ending[each, rolls] += chances * ~goes_on
        elif not goes_on.all():
            stopping = games.only(~goes_on)
            parts.append(Endings.of(chances[~goes_on], stopping.rolls, policy.write(stopping, each), each))
        planes = planes_after(sets, each, left)
        for after in set(planes[goes_on].tolist()):
            there = goes_on & (planes == after)
            reaching[after] += chances_after_rolling(sets[there], chances[there])
    parts += [
        Endings.of(chances[rolls], rolls, policy.write(Games.of_one_card(rolls), each), each)
        for each, chances in enumerate(ending)
        if len(rolls := np.flatnonzero(chances))
    ]
    return Endings(*map(np.concatenate, zip(*parts, strict=True)))


def best_endings(solution: Solution, position: Position, option: Option | None) -> Endings:
    """Return the ways in which a turn ends if it is played for the best average after `option`, or from
    its start if that is None.
    """
    policy = BestPolicy(solution, np.array([state_of(position.card)]))
    plane, roll = plane_of(position.boosts), tuple(sorted(position.dice))
    if option is None:
        return endings_of(policy, (), plane, ROLLS_A_TURN - 1)
    if option.box:
        rolls, boxes = np.array([ROLL_INDEX[roll]]), np.array([solution.rules.places[option.box]])
        writes = policy.scorer.writes(rolls, np.array([0]), position.is_first_roll)
        return Endings.of(np.ones(1), rolls, writes.in_boxes(boxes), plane)
    if option.move == "nudge":
        return endings_of(policy, nudged(roll, *option.dice), plane ^ NUDGE, position.rolls_left)
    if option.move == "extra":
        return endings_of(policy, option.dice, plane ^ EXTRA_ROLL, 0)
    return endings_of(policy, option.dice, plane, position.rolls_left - 1)
