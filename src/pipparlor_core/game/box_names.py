"""Recognises the names that people type for boxes, in any language and in short forms such as "fh"."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache
from pkgutil import get_data

from msgspec import json

from pipparlor_core.game.boxes import UPPER_FACE, Box

_BRAND = re.compile(r"[yj]+a+(h*c?h?t+h?[sz]+|h*z+|ch?t)(e+|y+|i+e*|ey)?!*s?")
"""Matches the spellings of the boxed game's name, which many people use for Five of a kind."""
_RUNS = ("", "straight", "strait", "str", "st", "s", "run")
_KINDS = ("ofakind", "ofkind", "kind", "oak", "ok", "k", "x", "alike")
_COMMON_NAMES = {
    Box.TWOS: "duque duques dos",
    Box.THREES: "terno ternos",
    Box.FIVES: "quina quinas",
    Box.SIXES: "sena senas",
    Box.THREE_KIND: "triss",
    Box.FOUR_KIND: "quadrada poquer poker",
    Box.FULL_HOUSE: "fula",
    Box.SMALL_STRAIGHT: "litenstraight",
    Box.LARGE_STRAIGHT: "storstraight",
    Box.ONE_PAIR: "par 1par paire",
    Box.TWO_PAIRS: "2par doublepaire",
    Box.FIVE_AGAIN: "fiveagain 5again again doble generaladoble",
}
"""What families call the boxes, beyond the names that the catalogues have."""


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
        Box.ONE_PAIR: {"pair", "op"} | joined("one 1", ("pair", "p")),
        Box.TWO_PAIRS: {"pairs", "tp"} | joined("two 2", ("pairs", "pair", "p")),
    }


def squeezed(text: str) -> str:
    """Return a typed word in lower case, without spaces, hyphens, dots or quotes."""
    return re.sub(r"[\s_\-.'\"‘’“”]", "", unicodedata.normalize("NFKC", text).casefold())


def plain_spelling(name: str) -> str:
    """Return a word as `squeezed` does, and also without its accents."""
    return "".join(
        char for char in unicodedata.normalize("NFD", squeezed(name)) if not unicodedata.combining(char)
    )


def _names_in(file: str) -> dict[Box, set[str]]:
    return json.decode(get_data(__name__, file) or b"", type=dict[Box, set[str]])


@cache
def _other_names() -> list[dict[Box, set[str]]]:
    """Return the boxes' names in other languages, as two tables to try in order.

    The first has the names from release 1.3 and never changes, so that an abbreviation keeps its meaning. The
    second has today's translations and the names that families use.
    """
    translated = _names_in("box_names.json")
    later = {box: translated.get(box, set()) | set(_COMMON_NAMES.get(box, "").split()) for box in Box}
    return [_names_in("first_foreign_box_names.json"), later]


def is_brand(word: str) -> bool:
    return _BRAND.fullmatch(word) is not None


def boxes_called(word: str, among: Sequence[Box]) -> list[Box]:
    """Return each box that a typed word could mean, preferring a whole name to the start of one.

    The word must already be in lower case and without spaces, as `squeezed` returns it.
    """
    if is_brand(word) or word in _KINDS[:3]:
        kinds = [Box.FIVE_KIND] if is_brand(word) else [Box.THREE_KIND, Box.FOUR_KIND, Box.FIVE_KIND]
        return [box for box in among if box in kinds]
    if (found := _matching(word, _names())) is None:
        # German may be typed with ue for ü, as in Fuenfer.
        spellings = plain_spelling(word), re.sub("(?<=[aou])e", "", plain_spelling(word))
        matches = (_matching(spelling, names) for names in _other_names() for spelling in spellings)
        found = next(filter(None, matches), set())
    return [box for box in among if box in found]


def boxes_on_card(word: str, boxes: Sequence[Box], labels: Mapping[Box, str]) -> list[Box]:
    """Like `boxes_called`, but also accept the card's own labels for its boxes."""
    own_words = {box: plain_spelling(label) for box, label in labels.items()}
    spelling = plain_spelling(word)
    return (
        [box for box in boxes if squeezed(box) == word]
        or [box for box, own in own_words.items() if word and own == spelling]
        or boxes_called(word, boxes)
        or [box for box, own in own_words.items() if word and own.startswith(spelling)]
    )


def _matching(word: str, names: dict[Box, set[str]]) -> set[Box] | None:
    whole = {box for box in names if word in names[box]}
    return (
        whole or {box for box in names if word and any(name.startswith(word) for name in names[box])} or None
    )
