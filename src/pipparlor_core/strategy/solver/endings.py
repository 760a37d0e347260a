"""Where a turn ends when the rest of it is played for the average: exact, from one move on."""

from typing import NamedTuple

import numpy as np

from pipparlor_core.game.boxes import BOX_INDEX
from pipparlor_core.game.dice import ROLLS_A_TURN
from pipparlor_core.game.position import Position
from pipparlor_core.jobs import checkpoint
from pipparlor_core.strategy.solver.advice import EQUAL, Option
from pipparlor_core.strategy.solver.lattice import ROLL_INDEX, ROLLS, SET_INDEX, Floats, Indexes
from pipparlor_core.strategy.solver.solution import BoxValues, Solution, Worths
from pipparlor_core.strategy.solver.states import EXTRA_ROLL, NUDGE, plane_of
from pipparlor_core.strategy.solver.turn import (
    HOLDS,
    NUDGES,
    ROLL_CHANCES_BY_HOLD,
    Turn,
    chances_after_rolling,
    nudged,
)


class Endings(NamedTuple):
    """An entry in each array for each way that the turn can end."""

    chances: Worths
    rolls: Indexes
    boxes: Indexes
    paid: Indexes
    gains: Indexes
    """What the total grows by, bonuses included."""
    states: Indexes
    planes: Indexes


def first_best_rows(worths: Worths | Floats) -> Indexes:
    """For each column, the first row whose worth equals the most."""
    rows: Indexes = (worths >= worths.max(axis=0) - EQUAL).argmax(axis=0)
    return rows


def endings(solution: Solution, position: Position, option: Option | None) -> Endings:
    """With no option, from before the first roll."""
    values = BoxValues(solution, position.card)
    flow, plane, roll = _Flow(Turn(values.worths)), plane_of(position.boosts), tuple(sorted(position.dice))
    if option is None:
        flow.play(ROLL_CHANCES_BY_HOLD[SET_INDEX[()]], plane, ROLLS_A_TURN - 1)
    elif option.box:
        flow.ended[plane, BOX_INDEX[option.box], ROLL_INDEX[roll]] = 1
    elif option.move == "nudge":
        certain = np.zeros(len(ROLLS))
        certain[ROLL_INDEX[nudged(roll, *option.dice)]] = 1
        flow.play(certain, plane ^ NUDGE, position.rolls_left)
    elif option.move == "extra":
        flow.play(ROLL_CHANCES_BY_HOLD[SET_INDEX[option.dice]], plane ^ EXTRA_ROLL, 0)
    else:
        flow.play(ROLL_CHANCES_BY_HOLD[SET_INDEX[option.dice]], plane, position.rolls_left - 1)
    planes, boxes, rolls = np.nonzero(flow.ended[: plane + 1])
    gains, cells = values.gain[boxes, rolls].astype(np.intp), (boxes, rolls)
    return Endings(
        flow.ended[planes, boxes, rolls],
        rolls,
        boxes,
        values.paid[cells],
        gains,
        values.next_states[cells],
        planes,
    )


class _Flow:
    """Passes probability forward through a turn's best moves."""

    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self.ended = np.zeros((1 + (EXTRA_ROLL | NUDGE), len(BOX_INDEX), len(ROLLS)))

    def play(self, chances: Worths, plane: int, rolls_left: int) -> None:
        checkpoint()
        turn, rolls = self._turn, np.flatnonzero(chances)
        good = turn.rolls(plane, rolls_left)[rolls] - EQUAL
        boxes = turn.boxes(plane)[:, rolls]
        stop = boxes.max(axis=0) >= good
        self.ended[plane, first_best_rows(boxes)[stop], rolls[stop]] += chances[rolls[stop]]
        rolls, good = rolls[~stop], good[~stop]
        if len(rolls) and (rolls_left or plane & EXTRA_ROLL):
            after = plane if rolls_left else plane ^ EXTRA_ROLL
            worths = turn.holds(after, max(1, rolls_left))[HOLDS[:, rolls]]
            # With a roll left, no nudge is better than holding the other four dice.
            roll_on = (worths.max(axis=0) >= good) | bool(rolls_left or not plane & NUDGE)
            holds = HOLDS[first_best_rows(worths), rolls]
            self.play(chances_after_rolling(holds, chances[rolls] * roll_on), after, max(0, rolls_left - 1))
            rolls = rolls[~roll_on]
        if len(rolls):
            best = first_best_rows(turn.rolls(plane ^ NUDGE, 0)[NUDGES[:, rolls]])
            self.play(
                np.bincount(NUDGES[best, rolls], chances[rolls], len(ROLLS)).astype(np.float64),
                plane ^ NUDGE,
                0,
            )
