"""Scorecards: a name and a line for each."""

from pipparlor_core.game.rules import Rules
from pipparlor_core.game.terms import Joker
from pipparlor_core.phrase import Phrase
from pipparlor_tui.text.language import listed, tr, worded

_KNOWN_AS = {
    "parlor": Phrase("Thirteen boxes. A second five alike pays 100, and goes in any open box."),
    "classic": Phrase("As in the boxed game: a second five alike pays 100, upper box first."),
    "plain": Phrase("The thirteen boxes and no more: a second five alike is just a roll."),
    "yatzy": Phrase("The Nordic card: 15 boxes, with One pair, Two pairs and a bonus of 50."),
    "yacht": Phrase("Twelve boxes, with no Three of a kind. The straights pay 15 and 30."),
}


_NAMES = {"classic": Phrase.within("card", "Classic"), "plain": Phrase.within("card", "Plain")}
"""The others are proper names."""


def card_name(rules: Rules) -> str:
    return worded(_NAMES.get(rules, rules.name))


def rules_title(rules: Rules) -> str:
    return tr("{card} rules", card=card_name(rules))


def card_line(rules: Rules) -> str:
    """By which somebody knows the game that they grew up with. A house card's is how it differs."""
    if rules in _KNOWN_AS:
        return worded(_KNOWN_AS[rules])
    terms = rules.terms
    parts = [
        tr("{boxes} boxes", boxes=rules.turns),
        tr("a bonus of {bonus} at {total}", bonus=terms.bonus, total=terms.bonus_at)
        if terms.bonus
        else tr("no bonus"),
        tr("{points} for an extra five", points=terms.extra_five) if terms.extra_five else "",
        "" if terms.joker is Joker.NONE else tr("jokers"),
    ]
    return tr("Your own: {terms}.", terms=listed(filter(None, parts)))
