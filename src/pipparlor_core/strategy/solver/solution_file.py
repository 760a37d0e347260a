"""A solution on disk: a header line with a checksum, then little-endian float32 values."""

import os
import zlib
from contextlib import suppress
from functools import lru_cache
from math import prod
from pathlib import Path
from typing import NamedTuple

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import DICE_COUNT, FACES, FIVE_ALIKE, distinct_sets
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.scoring import extra_on_offer, joker_tiers, legal_boxes
from pipparlor_core.game.setup import Setup
from pipparlor_core.game.terms import Joker

FORMAT_VERSION = 2
HEADER_SIZE = 128


def plane_shape(rules: Rules) -> tuple[int, int]:
    """Return the rows and columns of the solver's table for a scorecard.

    There is a row for each set of filled boxes, and a column for each number of points that the upper bonus
    may still need. The rows are doubled if it matters later whether Five of a kind holds points.
    """
    terms = rules.terms
    five_kind_matters = (
        bool(terms.extra_five) or terms.joker in (Joker.FREE, Joker.HIGHEST) or Box.FIVE_AGAIN in rules.boxes
    )
    row_bits = rules.turns + 1 if five_kind_matters else rules.turns
    return 1 << row_bits, terms.bonus_at + 1 if terms.bonus else 1


class SolutionKey(NamedTuple):
    rules: Rules
    boosts: bool = False

    @classmethod
    def of(cls, setup: Setup) -> "SolutionKey":
        return cls(setup.rules, setup.boosts)

    @property
    def planes(self) -> int:
        return 4 if self.boosts else 1

    @property
    def file_size(self) -> int:
        return HEADER_SIZE + self.planes * prod(plane_shape(self.rules)) * 4

    def path(self, folder: Path) -> Path:
        return folder / f"{self.rules.key}{'-boosts' if self.boosts else ''}.v{FORMAT_VERSION}.table"


@lru_cache(32)
def _fingerprint(rules: Rules) -> int:
    """Return a checksum of how this card scores, so that a cached solution for other rules is never used."""
    cards = [Card.of(rules, {Box.FIVE_KIND: paid}) for paid in (0, 1)]
    facts = (
        [rules.points(box, dice) for dice in distinct_sets(DICE_COUNT) for box in rules.boxes],
        [(legal_boxes(card, dice), extra_on_offer(card, dice)) for card in cards for dice in FIVE_ALIKE],
        [joker_tiers(rules, face) for face in FACES],
        (rules.terms.bonus_at, rules.terms.bonus),
    )
    first_rolls = (legal_boxes(cards[1], dice, is_first_roll=True) for dice in distinct_sets(DICE_COUNT))
    return zlib.crc32(repr((*facts, *first_rolls) if rules.pays_first_roll else facts).encode())


def _header(key: SolutionKey, values: bytes | memoryview) -> bytes:
    rules = f"rules={key.rules.key}:{_fingerprint(key.rules):08x}"
    line = (
        f"pipparlor-table version={FORMAT_VERSION} {rules} planes={key.planes} crc32={zlib.crc32(values):08x}"
    )
    return line.encode().ljust(HEADER_SIZE - 1) + b"\n"


def pack(key: SolutionKey, values: memoryview) -> list[bytes | memoryview]:
    """Return a solution's file as two parts, to avoid copying values that can be over 100 MB."""
    return [_header(key, values), values]


def unpack(key: SolutionKey, content: bytes) -> memoryview | None:
    """Return the values in a solution's file, or None if it is cut short, altered or for other rules."""
    values = memoryview(content)[HEADER_SIZE:]
    return values if len(content) == key.file_size and content[:HEADER_SIZE] == _header(key, values) else None


def load(key: SolutionKey, folder: Path) -> memoryview | None:
    """Return a cached solution, or None.

    The file isn't memory-mapped, since that crashes if it is cut short and stops Windows from replacing it.
    """
    try:
        with key.path(folder).open("rb") as file:
            with suppress(OSError):
                os.utime(file.name)  # The file's time records when it was last used.
            return unpack(key, file.read(key.file_size + 1))
    except OSError:
        return None
