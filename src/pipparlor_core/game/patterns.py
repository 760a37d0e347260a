"""Finds the patterns that the lower boxes need in a roll, such as a pair, a full house or a straight."""

from pipparlor_core.game.boxes import GROUPS, STRAIGHTS, Box
from pipparlor_core.game.dice import Dice, is_five_alike
from pipparlor_core.game.terms import Straights, Terms

_RUNS = {
    Straights.RUNS: {
        Box.SMALL_STRAIGHT: [{1, 2, 3, 4}, {2, 3, 4, 5}, {3, 4, 5, 6}],
        Box.LARGE_STRAIGHT: [{1, 2, 3, 4, 5}, {2, 3, 4, 5, 6}],
    },
    Straights.WRAP: {
        Box.SMALL_STRAIGHT: [{1, 2, 3, 4}, {2, 3, 4, 5}, {3, 4, 5, 6}, {4, 5, 6, 1}],
        Box.LARGE_STRAIGHT: [{1, 2, 3, 4, 5}, {2, 3, 4, 5, 6}, {3, 4, 5, 6, 1}],
    },
    Straights.FIXED: {
        Box.SMALL_STRAIGHT: [{1, 2, 3, 4, 5}],
        Box.LARGE_STRAIGHT: [{2, 3, 4, 5, 6}],
    },
}


def making_dice(terms: Terms, box: Box, dice: Dice) -> Dice:
    """Return the dice that form the pattern which a lower box needs, or no dice if the roll lacks it.

    With 2 2 5 5 6, One pair is formed by 5 5, since the higher pair counts.
    """
    if box is Box.TWO_PAIRS and terms.four_alike_is_two_pairs and (four := _highest_groups(dice, 4, 1)):
        return four
    if box in GROUPS:
        return _highest_groups(dice, *GROUPS[box])
    if box is Box.FULL_HOUSE:
        is_made = _is_full_house(dice) or (terms.five_alike_is_house and is_five_alike(dice))
    elif box in STRAIGHTS:
        is_made = any(run <= set(dice) for run in runs_of(terms, box))
    else:
        is_made = box is Box.CHANCE or is_five_alike(dice)
    return dice if is_made else ()


def runs_of(terms: Terms, straight: Box) -> list[set[int]]:
    """Return each set of faces that makes this straight."""
    return _RUNS[terms.straights][straight]


def _highest_groups(dice: Dice, size: int, groups: int) -> Dice:
    faces = [face for face in sorted(set(dice), reverse=True) if dice.count(face) >= size]
    return tuple(faces[:groups]) * size if len(faces) >= groups else ()


def _is_full_house(dice: Dice) -> bool:
    return sorted(dice.count(face) for face in set(dice)) == [2, 3]
