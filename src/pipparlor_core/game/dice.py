"""Dice, and the formula that deals them from a seed."""

from collections.abc import Collection
from hashlib import sha256
from itertools import combinations_with_replacement

Dice = tuple[int, ...]
"""The faces of the dice, from left to right."""

DICE_COUNT = 5
ROLLS_A_TURN = 3
FACES = range(1, 7)
POSITIONS = range(DICE_COUNT)


def distinct_sets(count: int) -> list[Dice]:
    """Return every way in which this many dice can fall, each with its faces sorted."""
    return list(combinations_with_replacement(FACES, count))


FIVE_ALIKE: list[Dice] = [(face,) * DICE_COUNT for face in FACES]


def deal(seed: str, seat: int, turn: int, roll: int, dice: Dice, held: Collection[int]) -> Dice:
    """The dice after a roll. Held dice stay where they lie, and all counts start at 1.

    Stored games and shared seeds depend on this formula, so it never changes.
    """
    place, faces, index = f"{seed}:{seat}:{turn}:{roll}:", [], 0
    for position in POSITIONS:
        if position in held:
            faces.append(dice[position])
        else:
            index += 1
            faces.append(1 + int.from_bytes(sha256(f"{place}{index}".encode()).digest()) % 6)
    return tuple(faces)


def is_five_alike(dice: Dice) -> bool:
    return len(dice) == DICE_COUNT and len(set(dice)) == 1


def spaced(dice: Dice) -> str:
    return " ".join(map(str, dice))
