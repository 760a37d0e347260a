"""Answers positions from a solved table."""

from typing import Literal

import numpy as np

from pipparlor_core.game.boxes import BOX_INDEX, FIXED_POINTS, Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import FACES, Dice
from pipparlor_core.game.position import Position
from pipparlor_core.game.rules import legal_boxes
from pipparlor_core.strategy.advice import Advice, Option
from pipparlor_core.strategy.lattice import POINTS, ROLL_INDEX, SET_INDEX, with_die
from pipparlor_core.strategy.states import EXTRA_ROLL, NUDGE, plane_of
from pipparlor_core.strategy.turn import Turn, holds_by_rolls_left, holds_of
from pipparlor_core.strategy.value_table import ValueTable, Worths

_PATTERNS = (*FIXED_POINTS, Box.FOUR_KIND)


class Advisor:
    def __init__(self, table: ValueTable) -> None:
        self.table = table
        self._turn: tuple[Card, Turn] | None = None

    def to_come(self, position: Position) -> float:
        if position.dice:
            return self.advise(position).to_come
        return self.table.to_come(position.card, position.boosts)

    def advise(self, position: Position) -> Advice:
        latest = self._turn  # read once: another thread may be asking too
        if latest is None or latest[0] != position.card:
            self._turn = latest = (position.card, Turn(self.table, position.card))
        turn, plane, rolls_left = latest[1], plane_of(position.boosts), position.rolls_left
        roll = tuple(sorted(position.dice))
        worths = turn.boxes(plane)[:, ROLL_INDEX[roll]].tolist()
        legal = legal_boxes(self.table.rules, position.card, roll)
        options = [Option("score", worths[BOX_INDEX[box]], box, points) for box, points in legal.items()]
        if rolls_left:
            options += _holds("keep", roll, turn.holds(plane, rolls_left))
        elif plane & EXTRA_ROLL:
            options += _holds("extra", roll, turn.holds(plane ^ EXTRA_ROLL, 1))
        if plane & NUDGE:
            options += _nudges(roll, turn.rolls(plane ^ NUDGE, rolls_left))
        return Advice(options)

    @staticmethod
    def odds(position: Position, hold: Dice) -> tuple[Box, float] | None:
        """The open pattern that a hold is the best way to, and its chance for a player who chases it."""
        roll, chased = tuple(sorted(position.dice)), []
        for box in _PATTERNS:
            made = (POINTS[BOX_INDEX[box]] > 0).astype(np.float64)
            if hold and position.card[box] is None and not made[ROLL_INDEX[roll]]:
                chances = holds_by_rolls_left(made, max(1, position.rolls_left))
                chance = float(chances[SET_INDEX[hold]])
                if chance > max(chances[SET_INDEX[other]] for other in holds_of(roll)) - 1e-9:
                    chased.append((chance * POINTS[BOX_INDEX[box]].max(), box, chance))
        return max(chased)[1:] if chased else None


def _holds(move: Literal["keep", "extra"], roll: Dice, worths: Worths) -> list[Option]:
    return [Option(move, worths.item(SET_INDEX[hold]), dice=hold) for hold in holds_of(roll)]


def _nudges(roll: Dice, worths: Worths) -> list[Option]:
    options = []
    for old in sorted(set(roll)):
        rest = roll[: roll.index(old)] + roll[roll.index(old) + 1 :]
        for new in FACES:
            if new != old:
                options.append(Option("nudge", worths.item(ROLL_INDEX[with_die(rest, new)]), dice=(old, new)))
    return options
