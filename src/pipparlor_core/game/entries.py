"""Points that are given for a box, with no dice to show for them."""

from msgspec.structs import replace

from pipparlor_core.errors import IllegalMoveError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.moves import Points
from pipparlor_core.game.rules import Rules


def with_entry(card: Card, entry: Points) -> Card:
    box, rules = entry.box, card.rules
    card.check_open(box)
    if entry.points not in rules.possible_points(box):
        raise IllegalMoveError(
            f"{box.label} can't hold {entry.points}. It takes {possible_words(rules, box)}."
        )
    if entry.extra and not rules.terms.extra_five:
        raise IllegalMoveError(f"{rules.name} pays nothing for an extra five.")
    if entry.extra and not card.next_extra:
        raise IllegalMoveError(
            f"The {rules.terms.extra_five} for an extra five needs points in Five of a kind."
        )
    if entry.extra and entry.points not in rules.five_alike_points(box):
        raise IllegalMoveError(
            f"Five alike can't put {entry.points} in {box.label}. Leave off the extra five."
        )
    return card.write(box, entry.points, card.next_extra * entry.extra)


def corrected(card: Card, box: Box, had_extra: bool, entry: Points) -> Card:
    card.check_has(box)
    if card[box] is None:
        raise IllegalMoveError(f"{box.label} is still open, so there is nothing to correct.")
    written, each = list(card.written), card.rules.terms.extra_five
    written[card.rules.places[box]] = None
    after = with_entry(
        replace(card, written=tuple(written), extra_points=card.extra_points - each * had_extra), entry
    )
    if after.extra_points and not after[Box.FIVE_KIND]:
        raise IllegalMoveError(
            f"Other turns earned {each} because of this {card[box]}. Take that off them first."
        )
    return after


def possible_words(rules: Rules, box: Box) -> str:
    """A run of many numbers is given by its ends."""
    values = sorted(rules.possible_points(box))
    if len(values) > 7:
        least = next(filter(None, values))
        run = f"{least} to {values[-1]}" + ", in steps of 2" * all(
            (each - least) % 2 == 0 for each in values[1:]
        )
        return run if values[0] else f"0, or {run}"
    return f"{', '.join(map(str, values[:-1]))} or {values[-1]}".removeprefix(" or ")
