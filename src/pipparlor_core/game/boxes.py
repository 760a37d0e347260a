"""The thirteen boxes and what dice pay in them."""

from enum import StrEnum
from functools import cache

from pipparlor_core.game.dice import DICE_COUNT, Dice, distinct_sets


class Box(StrEnum):
    ONES = "ones"
    TWOS = "twos"
    THREES = "threes"
    FOURS = "fours"
    FIVES = "fives"
    SIXES = "sixes"
    THREE_KIND = "three-kind"
    FOUR_KIND = "four-kind"
    FULL_HOUSE = "full-house"
    SMALL_STRAIGHT = "small-straight"
    LARGE_STRAIGHT = "large-straight"
    FIVE_KIND = "five-kind"
    CHANCE = "chance"

    @property
    def label(self) -> str:
        return self.replace("-kind", " of a kind").replace("-", " ").capitalize()


BOXES = tuple(Box)
UPPER_BOXES = BOXES[:6]
LOWER_BOXES = BOXES[6:]
BOX_INDEX = {box: index for index, box in enumerate(BOXES)}
UPPER_FACE = {box: face for face, box in enumerate(UPPER_BOXES, start=1)}
FIXED_POINTS = {Box.FULL_HOUSE: 25, Box.SMALL_STRAIGHT: 30, Box.LARGE_STRAIGHT: 40, Box.FIVE_KIND: 50}


def points(box: Box, dice: Dice, *, joker: bool = False) -> int:
    """What the dice pay in a box. A joker fits every lower box."""
    if box in UPPER_FACE:
        return UPPER_FACE[box] * dice.count(UPPER_FACE[box])
    if joker or box in _fitting_boxes(tuple(sorted(dice))):
        return FIXED_POINTS.get(box, sum(dice))
    return 0


@cache
def possible_points(box: Box) -> frozenset[int]:
    """Every number that can stand in a box."""
    return frozenset(points(box, dice) for dice in distinct_sets(DICE_COUNT))


@cache
def _fitting_boxes(dice: Dice) -> frozenset[Box]:
    faces = set(dice)
    groups = sorted(dice.count(face) for face in faces)

    def has_run(length: int) -> bool:
        return any(faces.issuperset(range(low, low + length)) for low in faces)

    fits = {
        Box.THREE_KIND: groups[-1] >= 3,
        Box.FOUR_KIND: groups[-1] >= 4,
        Box.FULL_HOUSE: groups == [2, 3],
        Box.SMALL_STRAIGHT: has_run(4),
        Box.LARGE_STRAIGHT: has_run(5),
        Box.FIVE_KIND: groups == [5],
        Box.CHANCE: True,
    }
    return frozenset(box for box, fit in fits.items() if fit)
