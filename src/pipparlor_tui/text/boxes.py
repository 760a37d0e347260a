"""What each box needs and pays on a scorecard."""

from pipparlor_core.game.boxes import UPPER_FACE, Box
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.terms import Joker, Straights, Terms
from pipparlor_tui.text.language import sentences, tr, tr_in, worded

_FIXED_STRAIGHTS = {Box.SMALL_STRAIGHT: "1 2 3 4 5", Box.LARGE_STRAIGHT: "2 3 4 5 6"}


def short_label(box: Box) -> str:
    # Translators: these five have eleven letters at most.
    short = {
        Box.THREE_KIND: tr_in("short box", "3 of a kind"),
        Box.FOUR_KIND: tr_in("short box", "4 of a kind"),
        Box.SMALL_STRAIGHT: tr_in("short box", "Sm straight"),
        Box.LARGE_STRAIGHT: tr_in("short box", "Lg straight"),
        Box.FIVE_KIND: tr_in("short box", "5 of a kind"),
    }
    return short.get(box) or worded(box.label)


def box_rule(rules: Rules, box: Box) -> str:
    return sentences(_needs(rules, box), _pays(rules, box))


def _needs(rules: Rules, box: Box) -> str:
    if rules.terms.straights is Straights.FIXED and box in _FIXED_STRAIGHTS:
        return tr("Needs {dice}.", dice=_FIXED_STRAIGHTS[box])
    if box is Box.FULL_HOUSE and rules.terms.five_alike_is_house:
        return tr("Needs three alike and a pair, or five alike.")
    needs = {
        Box.ONE_PAIR: tr("Needs two dice alike."),
        Box.TWO_PAIRS: tr("Needs two different pairs."),
        Box.THREE_KIND: tr("Needs three dice alike."),
        Box.FOUR_KIND: tr("Needs four dice alike."),
        Box.FULL_HOUSE: tr("Needs three alike and a pair."),
        Box.SMALL_STRAIGHT: tr("Needs four faces in a row."),
        Box.LARGE_STRAIGHT: tr("Needs five faces in a row."),
        Box.FIVE_KIND: tr("Needs all five alike."),
    }
    return needs.get(box) or tr("Takes any dice.")


def _pays(rules: Rules, box: Box) -> str:
    if box in UPPER_FACE:
        return tr("Pays the sum of the {face}s.", face=UPPER_FACE[box])
    points, dice = rules.pays[box]
    if dice == "all":
        return (
            tr("Pays {points} plus the sum of all five.", points=points)
            if points
            else tr("Pays the sum of all five.")
        )
    if dice:
        return (
            tr("Pays {points} plus the sum of those dice.", points=points)
            if points
            else tr("Pays the sum of those dice.")
        )
    return tr("Pays {points}.", points=points)


def card_rules(rules: Rules) -> list[tuple[str, str]]:
    """All of a scorecard, as terms and what they mean."""
    terms = rules.terms
    lines = [(tr("Ones to Sixes"), tr("Each pays the sum of the dice with that face."))]
    lines += [(worded(box.label), box_rule(rules, box)) for box in rules.lower_boxes]
    if terms.bonus:
        lines.append(
            (
                tr("Upper bonus"),
                tr(
                    "Pays {bonus} as soon as Ones to Sixes reach {bonus_at}.",
                    bonus=terms.bonus,
                    bonus_at=terms.bonus_at,
                ),
            )
        )
    return lines + _five_alike_again(terms)


def _five_alike_again(terms: Terms) -> list[tuple[str, str]]:
    if terms.extra_five:
        again = tr(
            "Five alike again, with points in Five of a kind, earns {points} more.", points=terms.extra_five
        )
    else:
        again = tr("Five alike again, with points in Five of a kind, is a joker.")
    if terms.joker is Joker.FREE:
        return [
            (tr("Joker"), sentences(again, tr("Any open box takes it, and every lower box pays in full."))),
            (tr("After a 0"), tr("With 0 in Five of a kind, five alike is an ordinary roll.")),
        ]
    if terms.joker is Joker.FORCED:
        order = tr(
            "It goes in the matching upper box if that is open; else in any lower box, paid in full; else as "
            "a 0 in an upper box."
        )
        return [
            (tr("Joker"), sentences(again, order)),
            (tr("After a 0"), tr("With 0 in Five of a kind the same order holds, with no extra points.")),
        ]
    return (
        [(tr("Extra five"), sentences(again, tr("It goes in a box like any roll.")))]
        if terms.extra_five
        else []
    )
