"""Every box that a scorecard can have."""

from enum import StrEnum

from pipparlor_core.phrase import Phrase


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
    def label(self) -> Phrase:
        return _LABELS[self]


_LABELS = {
    Box.ONES: Phrase.within("box", "Ones"),
    Box.TWOS: Phrase.within("box", "Twos"),
    Box.THREES: Phrase.within("box", "Threes"),
    Box.FOURS: Phrase.within("box", "Fours"),
    Box.FIVES: Phrase.within("box", "Fives"),
    Box.SIXES: Phrase.within("box", "Sixes"),
    Box.THREE_KIND: Phrase.within("box", "Three of a kind"),
    Box.FOUR_KIND: Phrase.within("box", "Four of a kind"),
    Box.FULL_HOUSE: Phrase.within("box", "Full house"),
    Box.SMALL_STRAIGHT: Phrase.within("box", "Small straight"),
    Box.LARGE_STRAIGHT: Phrase.within("box", "Large straight"),
    Box.FIVE_KIND: Phrase.within("box", "Five of a kind"),
    Box.CHANCE: Phrase.within("box", "Chance"),
    Box.ONE_PAIR: Phrase.within("box", "One pair"),
    Box.TWO_PAIRS: Phrase.within("box", "Two pairs"),
}

UPPER_BOXES = tuple(Box)[:6]
UPPER_FACE = {box: face for face, box in enumerate(UPPER_BOXES, start=1)}
GROUPS = {Box.ONE_PAIR: (2, 1), Box.TWO_PAIRS: (2, 2), Box.THREE_KIND: (3, 1), Box.FOUR_KIND: (4, 1)}
"""The boxes that only some of the dice make: how many alike, and of how many faces."""
