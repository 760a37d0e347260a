"""Defines `Rules`, which describes one kind of scorecard, such as Yatzy: its boxes and what each pays."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from hashlib import sha256
from itertools import product
from pkgutil import get_data

from msgspec import DecodeError, json
from msgspec.structs import replace

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.boxes import UPPER_BOXES, Box, usual_label
from pipparlor_core.game.card_text import UNNAMED, CardDefinition, card_text, read_card, usable_name
from pipparlor_core.game.dice import DICE_COUNT, FIVE_ALIKE, Dice, distinct_sets
from pipparlor_core.game.patterns import making_dice
from pipparlor_core.game.payment import FiveKind, Payment, payment
from pipparlor_core.game.terms import Pay, Terms
from pipparlor_core.phrase import Phrase

BUILT_IN = ("parlor", "classic", "plain", "yatzy", "yacht", "general", "generala")
"""The id of each file in cards/. A challenge's code stores a card's place in this list, so only add at the
end.
"""
_HOUSE_CARDS_KEPT = 256


class Rules(str):
    """A scorecard: its name, its boxes, and what each of them pays.

    As text it is a built-in card's id or any other card's whole file, which is how a game stores it.

    >>> general = Rules("general")
    >>> general.points(Box.FULL_HOUSE, (2, 2, 5, 5, 5))
    30
    >>> general.payment(Box.FULL_HOUSE, (2, 2, 5, 5, 5), is_first_roll=True).points
    35
    >>> Rules('name = "Ours"\\n[boxes]\\nchance = "all"').turns
    7
    """

    name: str
    terms: Terms
    labels: Mapping[Box, str]
    boxes: tuple[Box, ...]
    places: dict[Box, int]

    def __new__(cls, text: str) -> "Rules":
        """Read a built-in card's id or a card's whole text, or raise ParlorError if that can't be played."""
        if not isinstance(text, str):
            raise ParlorError("A scorecard is a text.")
        return _built_in(text) if text in BUILT_IN else house_card(_with_usable_name(text))

    def __str__(self) -> str:
        return self.key if self.is_built_in else self.name

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __reduce__(self) -> tuple[type["Rules"], tuple[str]]:
        return Rules, (self.text,)

    @property
    def text(self) -> str:
        return str.__str__(self)

    @cached_property
    def counts_as(self) -> "Rules":
        """The built-in scorecard that plays the same as this one, whatever their names and labels.

        If there is none, it is this scorecard itself.
        """
        if self in BUILT_IN:
            return self
        return next((each for each in built_in() if each.terms == self.terms), self)

    @property
    def is_built_in(self) -> bool:
        """Whether this scorecard plays exactly like a built-in one. Only those pay coins and earn awards."""
        return self.counts_as in BUILT_IN

    @cached_property
    def key(self) -> str:
        """An id that is the same for cards that differ only in name and labels.

        It is safe in the name of a file.
        """
        if self.is_built_in:
            return self.counts_as.text
        return f"house-{sha256(card_text('', self.terms, {}).encode()).hexdigest()[:16]}"

    @cached_property
    def family(self) -> str:
        """An id that is shared by the built-in scorecards which differ only in their rule for a second five
        alike.

        A player's skill and awards are counted together on these.
        """
        alike = (each for each in built_in() if replace(each.terms, joker=self.terms.joker) == self.terms)
        return next(alike).key if self.is_built_in else self.key

    @cached_property
    def has_playbook(self) -> bool:
        return self.is_built_in and self.terms.lower == PARLOR.terms.lower

    @property
    def pays_first_roll(self) -> bool:
        return bool(self.terms.first_roll)

    @property
    def definition(self) -> CardDefinition:
        return CardDefinition(self.name, self.terms, self.labels)

    def label(self, box: Box) -> Phrase:
        """Return what this card calls a box."""
        return Phrase.verbatim(self.labels[box]) if box in self.labels else usual_label(box, self.boxes)

    @property
    def lower_boxes(self) -> tuple[Box, ...]:
        return self.boxes[len(UPPER_BOXES) :]

    @property
    def turns(self) -> int:
        return len(self.boxes)

    @cached_property
    def pays(self) -> dict[Box, Pay]:
        return dict(self.terms.lower)

    @cached_property
    def highest_total(self) -> int:
        most = sum(max(self.possible_points(box)) for box in self.boxes)
        return most + self.terms.bonus + self.terms.extra_five * (self.turns - 1)

    def payment(
        self, box: Box, dice: Dice, five_kind: FiveKind = FiveKind.OPEN, is_first_roll: bool = False
    ) -> Payment:
        return _remembered_payment(self, box, tuple(sorted(dice)), five_kind, is_first_roll)

    def points(self, box: Box, dice: Dice) -> int:
        """Return the points that these dice score in a box, without any joker or first-roll bonus."""
        return self.payment(box, dice).points

    def is_made(self, box: Box, dice: Dice) -> bool:
        """Whether these dice, which may be fewer than five, have the pattern of a lower box."""
        return bool(making_dice(self.terms, box, dice))

    def points_with_extra_five(self, box: Box) -> set[int]:
        """Return every score that `box` can hold when it is filled by a repeated five alike that earns its
        bonus.
        """
        payments = (self.payment(box, *case) for case in product(FIVE_ALIKE, [FiveKind.MADE], (False, True)))
        return {each.points for each in payments if each.extra}

    def possible_points(self, box: Box) -> frozenset[int]:
        """Return every score that a box can hold."""
        return self._possible_points[box]

    def fixed_points(self, box: Box) -> int | None:
        """Return what a box pays when it is made, or None if that depends on the dice."""
        pay = self.pays.get(box)
        return pay.number if pay and not pay.dice else None

    @cached_property
    def _possible_points(self) -> dict[Box, frozenset[int]]:
        rolls, firsts = distinct_sets(DICE_COUNT), {False, self.pays_first_roll}
        cases = [*product(rolls, [FiveKind.OPEN], firsts), *product(FIVE_ALIKE, FiveKind, firsts)]
        return {box: frozenset(self.payment(box, *case).points for case in cases) for box in self.boxes}


def built_in() -> list[Rules]:
    return list(map(_built_in, BUILT_IN))


@lru_cache(_HOUSE_CARDS_KEPT)
def house_card(text: str, name: str = UNNAMED) -> Rules:
    """Read a card's file. `name` is used if the file has none."""
    return defined_by(read_card(text, name))


def defined_by(definition: CardDefinition) -> Rules:
    same = (each for each in built_in() if each.definition == definition)
    return next(same, None) or _made(card_text(*definition), definition)


def as_json(rules: Rules) -> str:
    """Encode a scorecard, as msgspec's `enc_hook`."""
    return rules.text


def from_json(kind: type[Rules], text: str) -> Rules:
    """Decode a scorecard, as msgspec's `dec_hook`."""
    return kind(text)


def _with_usable_name(stored: str) -> str:
    """Return a stored card's text with a valid name.

    Release 1.3 could store a file's name there, even an invalid one.
    """
    if found := re.match(r'name = ("(?:[^"\\]|\\["\\])*")\n', stored):
        with suppress(DecodeError, UnicodeError):
            return (
                f"name = {json.encode(usable_name(json.decode(found[1]))).decode()}\n{stored[found.end() :]}"
            )
    return stored


@cache
def _built_in(card_id: str) -> Rules:
    return _made(card_id, read_card((get_data(__name__, f"cards/{card_id}.toml") or b"").decode(), card_id))


def _made(text: str, definition: CardDefinition) -> Rules:
    rules = str.__new__(Rules, text)
    rules.name, rules.terms, rules.labels = definition
    rules.boxes = (*UPPER_BOXES, *dict(rules.terms.lower))
    rules.places = {box: place for place, box in enumerate(rules.boxes)}
    return rules


@lru_cache(2**15)
def _remembered_payment(
    rules: Rules, box: Box, dice: Dice, five_kind: FiveKind, is_first_roll: bool
) -> Payment:
    return payment(rules.terms, box, dice, five_kind, is_first_roll)


PARLOR = Rules("parlor")
"""The default scorecard, which the Daily always uses."""
