"""The terms of a scorecard: its lower boxes, what each pays, and its bonuses and special rules."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Literal, NamedTuple

from msgspec import Struct

from pipparlor_core.game.boxes import Box
from pipparlor_core.phrase import Phrase

MOST_LOWER_BOXES = 9


class Joker(StrEnum):
    NONE = "none"
    FREE = "free"
    FORCED = "forced"
    HIGHEST = "highest"


class Straights(StrEnum):
    RUNS = "runs"
    WRAP = "wrap"
    FIXED = "fixed"


class Pay(NamedTuple):
    number: int = 0
    dice: Literal["", "all", "matching"] = ""
    """Which dice are added to the number: none, all five, or those that make the box."""

    def __str__(self) -> str:
        return "+".join(map(str, filter(None, self)))


class Terms(Struct, frozen=True):
    """Everything on a scorecard that affects play. Each field is the key of that name in a card's file."""

    lower: tuple[tuple[Box, Pay], ...]
    bonus: int = 35
    bonus_at: int = 63
    extra_five: int = 0
    joker: Joker = Joker.NONE
    straights: Straights = Straights.RUNS
    five_alike_is_house: bool = False
    extra_five_upper_only: bool = False
    four_alike_is_two_pairs: bool = False
    in_order: bool = False
    first_roll: tuple[tuple[Box, int], ...] = ()


def contradictions(terms: Terms) -> Iterator[tuple[str, Phrase]]:
    """Yield each setting of a scorecard that contradicts the others, as its key and a message."""
    boxes = list(dict(terms.lower))
    if len(boxes) > MOST_LOWER_BOXES:
        yield boxes[-1], Phrase("A card has {most} lower boxes at most.", most=MOST_LOWER_BOXES)
    if Box.FIVE_KIND not in boxes:
        if terms.joker is not Joker.NONE:
            yield "joker", Phrase("A joker needs Five of a kind on the card.")
        if terms.extra_five:
            yield "extra_five", Phrase("Points for an extra five need Five of a kind on the card.")
        if Box.FIVE_AGAIN in boxes:
            yield Box.FIVE_AGAIN, Phrase("Five again needs Five of a kind on the card.")
    elif terms.in_order and Box.FIVE_AGAIN in boxes[: boxes.index(Box.FIVE_KIND)]:
        yield (
            Box.FIVE_AGAIN,
            Phrase("On a card that is filled in order, Five again must follow Five of a kind."),
        )
    if terms.in_order and terms.joker is not Joker.NONE:
        yield "joker", Phrase("A card that is filled in order has no joker.")
    for box, _points in terms.first_roll:
        if box not in boxes:
            yield (
                f"first_roll.{box}",
                Phrase("{box} has first-roll points, but is not on the card.", box=box.usual_name),
            )
