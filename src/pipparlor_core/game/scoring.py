"""Decides which boxes the dice may be written in, including the joker rules for a second five alike."""

from pipparlor_core.game.boxes import UPPER_BOXES, UPPER_FACE, Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import Dice, is_five_alike
from pipparlor_core.game.payment import is_joker
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.terms import Joker
from pipparlor_core.phrase import Phrase


def extra_bonus(card: Card, dice: Dice, box: Box) -> int:
    """Return the bonus for a repeated five alike that writing these dice in this box would earn, or 0."""
    return card.rules.payment(box, dice, card.five_kind).extra


def legal_boxes(card: Card, dice: Dice, is_first_roll: bool = False) -> dict[Box, int]:
    """Return the boxes that may be written, in card order, with what each pays."""
    rules, five_kind, boxes = card.rules, card.five_kind, card.writable_boxes
    if is_joker(rules.terms, dice, five_kind):
        open_tiers = (tuple(box for box in tier if box in boxes) for tier in joker_tiers(rules, dice[0]))
        boxes = next(filter(None, open_tiers), ())
    return {box: rules.payment(box, dice, five_kind, is_first_roll).points for box in boxes}


def first_roll_points(card: Card, dice: Dice) -> dict[Box, int]:
    """Return the legal boxes that pay more if these dice are the turn's first roll, with how much."""
    if not card.rules.pays_first_roll:
        return {}
    first, later = legal_boxes(card, dice, is_first_roll=True), legal_boxes(card, dice)
    return {box: points - later[box] for box, points in first.items() if points > later[box]}


def extra_on_offer(card: Card, dice: Dice) -> int:
    """Return the bonus that these dice can earn as a repeated five alike, or 0 if they can't."""
    if not is_five_alike(dice):
        return 0
    return max((extra_bonus(card, dice, box) for box in legal_boxes(card, dice)), default=0)


def joker_tiers(rules: Rules, face: int) -> tuple[tuple[Box, ...], ...]:
    """Return the boxes in which a repeated five alike (a joker) may be written, in groups by priority.

    It must go in the first group that has an open box.
    """
    if rules.terms.joker is Joker.FORCED:
        return (UPPER_BOXES[face - 1],), rules.lower_boxes, UPPER_BOXES
    return (rules.boxes,)


def joker_note(card: Card, dice: Dice) -> Phrase | None:
    """Return a message that says where a repeated five alike (a joker) may be written, or None for other
    dice.
    """
    if not is_joker(card.rules.terms, dice, card.five_kind):
        return None
    terms, bonus = card.rules.terms, extra_on_offer(card, dice)
    first, matching = next(iter(legal_boxes(card, dice))), UPPER_BOXES[dice[0] - 1]
    label = card.rules.label(matching)
    if bonus and terms.extra_five_upper_only and terms.joker is not Joker.FORCED:
        opening = Phrase("Joker, with +{bonus} in {box}!", bonus=bonus, box=label)
    else:
        opening = Phrase("Joker, +{bonus}!", bonus=bonus) if bonus else Phrase("Joker!")
    if terms.joker is Joker.FREE:
        where = Phrase("Any open box takes it, and every lower box pays in full.")
    elif terms.joker is Joker.HIGHEST:
        where = Phrase("Any open box takes it, and pays the most that it can hold.")
    elif first is matching:
        where = Phrase("It must go in {box} while that box is open.", box=label)
    elif first not in UPPER_FACE:
        where = Phrase("{box} is filled, so it goes in a lower box, paid in full.", box=label)
    else:
        where = Phrase("{box} and the lower boxes are filled, so an upper box takes a 0.", box=label)
    return Phrase.joined([opening, where])
