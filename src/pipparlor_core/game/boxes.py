"""Every box that a scorecard can have."""

from enum import StrEnum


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
    ONE_PAIR = "one-pair"
    TWO_PAIRS = "two-pairs"

    @property
    def label(self) -> str:
        return self.replace("-kind", " of a kind").replace("-", " ").capitalize()


UPPER_BOXES = tuple(Box)[:6]
UPPER_FACE = {box: face for face, box in enumerate(UPPER_BOXES, start=1)}
GROUPS = {Box.ONE_PAIR: (2, 1), Box.TWO_PAIRS: (2, 2), Box.THREE_KIND: (3, 1), Box.FOUR_KIND: (4, 1)}
"""The boxes that only some of the dice make: how many alike, and of how many faces."""
