"""Twenty rules that a person can follow at a real table. The first that applies gives the move.

Each function does what its printed sentence says and nothing more, so the two change together.
"""

from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from pipparlor_core.game.boxes import UPPER_BOXES, Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import DICE_COUNT, Dice
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.scoring import extra_on_offer, legal_boxes

Choice = Box | Dice
"""A box to write, or the faces to hold."""


class PlaybookRule(StrEnum):
    """The twenty rules of thumb that the game teaches, in order.

    Their ids are stored and printed, so they never change.
    """

    ONLY_CHANCE = "only-chance"
    FIVE_ALIKE = "five-alike"
    TAKE_STRAIGHT = "take-straight"
    TAKE_FULL_HOUSE = "take-full-house"
    FOUR_IN_A_ROW = "four-in-a-row"
    THREE_ALIKE = "three-alike"
    TWO_PAIRS = "two-pairs"
    OPEN_PAIR = "open-pair"
    THREE_MIDDLES = "three-middles"
    HIGH_PAIR = "high-pair"
    ONE_GAP = "one-gap"
    OPEN_FACE = "open-face"
    ANY_MIDDLES = "any-middles"
    MOST_ALIKE = "most-alike"
    WIN_BONUS = "win-bonus"
    UPPER_SET = "upper-set"
    TAKE_KIND = "take-kind"
    GOOD_CHANCE = "good-chance"
    LOW_PAIR = "low-pair"
    SCRATCH_ORDER = "scratch-order"


class _Roll(NamedTuple):
    dice: Dice
    groups: dict[int, Dice]
    """The dice of each face that shows, with the highest face first."""
    most_alike: Dice
    middles: Dice
    paying: frozenset[Box]


@cache
def _roll(dice: Dice) -> _Roll:
    groups = {face: (face,) * dice.count(face) for face in reversed(dice)}
    middles = tuple(face for face in (2, 3, 4, 5) if face in groups)
    paying = frozenset(box for box in PARLOR.boxes if PARLOR.points(box, dice))
    return _Roll(dice, groups, max(groups.values(), key=len), middles, paying)


class Sight:
    """What a rule of thumb may look at when it chooses a move: the card, the dice and the rolls left.

    One object is reused for a whole turn, and `see` updates it after each roll.
    """

    def __init__(self, card: Card) -> None:
        self.card, self.open = card, frozenset(card.open_boxes)
        self.open_faces = {face for face, box in enumerate(UPPER_BOXES, 1) if box in self.open}

    def see(self, dice: Dice, rolls_left: int) -> "Sight":
        self.dice, self.groups, self.most_alike, self.middles, paying = _roll(tuple(sorted(dice)))
        self.rolls_left, self.made = rolls_left, paying & self.open
        self.face = max(self.most_alike)
        return self

    def first_open(self, boxes: Iterable[Box]) -> Box | None:
        return next((box for box in boxes if box in self.open), None)

    def richest_box(self) -> Box:
        boxes = legal_boxes(self.card, self.dice)
        return max(boxes, key=boxes.__getitem__)


Step = Callable[[Sight], Choice | None]
"""A rule's code. It returns the move, or None if the rule doesn't apply."""


def _only_chance(sight: Sight) -> Choice | None:
    if sight.open != {Box.CHANCE}:
        return None
    if not sight.rolls_left or extra_on_offer(sight.card, sight.dice):
        return Box.CHANCE
    high = tuple(face for face in sight.dice if face >= 3 + sight.rolls_left)
    return Box.CHANCE if high == sight.dice else high


def _five_alike(sight: Sight) -> Choice | None:
    if len(sight.most_alike) < DICE_COUNT:
        return None
    return sight.first_open((Box.FIVE_KIND, UPPER_BOXES[sight.face - 1])) or sight.richest_box()


def _take_straight(sight: Sight) -> Choice | None:
    if Box.LARGE_STRAIGHT in sight.made:
        return Box.LARGE_STRAIGHT
    if Box.SMALL_STRAIGHT in sight.made and not (sight.rolls_left and Box.LARGE_STRAIGHT in sight.open):
        return Box.SMALL_STRAIGHT
    return None


def _take_full_house(sight: Sight) -> Choice | None:
    if Box.FULL_HOUSE not in sight.made:
        return None
    face = sight.face
    return None if sight.rolls_left and face >= 4 and face in sight.open_faces else Box.FULL_HOUSE


def _four_in_a_row(sight: Sight) -> Choice | None:
    if Box.LARGE_STRAIGHT not in sight.open:
        return None
    if len(sight.middles) == 4:
        return sight.middles
    if Box.SMALL_STRAIGHT in sight.made:
        return (1, 2, 3, 4) if 2 in sight.groups else (3, 4, 5, 6)
    return None


def _three_alike(sight: Sight) -> Choice | None:
    alike = sight.most_alike
    if len(alike) == 3:
        has_a_box = sight.face in sight.open_faces or sight.first_open((Box.THREE_KIND, Box.FOUR_KIND))
        return alike if has_a_box else None
    return alike if len(alike) == 4 else None


def _two_pairs(sight: Sight) -> Choice | None:
    if Box.FULL_HOUSE not in sight.open or len(sight.groups) != 3:
        return None
    pairs = tuple(face for face in sight.dice if len(sight.groups[face]) == 2)
    return pairs if pairs and sight.open_faces.isdisjoint(pairs) else None


def _open_pair(sight: Sight) -> Choice | None:
    for face, alike in sight.groups.items():
        if len(alike) == 2 and face > 1 and face in sight.open_faces:
            return alike
    return None


def _three_middles(sight: Sight) -> Choice | None:
    return sight.middles if len(sight.middles) == 3 and Box.SMALL_STRAIGHT in sight.open else None


def _high_pair(sight: Sight) -> Choice | None:
    alike = sight.most_alike
    return alike if len(alike) == 2 and sight.face >= 4 and Box.THREE_KIND in sight.open else None


def _one_gap(sight: Sight) -> Choice | None:
    if Box.LARGE_STRAIGHT in sight.open:
        for straight in ((2, 3, 4, 5, 6), (1, 2, 3, 4, 5)):
            if len(hold := tuple(face for face in straight if face in sight.groups)) == 4:
                return hold
    return None


def _open_face(sight: Sight) -> Choice | None:
    if not sight.open_faces:
        return None
    return next((alike for face, alike in sight.groups.items() if face in sight.open_faces), ())


def _any_middles(sight: Sight) -> Choice | None:
    return sight.middles if sight.first_open((Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT)) else None


def _most_alike(sight: Sight) -> Choice | None:
    return sight.most_alike


def _win_bonus(sight: Sight) -> Choice | None:
    needed = sight.card.upper_needed
    winning = (face for face in reversed(sight.groups) if 0 < needed <= sum(sight.groups[face]))
    return sight.first_open(UPPER_BOXES[face - 1] for face in winning)


def _upper_set(sight: Sight) -> Choice | None:
    alike = sight.most_alike
    if len(alike) < 3 or sight.face not in sight.open_faces:
        return None
    if len(alike) == 3 and sum(sight.dice) >= 25 and Box.THREE_KIND in sight.open:
        return Box.THREE_KIND
    return UPPER_BOXES[sight.face - 1]


def _take_kind(sight: Sight) -> Choice | None:
    return next((box for box in (Box.FOUR_KIND, Box.THREE_KIND) if box in sight.made), None)


def _good_chance(sight: Sight) -> Choice | None:
    return Box.CHANCE if Box.CHANCE in sight.open and sum(sight.dice) >= 20 else None


def _low_pair(sight: Sight) -> Choice | None:
    return sight.first_open(UPPER_BOXES[face - 1] for face in (1, 2, 3, 4) if sight.dice.count(face) == 2)


SCRATCH_ORDER = (
    Box.ONES,
    Box.FIVE_KIND,
    Box.FOUR_KIND,
    Box.CHANCE,
    Box.TWOS,
    Box.FULL_HOUSE,
    Box.LARGE_STRAIGHT,
)


def _scratch_order(sight: Sight) -> Choice | None:
    return sight.first_open(SCRATCH_ORDER) or sight.richest_box()


AFTER_ANY_ROLL: dict[PlaybookRule, Step] = {
    PlaybookRule.ONLY_CHANCE: _only_chance,
    PlaybookRule.FIVE_ALIKE: _five_alike,
    PlaybookRule.TAKE_STRAIGHT: _take_straight,
    PlaybookRule.TAKE_FULL_HOUSE: _take_full_house,
}
WITH_A_ROLL_LEFT: dict[PlaybookRule, Step] = {
    PlaybookRule.FOUR_IN_A_ROW: _four_in_a_row,
    PlaybookRule.THREE_ALIKE: _three_alike,
    PlaybookRule.TWO_PAIRS: _two_pairs,
    PlaybookRule.OPEN_PAIR: _open_pair,
    PlaybookRule.THREE_MIDDLES: _three_middles,
    PlaybookRule.HIGH_PAIR: _high_pair,
    PlaybookRule.ONE_GAP: _one_gap,
    PlaybookRule.OPEN_FACE: _open_face,
    PlaybookRule.ANY_MIDDLES: _any_middles,
    PlaybookRule.MOST_ALIKE: _most_alike,
}
WITH_NO_ROLL_LEFT: dict[PlaybookRule, Step] = {
    PlaybookRule.WIN_BONUS: _win_bonus,
    PlaybookRule.UPPER_SET: _upper_set,
    PlaybookRule.TAKE_KIND: _take_kind,
    PlaybookRule.GOOD_CHANCE: _good_chance,
    PlaybookRule.LOW_PAIR: _low_pair,
    PlaybookRule.SCRATCH_ORDER: _scratch_order,
}


class Playbook:
    def __init__(self, instead: dict[PlaybookRule, Step] | None = None) -> None:
        """Build a player that follows the rules of thumb.

        `instead` swaps some rules for others, to measure their worth.
        """
        self._to_hold, self._to_write = (
            [(rule, (instead or {}).get(rule, step)) for rule, step in (AFTER_ANY_ROLL | part).items()]
            for part in (WITH_A_ROLL_LEFT, WITH_NO_ROLL_LEFT)
        )

    def choose(self, sight: Sight) -> tuple[PlaybookRule, Choice]:
        for rule, step in self._to_hold if sight.rolls_left else self._to_write:
            if (choice := step(sight)) is not None:
                return rule, choice
        raise AssertionError("The last rule of each part always applies.")


PLAYBOOK = Playbook()
