"""Points that are given for a box, with no dice to show for them."""

from pipparlor_core.errors import IllegalMoveError
from pipparlor_core.game.boxes import BOX_INDEX, Box, possible_points
from pipparlor_core.game.card import EXTRA_FIVE_BONUS, Card, takes_five_alike
from pipparlor_core.game.moves import Points


def with_entry(card: Card, entry: Points) -> Card:
    box = entry.box
    if card[box] is not None:
        raise IllegalMoveError(f"{box.label} is already filled.")
    if entry.points not in possible_points(box):
        raise IllegalMoveError(f"{box.label} can't hold {entry.points}. It takes {possible_words(box)}.")
    if entry.extra and not card[Box.FIVE_KIND]:
        raise IllegalMoveError(f"The {EXTRA_FIVE_BONUS} for an extra five needs 50 in Five of a kind.")
    if entry.extra and not takes_five_alike(box, entry.points):
        raise IllegalMoveError(
            f"Five alike can't put {entry.points} in {box.label}. Leave off the extra five."
        )
    return card.write(box, entry.points, EXTRA_FIVE_BONUS * entry.extra)


def corrected(card: Card, box: Box, had_extra: bool, entry: Points) -> Card:
    if card[box] is None:
        raise IllegalMoveError(f"{box.label} is still open, so there is nothing to correct.")
    written = list(card.written)
    written[BOX_INDEX[box]] = None
    card = with_entry(Card(tuple(written), card.extra_points - EXTRA_FIVE_BONUS * had_extra), entry)
    if card.extra_points and not card[Box.FIVE_KIND]:
        raise IllegalMoveError(
            f"Other turns earned {EXTRA_FIVE_BONUS} because of this 50. Take that off them first."
        )
    return card


def possible_words(box: Box) -> str:
    *others, most = sorted(possible_points(box))
    if len(others) <= 5:
        return f"{', '.join(map(str, others))} or {most}"
    return f"5 to {most}" if others[0] else f"0, or 5 to {most}"
