"""Changes to a card's definition. Each returns a card that can be played, or raises ParlorError."""

from msgspec.structs import replace

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.boxes import GROUPS, LOWER_BOXES, UPPER_BOXES, Box
from pipparlor_core.game.card_text import CardDefinition, faults_of
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.terms import Pay, Terms

_FIVE_AGAIN_POINTS = 100


def usual_pay(box: Box) -> Pay:
    """Return what a lower box pays when it is first added to a card."""
    if box in PARLOR.pays:
        return PARLOR.pays[box]
    return Pay(0, "matching") if box in GROUPS else Pay(_FIVE_AGAIN_POINTS)


def with_label(card: CardDefinition, box: Box, label: str) -> CardDefinition:
    """Return the card with its own word for a box. An empty label restores the usual name."""
    labels = {**card.labels, box: label}
    boxes = (*UPPER_BOXES, *dict(card.terms.lower))
    return _checked(card._replace(labels={each: labels[each] for each in boxes if labels.get(each)}))


def with_box(card: CardDefinition, box: Box, pay: Pay, first_roll_points: int) -> CardDefinition:
    """Change what a lower box pays. A box that is new to the card goes at its end."""
    if pay == Pay():
        raise ParlorError("Give the box some points, or have the dice added.")
    pays = dict(card.terms.lower) | {box: pay}
    return _with_boxes(card, pays, dict(card.terms.first_roll) | {box: first_roll_points})


def without_box(card: CardDefinition, box: Box) -> CardDefinition:
    pays = {each: pay for each, pay in card.terms.lower if each is not box}
    if not pays:
        raise ParlorError("A card needs at least one lower box.")
    return with_label(_with_boxes(card, pays, dict(card.terms.first_roll) | {box: 0}), box, "")


def with_box_moved(card: CardDefinition, box: Box, step: int) -> CardDefinition:
    """Move a lower box up or down among the lower boxes, as far as there is room."""
    pays = dict(card.terms.lower)
    if box not in pays:
        raise ParlorError("Only the lower boxes that are on the card can be moved.")
    order = list(pays)
    place = order.index(box)
    order.insert(max(0, place + step), order.pop(place))
    return _with_boxes(card, {each: pays[each] for each in order}, dict(card.terms.first_roll))


def with_terms(card: CardDefinition, terms: Terms) -> CardDefinition:
    return _checked(card._replace(terms=terms))


def _with_boxes(card: CardDefinition, pays: dict[Box, Pay], first_roll: dict[Box, int]) -> CardDefinition:
    points = tuple((box, first_roll[box]) for box in LOWER_BOXES if first_roll.get(box))
    return with_terms(card, replace(card.terms, lower=tuple(pays.items()), first_roll=points))


def _checked(card: CardDefinition) -> CardDefinition:
    for _key, cause in faults_of(card):
        raise ParlorError(cause)
    return card
