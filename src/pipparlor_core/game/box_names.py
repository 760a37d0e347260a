"""What people call the boxes, in lower case and without spaces."""

import re
from functools import cache

from pipparlor_core.game.boxes import BOXES, UPPER_FACE, Box

_BRAND = re.compile(r"[yj]+a+(h*c?h?t+h?[sz]+|h*z+|ch?t)(e+|y+|i+e*|ey)?!*s?")
"""The spellings of the boxed game's name, which many know Five of a kind by."""
_RUNS = ("", "straight", "strait", "str", "st", "s", "run")
_KINDS = ("ofakind", "ofkind", "kind", "oak", "ok", "k", "x", "alike")


@cache
def _names() -> dict[Box, set[str]]:
    def joined(firsts: str, seconds: tuple[str, ...]) -> set[str]:
        return {first + second for first in firsts.split() for second in seconds}

    names = {
        box: {str(box), box.removesuffix("es" if face == 6 else "s"), str(face), f"{face}s"}
        for box, face in UPPER_FACE.items()
    }
    names[Box.ONES] |= {"ace", "aces"}
    names[Box.TWOS] |= {"deuce", "deuces"}
    names[Box.THREES] |= {"trey", "treys"}
    return names | {
        Box.THREE_KIND: joined("three 3 t", _KINDS) | {"trips", "triple", "triples"},
        Box.FOUR_KIND: joined("four 4 f", _KINDS) | {"quad", "quads"},
        Box.FULL_HOUSE: {"fullhouse", "house", "fh", "fhouse", "boat"},
        Box.SMALL_STRAIGHT: joined("small sm sml short little low", _RUNS)
        | joined("s", _RUNS[1:])
        | set(_RUNS[1:5]),
        Box.LARGE_STRAIGHT: joined("large lg lrg long big high l", _RUNS) | set(_RUNS[1:5]),
        Box.FIVE_KIND: joined("five 5 f", _KINDS) | {"y", "yah", "yams", "kniffel", "generala"},
        Box.CHANCE: {"chance", "choice"},
    }


def boxes_called(word: str) -> list[Box]:
    """Every box that it could mean: by a whole name if there is one, or else by the start of one."""
    if _BRAND.fullmatch(word):
        return [Box.FIVE_KIND]
    if word in _KINDS[:3]:
        return [Box.THREE_KIND, Box.FOUR_KIND, Box.FIVE_KIND]
    whole = [box for box in BOXES if word in _names()[box]]
    return whole or [box for box in BOXES if word and any(name.startswith(word) for name in _names()[box])]
