"""What a box pays in a position. The engine, the solver and the scorepad all ask `payment`."""

from enum import IntEnum
from typing import NamedTuple

from pipparlor_core.game.boxes import GROUPS, UPPER_FACE, Box
from pipparlor_core.game.dice import DICE_COUNT, Dice, distinct_sets, is_five_alike
from pipparlor_core.game.patterns import making_dice
from pipparlor_core.game.terms import Joker, Terms


class FiveKind(IntEnum):
    """Whether a player's Five of a kind box is open, scratched or scored.

    This is the only thing on a player's card that can change what another box pays.
    """

    OPEN = 0
    SCRATCHED = 1
    MADE = 2


class Payment(NamedTuple):
    points: int
    """The number that is written in the box."""
    extra: int = 0
    """The points for an extra five, which are kept apart from the box."""


def payment(terms: Terms, box: Box, dice: Dice, five_kind: FiveKind, is_first_roll: bool) -> Payment:
    """Return what the dice pay in a box.

    `is_first_roll` means that they lie as the turn's first roll left them.
    """
    points = _ordinary_points(terms, box, dice, five_kind)
    first_roll_points = dict(terms.first_roll).get(box, 0) if points and is_first_roll else 0
    if is_joker(terms, dice, five_kind):
        points = _joker_points(terms, box, dice)
    extra = terms.extra_five if _is_extra_five(terms, box, dice, five_kind) else 0
    return Payment(points + first_roll_points, extra)


def is_joker(terms: Terms, dice: Dice, five_kind: FiveKind) -> bool:
    if terms.joker is Joker.NONE or not is_five_alike(dice):
        return False
    if terms.joker is Joker.FORCED:
        return five_kind is not FiveKind.OPEN
    return five_kind is FiveKind.MADE


def _is_extra_five(terms: Terms, box: Box, dice: Dice, five_kind: FiveKind) -> bool:
    if not is_five_alike(dice) or five_kind is not FiveKind.MADE:
        return False
    return UPPER_FACE.get(box) == dice[0] or not terms.extra_five_upper_only


def _ordinary_points(terms: Terms, box: Box, dice: Dice, five_kind: FiveKind) -> int:
    if box in UPPER_FACE:
        return UPPER_FACE[box] * dice.count(UPPER_FACE[box])
    if box is Box.FIVE_AGAIN and five_kind is not FiveKind.MADE:
        return 0
    making = making_dice(terms, box, dice)
    return _points_when_made(terms, box, dice, making) if making else 0


def _joker_points(terms: Terms, box: Box, dice: Dice) -> int:
    """Return what five alike pays in a box as a joker, which fits the pattern of every lower box.

    Under the `highest` joker rule, a box pays at least the most that any roll pays there.
    """
    if box in UPPER_FACE:
        points = _ordinary_points(terms, box, dice, FiveKind.MADE)
    else:
        size, groups = GROUPS.get(box, (DICE_COUNT, 1))
        points = _points_when_made(terms, box, dice, dice[: size * groups])
    if terms.joker is Joker.HIGHEST:
        rolls = distinct_sets(DICE_COUNT)
        return max(points, *(_ordinary_points(terms, box, roll, FiveKind.MADE) for roll in rolls))
    return points


def _points_when_made(terms: Terms, box: Box, dice: Dice, making: Dice) -> int:
    pay = dict(terms.lower)[box]
    if pay.dice == "all":
        return pay.number + sum(dice)
    if pay.dice == "matching":
        return pay.number + sum(making)
    return pay.number
