"""Dice, and the formula that deals them from a seed."""

from collections.abc import Collection, Iterable
from hashlib import sha256
from itertools import combinations_with_replacement

Dice = tuple[int, ...]
"""Faces in table order."""

DICE_COUNT = 5
ROLLS_A_TURN = 3
FACES = range(1, 7)
POSITIONS = range(DICE_COUNT)


def distinct_sets(count: int) -> list[Dice]:
    """Every way that so many dice can fall, each with its faces sorted."""
    return list(combinations_with_replacement(FACES, count))


def seeded_faces(games: Iterable[tuple[str, Iterable[int]]], seat: int, turn: int, roll: int) -> list[int]:
    """One roll of many games, each given as its seed and the indexes of its dice. All counts start at 1.

    Stored games and shared seeds depend on this formula, so it never changes.
    """
    place = f":{seat}:{turn}:{roll}:"
    return [
        1 + int.from_bytes(sha256(f"{seed}{place}{index}".encode()).digest()) % 6
        for seed, indexes in games
        for index in indexes
    ]


def deal(seed: str, seat: int, turn: int, roll: int, dice: Dice, held: Collection[int]) -> Dice:
    """The dice after a roll. Held dice stay where they lie."""
    rolled = sum(position not in held for position in POSITIONS)
    faces = iter(seeded_faces([(seed, range(1, rolled + 1))], seat, turn, roll))
    return tuple(dice[position] if position in held else next(faces) for position in POSITIONS)


def is_five_alike(dice: Dice) -> bool:
    return len(dice) == DICE_COUNT and len(set(dice)) == 1


def spaced(dice: Dice) -> str:
    return " ".join(map(str, dice))
