"""Finds trap positions for training, which seem to call for one rule of thumb but are covered by another."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from pipparlor_core.game.boxes import UPPER_BOXES, Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import Dice
from pipparlor_core.game.scoring import legal_boxes
from pipparlor_core.strategy.playbook.rules import (
    AFTER_ANY_ROLL,
    PLAYBOOK,
    WITH_A_ROLL_LEFT,
    WITH_NO_ROLL_LEFT,
    Choice,
    PlaybookRule,
    Sight,
)


class BoxState(NamedTuple):
    box: Box
    is_open: bool


class Total(NamedTuple):
    total: int


class Pair(NamedTuple):
    face: int


Difference = PlaybookRule | BoxState | Total | Pair
"""Why a position that resembles a playbook rule's usual case needs another move.

A `PlaybookRule` here is one that comes earlier in the playbook, and so applies instead.
"""


class LookAlike(NamedTuple):
    tempting: Choice
    """The move that the rule's usual case would make."""
    difference: Difference


_STEPS = AFTER_ANY_ROLL | WITH_A_ROLL_LEFT | WITH_NO_ROLL_LEFT
_NEAR_TWENTY = range(16, 20)
_LAST_RESORTS = (
    PlaybookRule.OPEN_FACE,
    PlaybookRule.ANY_MIDDLES,
    PlaybookRule.MOST_ALIKE,
    PlaybookRule.SCRATCH_ORDER,
)
"""These rules fit nearly any dice, so only the rules just before them can be confused with them."""
_NEAR_PLACES = 3
_place = list(PlaybookRule).index


def look_alike(rule: PlaybookRule, card: Card, dice: Dice, rolls_left: int) -> LookAlike | None:
    sight = Sight(card).see(dice, rolls_left)
    if rule in (WITH_NO_ROLL_LEFT if rolls_left else WITH_A_ROLL_LEFT):
        return None
    ruling, choice = PLAYBOOK.choose(sight)

    def tempts(found: LookAlike) -> bool:
        move = found.tempting
        return move != choice and (not isinstance(move, Box) or move in legal_boxes(card, dice))

    return next(filter(tempts, _resemblances(rule, ruling, sight)), None)


def _resemblances(rule: PlaybookRule, ruling: PlaybookRule, sight: Sight) -> Iterator[LookAlike]:
    yield from _by_the_dice(rule, ruling, sight)
    if ruling is not rule and (own := _STEPS[rule](sight)) is not None:
        if rule not in _LAST_RESORTS or _place(rule) - _place(ruling) <= _NEAR_PLACES:
            yield LookAlike(own, ruling)
        return
    card = sight.card
    for place, box in enumerate(card.rules.boxes):
        written = (*card.written[:place], 0 if box in sight.open else None, *card.written[place + 1 :])
        if None in written:
            other, choice = PLAYBOOK.choose(
                Sight(replace(card, written=written)).see(sight.dice, sight.rolls_left)
            )
            if other is rule:
                yield LookAlike(choice, BoxState(box, box in sight.open))


def _by_the_dice(rule: PlaybookRule, ruling: PlaybookRule, sight: Sight) -> Iterator[LookAlike]:
    """Yield the traps in which `rule` only just fails to apply because of the dice, as with a total that is
    too low.

    `ruling` is the rule of thumb that really applies.
    """
    total, face, is_pair = sum(sight.dice), sight.face, len(sight.most_alike) == 2
    if rule is ruling is PlaybookRule.UPPER_SET:
        yield LookAlike(UPPER_BOXES[face - 1], Total(total))
    if _place(ruling) <= _place(rule):
        return
    if rule is PlaybookRule.GOOD_CHANCE and total in _NEAR_TWENTY:
        yield LookAlike(Box.CHANCE, Total(total))
    if rule is PlaybookRule.OPEN_PAIR and is_pair and face == 1 and face in sight.open_faces:
        yield LookAlike(sight.most_alike, Pair(face))
    if rule is PlaybookRule.HIGH_PAIR and is_pair and Box.THREE_KIND in sight.open:
        yield LookAlike(sight.most_alike, Pair(face))
    if rule is PlaybookRule.LOW_PAIR and is_pair:
        yield LookAlike(UPPER_BOXES[face - 1], Pair(face))
