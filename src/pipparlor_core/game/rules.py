"""Where dice may be written. The two rule sets differ only in their joker."""

from enum import StrEnum

from pipparlor_core.game.boxes import BOXES, LOWER_BOXES, UPPER_BOXES, Box, points
from pipparlor_core.game.card import EXTRA_FIVE_BONUS, Card
from pipparlor_core.game.dice import Dice, is_five_alike


class Rules(StrEnum):
    PARLOR = "parlor"
    CLASSIC = "classic"


def is_joker(rules: Rules, card: Card, dice: Dice) -> bool:
    five_kind = card[Box.FIVE_KIND]
    return five_kind is not None and is_five_alike(dice) and (five_kind > 0 or rules is Rules.CLASSIC)


def extra_bonus(card: Card, dice: Dice) -> int:
    return EXTRA_FIVE_BONUS if card[Box.FIVE_KIND] and is_five_alike(dice) else 0


def legal_boxes(rules: Rules, card: Card, dice: Dice) -> dict[Box, int]:
    """The boxes that may be written, in card order, with what each pays."""
    if not is_joker(rules, card, dice):
        return {box: points(box, dice) for box in card.open_boxes}
    for tier in joker_tiers(rules, dice[0]):
        if boxes := {box: points(box, dice, joker=True) for box in tier if card[box] is None}:
            return boxes
    return {}


def joker_tiers(rules: Rules, face: int) -> tuple[tuple[Box, ...], ...]:
    """A joker must go in the first of these groups that has an open box."""
    if rules is Rules.PARLOR:
        return (BOXES,)
    return (UPPER_BOXES[face - 1],), LOWER_BOXES, UPPER_BOXES


def joker_note(rules: Rules, card: Card, dice: Dice) -> str | None:
    """Tell a player what their joker allows; None for an ordinary roll."""
    if not is_joker(rules, card, dice):
        return None
    bonus = extra_bonus(card, dice)
    opening = f"Joker, +{bonus}!" if bonus else "Joker!"
    first = next(iter(legal_boxes(rules, card, dice)))
    matching = UPPER_BOXES[dice[0] - 1]
    if rules is Rules.PARLOR:
        return f"{opening} Any open box takes it, and Full house and the straights pay in full."
    if first is matching:
        return f"{opening} Classic rules send it to {matching.label} while that box is open."
    if first in LOWER_BOXES:
        return f"{opening} {matching.label} is filled, so it goes in a lower box, paid in full."
    return f"{opening} {matching.label} and the lower boxes are filled, so an upper box takes a 0."
