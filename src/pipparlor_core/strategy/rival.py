"""How a rival decides: the solver's own turn, seen through a few numbers."""

from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from pipparlor_core.game.boxes import BOX_INDEX, BOXES, UPPER_BOXES, Box, possible_points
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import Dice
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Write
from pipparlor_core.game.parsing import positions_of
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import extra_bonus
from pipparlor_core.game.setup import Computer
from pipparlor_core.strategy.advice import EQUAL, first_best
from pipparlor_core.strategy.lattice import MADE_AT, POINTS, ROLL_INDEX, SET_INDEX
from pipparlor_core.strategy.turn import hold_worths, holds_of, with_a_roll
from pipparlor_core.strategy.value_table import BoxValues, ValueTable


class Temper(NamedTuple):
    foresight: float
    """How much of the turns to come it weighs: 0 grabs points, 1 is exact."""
    blur: float
    """How far it may misjudge a hold, as a share of what the best hold gains over holding nothing."""
    haste: float
    """Points that it will forgo to write a paying box now and not roll again."""
    taste: float
    """Points that it adds to a favourite box that is made, and takes from one that is not."""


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

_NEVER_BROKEN = (Box.FIVE_KIND, Box.LARGE_STRAIGHT)
_WORTH_GRABBING = 12
_SIZE = [max(possible_points(box)) for box in BOXES]


class RivalPolicy:
    """Sees its own card, dice and rolls left, and nothing else. The same sight gives the same choice."""

    def __init__(self, table: ValueTable, computer: Computer) -> None:
        self._table, self._computer = table, computer
        self._temper = TEMPERS[computer.rival, computer.level]
        self._tastes = np.array([[self._temper.taste * (box in FAVOURITES[computer.rival])] for box in BOXES])
        self._card: Card | None = None

    def choose(self, card: Card, dice: Dice, rolls_left: int) -> Box | Dice:
        """A box to write, or the faces to hold."""
        if card != self._card:
            self._weigh_card(card)
        roll = tuple(sorted(dice))
        column = ROLL_INDEX[roll]
        made = any(card[box] is None and POINTS[BOX_INDEX[box], column] for box in _NEVER_BROKEN)
        if made or extra_bonus(card, roll):
            return BOXES[first_best(self._true[:, column].tolist())]
        box = self._pick_box(column)
        if not rolls_left:
            return box
        holds = holds_of(roll)
        worths = [self._holds[rolls_left].item(SET_INDEX[hold]) for hold in holds]
        haste = self._temper.haste if self._paid[BOX_INDEX[box], column] >= _WORTH_GRABBING else 0
        if self._felt[:, column].max() + haste >= max(worths) - EQUAL:
            return box
        return holds[first_best(self._misjudge(holds, worths, (card.written, roll, rolls_left)))]

    def _weigh_card(self, card: Card) -> None:
        box_values = BoxValues(self._table, card)
        future = box_values.future(0)
        leaning = np.where(box_values.paid >= MADE_AT[:, None], self._tastes, -self._tastes)
        self._card, self._paid = card, box_values.paid
        self._true = box_values.gain + future
        self._felt = box_values.gain + self._temper.foresight * future + leaning
        final = self._felt.max(axis=0)
        last = hold_worths(final)
        self._holds = {1: last, 2: hold_worths(with_a_roll(final, last))}

    def _pick_box(self, column: int) -> Box:
        index = first_best(self._felt[:, column].tolist())
        if not self._paid[index, column]:
            # However weak, it scratches no big box when a smaller one truly does as well.
            true = self._true[:, column].tolist()
            index = first_best(
                [w if i == index or _SIZE[i] < _SIZE[index] else -np.inf for i, w in enumerate(true)]
            )
        return BOXES[index]

    def _misjudge(self, holds: list[Dice], worths: list[float], sight: object) -> list[float]:
        """Overrate holds at random, but only those that have a plan and beat holding nothing."""
        if not self._temper.blur:
            return worths
        whim, nothing_held = Random(f"{self._computer.rival} {sight}"), worths[-1]
        reach = self._temper.blur * (max(worths) - nothing_held)
        return [
            worth + reach * whim.random() if worth >= nothing_held and _has_a_plan(hold) else worth
            for hold, worth in zip(holds, worths, strict=True)
        ]


@cache
def _has_a_plan(hold: Dice) -> bool:
    """Whether a person might hold these: dice alike, two pairs, or part of a straight."""
    faces = set(hold)
    if len(faces) == len(hold) > 1:
        return hold[-1] - hold[0] <= len(hold)
    return len(faces) <= 1 or all(hold.count(face) == 2 for face in faces)


def take_step(game: Game, policy: RivalPolicy) -> Game:
    """The game after the computer's next move."""
    if not game.dice:
        return game.roll()
    choice = policy.choose(game.card, game.dice, game.rolls_left)
    return game.play(Write(choice)) if isinstance(choice, Box) else game.roll(positions_of(choice, game.dice))
