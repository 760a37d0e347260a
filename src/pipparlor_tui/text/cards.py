"""Describes each scorecard in words, for the list from which one is chosen."""

from pipparlor_core.game.rules import PARLOR, Rules
from pipparlor_core.game.terms import Joker
from pipparlor_core.phrase import Phrase
from pipparlor_tui.text.boxes import brief_pay, upper_boxes_name
from pipparlor_tui.text.language import listed, tr, tr_in, worded

_KNOWN_AS = {
    "parlor": Phrase("Thirteen boxes. A second five alike pays 100, and goes in any open box."),
    "classic": Phrase("As in the boxed game: a second five alike pays 100, upper box first."),
    "plain": Phrase("The thirteen boxes and no more: a second five alike is just a roll."),
    "yatzy": Phrase("The Nordic card: 15 boxes, with One pair, Two pairs and a bonus of 50."),
    "yacht": Phrase("Twelve boxes, with no Three of a kind. The straights pay 15 and 30."),
    "general": Phrase("The Brazilian card: 10 boxes, with more points on the first roll."),
    "generala": Phrase("The Argentine card: 11 boxes, with first-roll points and Generala doble."),
}


_NAMES = {"classic": Phrase.within("card", "Classic"), "plain": Phrase.within("card", "Plain")}
"""The built-in cards whose names are translated. The others are proper names."""


def card_name(rules: Rules) -> str:
    return worded(_NAMES.get(rules) or Phrase.verbatim(rules.name))


def rules_title(rules: Rules) -> str:
    return tr("{card} rules", card=card_name(rules))


def with_card(title: str, rules: Rules) -> str:
    """Add the card's name to a screen's title, unless it is the default card."""
    return title if rules == PARLOR else f"{title} · {rules_title(rules)}"


def card_line(rules: Rules) -> str:
    """Describe a card in one line, so that somebody can recognise the game that they grew up with."""
    if rules in _KNOWN_AS:
        return worded(_KNOWN_AS[rules])
    if rules.is_built_in:
        return tr(
            "Your own words on the {card} card, with its coins and stars.", card=card_name(rules.counts_as)
        )
    return tr("Your own: {terms}.", terms=listed([tr("{boxes} boxes", boxes=rules.turns), terms_line(rules)]))


def terms_line(rules: Rules) -> str:
    """Describe a scorecard's general rules in one line, such as its upper bonus and its joker."""
    terms = rules.terms
    extra_five = (
        tr("{points} for an extra five in its upper box", points=terms.extra_five)
        if terms.extra_five_upper_only
        else tr("{points} for an extra five", points=terms.extra_five)
    )
    parts = [
        tr("a bonus of {bonus} at {total}", bonus=terms.bonus, total=terms.bonus_at)
        if terms.bonus
        else tr("no bonus"),
        extra_five if terms.extra_five else "",
        "" if terms.joker is Joker.NONE else tr("jokers"),
        tr("filled in order") if terms.in_order else "",
    ]
    return listed(filter(None, parts))


def counting_line(rules: Rules) -> str:
    """Say whether games on a family's own scorecard earn coins and awards, as those on built-in ones do."""
    if rules.is_built_in:
        return card_line(rules)
    return tr("With points or rules of your own, a card pays no coins and earns no stars.")


def card_summary(rules: Rules) -> list[tuple[str, str, bool]]:
    """Return a row for each part of a card: its name, what it pays, and whether it is a box."""
    terms = rules.terms
    rows = [(upper_boxes_name(rules), tr("sum of that face"), True)]
    if terms.bonus:
        rows.append(
            (
                tr("Upper bonus"),
                tr("{bonus}, from a total of {total}", bonus=terms.bonus, total=terms.bonus_at),
                False,
            )
        )
    rows += ((worded(rules.label(box)), brief_pay(rules, box), True) for box in rules.lower_boxes)
    if terms.extra_five:
        each = (
            tr("{points}, only in its upper box", points=terms.extra_five)
            if terms.extra_five_upper_only
            else tr("{points} each", points=terms.extra_five)
        )
        rows.append((tr("More five alike"), each, False))
    if terms.joker is not Joker.NONE:
        jokers = {
            Joker.FREE: tr("in any open box"),
            Joker.FORCED: tr("in its upper box first"),
            Joker.HIGHEST: tr("the most that a box can hold"),
        }
        rows.append((tr("Joker"), jokers[terms.joker], False))
    return rows


def usual_cards() -> list[str]:
    """Return the ids of the cards that speakers of the reader's language know best."""
    # Translators: not words, but the ids of the cards that are usual where your language is spoken.
    return tr_in("usual cards", "parlor classic").split()
