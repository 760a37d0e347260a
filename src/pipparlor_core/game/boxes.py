"""Every box that a scorecard can have."""

from collections.abc import Collection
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
    FIVE_AGAIN = "five-again"

    @property
    def usual_name(self) -> Phrase:
        """The box's name where a card gives it no other. In a game, use `Rules.label`."""
        return _USUAL_NAMES[self]


_USUAL_NAMES = {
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
    Box.FIVE_AGAIN: Phrase.within("box", "Five again"),
}
ONLY_STRAIGHT = Phrase.within("box", "Straight")
"""The name of either straight on a card that doesn't have the other."""

UPPER_BOXES = tuple(Box)[:6]
LOWER_BOXES = tuple(Box)[6:]
STRAIGHTS = (Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT)
UPPER_FACE = {box: face for face, box in enumerate(UPPER_BOXES, start=1)}
GROUPS = {Box.ONE_PAIR: (2, 1), Box.TWO_PAIRS: (2, 2), Box.THREE_KIND: (3, 1), Box.FOUR_KIND: (4, 1)}
"""For each box that needs groups of dice alike, the size of a group and the number of groups."""


def usual_label(box: Box, on_card: Collection[Box]) -> Phrase:
    """Return a box's default name. It can depend on the other boxes: a lone straight is just "Straight"."""
    is_only_straight = box in STRAIGHTS and not all(each in on_card for each in STRAIGHTS)
    return ONLY_STRAIGHT if is_only_straight else box.usual_name
