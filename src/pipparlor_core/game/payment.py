"""What a box pays in a position. The engine, the solver and the scorepad all ask `payment`."""

from enum import IntEnum
from typing import NamedTuple

from pipparlor_core.game.boxes import GROUPS, UPPER_FACE, Box
from pipparlor_core.game.dice import Dice, is_five_alike
from pipparlor_core.game.patterns import making_dice
from pipparlor_core.game.terms import Joker, Terms


class FiveKind(IntEnum):
    """What a card has in Five of a kind. Nothing else that is written on it changes what a box pays."""

    OPEN = 0
    SCRATCHED = 1
    MADE = 2


class Payment(NamedTuple):
    points: int
    """The number that is written in the box."""
    extra: int = 0
    """The points for an extra five, which are kept apart from the box."""


def payment(terms: Terms, box: Box, dice: Dice, five_kind: FiveKind) -> Payment:
    """Return what the dice pay in a box."""
    if is_joker(terms, dice, five_kind):
        points = _joker_points(terms, box, dice)
    else:
        points = _ordinary_points(terms, box, dice)
    is_extra_five = is_five_alike(dice) and five_kind is FiveKind.MADE
    return Payment(points, terms.extra_five if is_extra_five else 0)


def is_joker(terms: Terms, dice: Dice, five_kind: FiveKind) -> bool:
    if terms.joker is Joker.NONE or not is_five_alike(dice):
        return False
    if terms.joker is Joker.FORCED:
        return five_kind is not FiveKind.OPEN
    return five_kind is FiveKind.MADE


def _ordinary_points(terms: Terms, box: Box, dice: Dice) -> int:
    if box in UPPER_FACE:
        return UPPER_FACE[box] * dice.count(UPPER_FACE[box])
    making = making_dice(terms, box, dice)
    return _points_when_made(terms, box, dice, making) if making else 0


def _joker_points(terms: Terms, box: Box, dice: Dice) -> int:
    """A joker makes every lower box."""
    if box in UPPER_FACE:
        return _ordinary_points(terms, box, dice)
    size, groups = GROUPS.get(box, (len(dice), 1))
    return _points_when_made(terms, box, dice, dice[: size * groups])


def _points_when_made(terms: Terms, box: Box, dice: Dice, making: Dice) -> int:
    pay = dict(terms.lower)[box]
    if pay.dice == "all":
        return pay.number + sum(dice)
    if pay.dice == "matching":
        return pay.number + sum(making)
    return pay.number
