"""Checks points that are entered for a box without any dice, as on a scorepad."""

from msgspec.structs import replace

from pipparlor_core.errors import IllegalMoveError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.moves import Points
from pipparlor_core.game.rules import Rules
from pipparlor_core.phrase import Phrase


def with_entry(card: Card, entry: Points) -> Card:
    """Return the card with typed points written in a box.

    Raise IllegalMoveError if no dice could score them.
    """
    card.check_open(entry.box)
    box, rules = entry.box, card.rules
    if entry.points not in rules.possible_points(box):
        raise IllegalMoveError(cannot_hold(rules, box, entry.points))
    if entry.extra:
        _check_extra_five(card, entry)
    after = card.write(box, entry.points, card.next_extra * entry.extra)
    after.check_five_again()
    return after


def corrected(card: Card, box: Box, had_extra: bool, entry: Points) -> Card:
    """Return the card with `box` emptied and `entry` written instead, or raise IllegalMoveError.

    `had_extra` says whether the emptied box had also earned the bonus for an extra five alike.
    """
    card.check_has(box)
    rules, each = card.rules, card.rules.terms.extra_five
    if card[box] is None:
        raise IllegalMoveError("{box} is still open, so there is nothing to correct.", box=rules.label(box))
    if rules.terms.in_order and entry.box is not box:
        raise IllegalMoveError("This card is filled in order, so points can't move to another box.")
    written = list(card.written)
    written[rules.places[box]] = None
    after = with_entry(
        replace(card, written=tuple(written), extra_points=card.extra_points - each * had_extra), entry
    )
    if after.extra_points and not after[Box.FIVE_KIND]:
        raise IllegalMoveError(
            "Other turns earned {each} because of this {points}. Take that off them first.",
            each=each,
            points=card[box],
        )
    return after


def _check_extra_five(card: Card, entry: Points) -> None:
    rules, box = card.rules, entry.box
    if not rules.terms.extra_five:
        raise IllegalMoveError("{card} pays nothing for an extra five.", card=rules.name)
    if not card.next_extra:
        raise IllegalMoveError(
            "The {extra_five} for an extra five needs points in {box}.",
            extra_five=rules.terms.extra_five,
            box=rules.label(Box.FIVE_KIND),
        )
    if entry.points in rules.points_with_extra_five(box):
        return
    if rules.terms.extra_five_upper_only:
        raise IllegalMoveError("On this card an extra five pays only in the upper box of its own face.")
    raise IllegalMoveError(
        "Five alike can't put {points} in {box}. Leave off the extra five.",
        points=entry.points,
        box=rules.label(box),
    )


def _possible(rules: Rules, box: Box) -> Phrase:
    """Say which scores a box can hold. A long run of numbers is given by its first and last."""
    values = sorted(rules.possible_points(box))
    least, most = next(filter(None, values)), values[-1]
    if len(values) == 1:
        return Phrase("It takes only {most}.", most=most)
    if len(values) <= 7:
        return Phrase("It takes {others} or {last}.", others=", ".join(map(str, values[:-1])), last=most)
    if values[0]:
        return Phrase("It takes {least} to {most}.", least=least, most=most)
    if all((each - least) % 2 == 0 for each in values[1:]):
        return Phrase("It takes 0, or {least} to {most}, in steps of 2.", least=least, most=most)
    return Phrase("It takes 0, or {least} to {most}.", least=least, most=most)


def cannot_hold(rules: Rules, box: Box, points: int | str) -> Phrase:
    refusal = Phrase("{box} can't hold {points}.", box=rules.label(box), points=points)
    return Phrase.joined([refusal, _possible(rules, box)])
