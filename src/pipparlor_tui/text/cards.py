"""Scorecards, in a line each."""

from pipparlor_core.game.rules import Rules
from pipparlor_core.game.terms import Joker

_KNOWN_AS = {
    "parlor": "Thirteen boxes. A second five alike pays 100, and may go in any open box.",
    "classic": "As in the boxed game: a second five alike pays 100, and its upper box comes first.",
    "plain": "The thirteen boxes and no more: a second five alike is an ordinary roll.",
    "yatzy": "The Nordic card: fifteen boxes, with One pair, Two pairs and a bonus of 50.",
    "yacht": "Twelve boxes, with no Three of a kind. The straights pay 15 and 30.",
}


def card_line(rules: Rules) -> str:
    """By which somebody knows the game that they grew up with. A house card's is how it differs."""
    if rules in _KNOWN_AS:
        return _KNOWN_AS[rules]
    terms = rules.terms
    parts = [
        f"{rules.turns} boxes",
        f"a bonus of {terms.bonus} at {terms.bonus_at}" if terms.bonus else "no bonus",
        f"{terms.extra_five} for an extra five" * bool(terms.extra_five),
        "jokers" * (terms.joker is not Joker.NONE),
    ]
    return f"Your own: {', '.join(filter(None, parts))}."
