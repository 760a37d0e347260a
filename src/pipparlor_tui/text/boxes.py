"""Describes in words which dice each box needs, and how many points it pays."""

import re

from pipparlor_core.game.boxes import ONLY_STRAIGHT, STRAIGHTS, UPPER_FACE, Box
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.terms import Joker, Pay, Straights
from pipparlor_tui.text.language import sentences, tr, tr_in, worded

_FIXED_STRAIGHTS = {Box.SMALL_STRAIGHT: "1 2 3 4 5", Box.LARGE_STRAIGHT: "2 3 4 5 6"}
_WRAPPED_STRAIGHTS = {Box.SMALL_STRAIGHT: "4 5 6 1", Box.LARGE_STRAIGHT: "3 4 5 6 1"}


def short_label(rules: Rules, box: Box) -> str:
    if box in rules.labels or rules.label(box) is ONLY_STRAIGHT:
        return worded(rules.label(box))
    # Translators: these five have eleven letters at most.
    short = {
        Box.THREE_KIND: tr_in("short box", "3 of a kind"),
        Box.FOUR_KIND: tr_in("short box", "4 of a kind"),
        Box.SMALL_STRAIGHT: tr_in("short box", "Sm straight"),
        Box.LARGE_STRAIGHT: tr_in("short box", "Lg straight"),
        Box.FIVE_KIND: tr_in("short box", "5 of a kind"),
    }
    return short.get(box) or worded(box.usual_name)


def in_own_words(rules: Rules, text: str) -> str:
    """Replace the default names of boxes in a sentence with this scorecard's own names for them."""
    own_words = {worded(box.usual_name): label for box, label in rules.labels.items()}
    if not own_words:
        return worded(text)
    names = "|".join(re.escape(worded(box.usual_name)) for box in sorted(Box, key=_name_length, reverse=True))
    return re.sub(rf"\b({names})\b", lambda found: own_words.get(found[0], found[0]), worded(text))


def _name_length(box: Box) -> int:
    return len(worded(box.usual_name))


def box_rule(rules: Rules, box: Box) -> str:
    points = dict(rules.terms.first_roll).get(box)
    first_roll = tr("On the first roll it pays {points} more.", points=points) if points else ""
    return sentences(box_needs(rules, box), _pays(rules, box), first_roll)


def box_needs(rules: Rules, box: Box) -> str:
    terms = rules.terms
    if box in STRAIGHTS and terms.straights is Straights.FIXED:
        return tr("Needs {dice}.", dice=_FIXED_STRAIGHTS[box])
    if box is Box.FULL_HOUSE and terms.five_alike_is_house:
        return tr("Needs three alike and a pair, or five alike.")
    if box is Box.TWO_PAIRS and terms.four_alike_is_two_pairs:
        return tr("Needs two pairs, or four alike.")
    if box is Box.FIVE_AGAIN:
        return tr("Needs five alike again, with points in {box}.", box=rules.label(Box.FIVE_KIND))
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
    if box in STRAIGHTS and terms.straights is Straights.WRAP:
        return sentences(needs[box], tr("{dice} counts too.", dice=_WRAPPED_STRAIGHTS[box]))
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


def brief_pay(rules: Rules, box: Box) -> str:
    """Say in a few words what a box pays, for a column beside its name."""
    if box in UPPER_FACE:
        return tr("sum of the {face}s", face=UPPER_FACE[box])
    pay = _pay_words(rules.pays[box])
    if points := dict(rules.terms.first_roll).get(box):
        return tr("{pay} (+{points} on the first roll)", pay=pay, points=points)
    return pay


def _pay_words(pay: Pay) -> str:
    dice = {"": "", "all": tr("sum of all"), "matching": tr("sum of those")}[pay.dice]
    return " + ".join(filter(None, (str(pay.number or ""), dice)))


def upper_boxes_name(rules: Rules) -> str:
    return in_own_words(rules, tr("Ones to Sixes"))


def card_rules(rules: Rules) -> list[tuple[str, str]]:
    """Describe a scorecard for the Help screen, as pairs of a box or a rule and its explanation."""
    terms = rules.terms
    lines = [(upper_boxes_name(rules), tr("Each pays the sum of the dice with that face."))]
    lines += [(worded(rules.label(box)), box_rule(rules, box)) for box in rules.lower_boxes]
    if terms.bonus:
        bonus = tr(
            "Pays {bonus} as soon as Ones to Sixes reach {bonus_at}.",
            bonus=terms.bonus,
            bonus_at=terms.bonus_at,
        )
        lines.append((tr("Upper bonus"), in_own_words(rules, bonus)))
    if terms.in_order:
        lines.append((tr("In order"), tr("The boxes are filled from top to bottom.")))
    return lines + [(term, in_own_words(rules, meaning)) for term, meaning in _five_alike_again(rules)]


def _five_alike_again(rules: Rules) -> list[tuple[str, str]]:
    terms = rules.terms
    if terms.extra_five:
        again = sentences(
            tr(
                "Five alike again, with points in Five of a kind, earns {points} more.",
                points=terms.extra_five,
            ),
            tr("That is paid only in the upper box of its own face.") if terms.extra_five_upper_only else "",
        )
    else:
        again = tr("Five alike again, with points in Five of a kind, is a joker.")
    if terms.joker is Joker.NONE:
        return (
            [(tr("Extra five"), sentences(again, tr("It goes in a box like any roll.")))]
            if terms.extra_five
            else []
        )
    after_zero = (
        tr("With 0 in Five of a kind the same order holds, with no extra points.")
        if terms.joker is Joker.FORCED
        else tr("With 0 in Five of a kind, five alike is an ordinary roll.")
    )
    return [(tr("Joker"), sentences(again, joker_rule(terms.joker))), (tr("After a 0"), after_zero)]


def joker_rule(joker: Joker) -> str:
    return {
        Joker.FREE: tr("Any open box takes it, and every lower box pays in full."),
        Joker.HIGHEST: tr("Any open box takes it, and pays the most that it can hold."),
        Joker.FORCED: tr(
            "It goes in the matching upper box if that is open; else in any lower box, paid in full; else as "
            "a 0 in an upper box."
        ),
    }[joker]
