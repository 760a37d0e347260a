"""What each box needs and pays on a scorecard."""

from pipparlor_core.game.boxes import UPPER_FACE, Box
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.terms import Joker, Straights, Terms

_NEEDS = {
    Box.ONE_PAIR: "two dice alike",
    Box.TWO_PAIRS: "two pairs of different faces",
    Box.THREE_KIND: "three dice alike",
    Box.FOUR_KIND: "four dice alike",
    Box.FULL_HOUSE: "three alike and a pair",
    Box.SMALL_STRAIGHT: "four faces in a row",
    Box.LARGE_STRAIGHT: "five faces in a row",
    Box.FIVE_KIND: "all five alike",
}
_FIXED_STRAIGHTS = {Box.SMALL_STRAIGHT: "1 2 3 4 5", Box.LARGE_STRAIGHT: "2 3 4 5 6"}
_MATCHING = {Box.ONE_PAIR: "the highest pair", Box.THREE_KIND: "those three"}


def needs_words(rules: Rules, box: Box) -> str:
    """Nothing for a box that takes any dice."""
    if rules.terms.straights is Straights.FIXED and box in _FIXED_STRAIGHTS:
        return _FIXED_STRAIGHTS[box]
    return _NEEDS.get(box, "") + ", or five alike" * (
        box is Box.FULL_HOUSE and rules.terms.five_alike_is_house
    )


def pays_words(rules: Rules, box: Box) -> str:
    if box in UPPER_FACE:
        return f"the sum of the {UPPER_FACE[box]}s"
    number, dice = rules.pays[box]
    summed = f"the sum of {'all five' if dice == 'all' else _MATCHING.get(box, 'those four')}"
    return " plus ".join([str(number)] * bool(number) + [summed] * bool(dice))


def box_rule(rules: Rules, box: Box) -> str:
    needs, pays = needs_words(rules, box), pays_words(rules, box)
    return f"It needs {needs}, and pays {pays}." if needs else f"It takes any dice, and pays {pays}."


def card_rules(rules: Rules) -> list[tuple[str, str]]:
    """All of a scorecard, as terms and what they mean."""
    terms = rules.terms
    lines = [("Ones to Sixes", "The sum of the dice with that face")]
    for box in rules.lower_boxes:
        lines.append(
            (box.label, f"{(needs_words(rules, box) or 'anything').capitalize()}: {pays_words(rules, box)}")
        )
    if terms.bonus:
        lines.append(("Upper bonus", f"{terms.bonus}, as soon as Ones to Sixes reach {terms.bonus_at}"))
    return lines + _five_alike_again(terms)


def _five_alike_again(terms: Terms) -> list[tuple[str, str]]:
    again = "Five alike again, with points in Five of a kind, "
    again += f"earns {terms.extra_five} more." if terms.extra_five else "is a joker."
    if terms.joker is Joker.FREE:
        return [
            ("Joker", f"{again} Write it in any open box: every lower one pays in full."),
            ("After a 0", "With 0 in Five of a kind, five alike is an ordinary roll."),
        ]
    if terms.joker is Joker.FORCED:
        order = "It goes in the matching upper box if that is open; else in any lower box, paid in full;"
        no_extra = f"there is no {terms.extra_five}, but " * bool(terms.extra_five)
        return [
            ("Joker", f"{again} {order} else as a 0 in an upper box."),
            ("After a 0", f"With 0 in Five of a kind {no_extra}the same order holds."),
        ]
    return [("Extra five", f"{again} It goes in a box like any roll.")] * bool(terms.extra_five)
