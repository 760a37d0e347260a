"""Where dice may be written, and what five alike does when Five of a kind is filled."""

from pipparlor_core.game.boxes import UPPER_BOXES, UPPER_FACE, Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import Dice, is_five_alike
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.terms import Joker
from pipparlor_core.phrase import Phrase


def is_joker(card: Card, dice: Dice) -> bool:
    if not is_five_alike(dice):
        return False
    joker, five_kind = card.rules.terms.joker, card[Box.FIVE_KIND]
    return five_kind is not None and (joker is Joker.FORCED or (joker is Joker.FREE and five_kind > 0))


def extra_bonus(card: Card, dice: Dice) -> int:
    return card.next_extra if is_five_alike(dice) else 0


def legal_boxes(card: Card, dice: Dice) -> dict[Box, int]:
    """The boxes that may be written, in card order, with what each pays."""
    rules = card.rules
    if not is_joker(card, dice):
        return {box: rules.points(box, dice) for box in card.open_boxes}
    for tier in joker_tiers(rules, dice[0]):
        if boxes := {box: rules.points(box, dice, joker=True) for box in tier if card[box] is None}:
            return boxes
    return {}


def joker_tiers(rules: Rules, face: int) -> tuple[tuple[Box, ...], ...]:
    """A joker must go in the first of these groups that has an open box."""
    if rules.terms.joker is Joker.FORCED:
        return (UPPER_BOXES[face - 1],), rules.lower_boxes, UPPER_BOXES
    return (rules.boxes,)


def joker_note(card: Card, dice: Dice) -> Phrase | None:
    """Tell a player what their joker allows; None for an ordinary roll."""
    if not is_joker(card, dice):
        return None
    bonus = extra_bonus(card, dice)
    opening = Phrase("Joker, +{bonus}!", bonus=bonus) if bonus else Phrase("Joker!")
    first, matching = next(iter(legal_boxes(card, dice))), UPPER_BOXES[dice[0] - 1]
    if card.rules.terms.joker is Joker.FREE:
        where = Phrase("Any open box takes it, and every lower box pays in full.")
    elif first is matching:
        where = Phrase("It must go in {box} while that box is open.", box=matching.label)
    elif first not in UPPER_FACE:
        where = Phrase("{box} is filled, so it goes in a lower box, paid in full.", box=matching.label)
    else:
        where = Phrase("{box} and the lower boxes are filled, so an upper box takes a 0.", box=matching.label)
    return Phrase.joined([opening, where])
