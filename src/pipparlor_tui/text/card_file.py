"""The text of a family's card file. Its comments are in the reader's language, and are its manual."""

import textwrap
from collections.abc import Iterable
from itertools import starmap

from pipparlor_core.game.boxes import LOWER_BOXES, UPPER_BOXES, Box
from pipparlor_core.game.card_editing import usual_pay
from pipparlor_core.game.card_text import VERSION, CardDefinition, box_line, card_values, toml_value
from pipparlor_core.game.terms import Joker, Straights, Terms
from pipparlor_tui.text.card_terms import joker_choices, straights_choices
from pipparlor_tui.text.language import tr, worded

_WIDTH = 100


def card_file(card: CardDefinition) -> str:
    """Return the text of a scorecard's TOML file, with comments that explain each setting."""
    opening = _comment(
        tr(
            "A card for Pip Parlor. Edit it, save it, and choose it under Card when you set up a game. "
            "To see how it has been read, run: pipparlor cards show NAME"
        ),
        tr(
            "A line that starts with # is not read. A line that is left out takes its default, so without "
            "the bonus line the bonus is 35. For no bonus, write bonus = 0."
        ),
        tr("A card pays coins and earns stars only while its points and rules are those of a built-in card."),
    )
    name = _comment(tr("What the screens call the card, in up to 16 characters."))
    parts = [
        f"{opening}\nversion = {VERSION}",
        f"{name}\nname = {toml_value(card.name)}",
        *_settings(card.terms),
        _labels(card),
        _first_roll(card.terms),
        _boxes(card.terms),
    ]
    return "\n\n".join(parts) + "\n"


def _settings(terms: Terms) -> Iterable[str]:
    explanations = {
        "bonus": [tr("The upper bonus, from 0 for none to 100.")],
        "bonus_at": [tr("The total in Ones to Sixes that earns the bonus, from 1 to 105.")],
        "extra_five": [tr("Points for five alike again while Five of a kind holds points, from 0 to 100.")],
        "extra_five_upper_only": [tr("With true, those points are paid only in the upper box of that face.")],
        "joker": [f'"{each}": {joker_choices()[each][1]}' for each in Joker],
        "straights": [f'"{each}": {straights_choices()[each][1]}' for each in Straights],
        "five_alike_is_house": [tr("Whether five alike makes a Full house.")],
        "four_alike_is_two_pairs": [tr("Whether four alike makes Two pairs.")],
        "in_order": [tr("Whether the boxes must be filled from top to bottom.")],
    }
    values, defaults = card_values(terms), card_values(Terms(()))
    for key, lines in explanations.items():
        yield f"{_comment(*lines, tr('Default: {value}', value=defaults[key]))}\n{key} = {values[key]}"


def _labels(card: CardDefinition) -> str:
    lines = (
        f"{box} = {toml_value(card.labels[box])}"
        if box in card.labels
        else f"# {box} = {toml_value(worded(box.usual_name))}"
        for box in (*UPPER_BOXES, *dict(card.terms.lower))
    )
    comment = _comment(tr("Your own word for any box, in up to 16 characters. Take the # away to use one."))
    return "\n".join([comment, "[labels]", *lines])


def _first_roll(terms: Terms) -> str:
    points = dict(terms.first_roll)
    lines = (
        f"{box} = {points[box]}" if box in points else f"# {box} = 5"
        for box, _pay in terms.lower
        if box is not Box.CHANCE
    )
    comment = _comment(tr("More points, from 1 to 100, for a lower box that is made by a turn's first roll."))
    return "\n".join([comment, "[first_roll]", *lines])


def _boxes(terms: Terms) -> str:
    comment = _comment(
        tr(
            "The lower boxes, one to nine of them, in their order. Ones to Sixes are on every card. "
            "Put # before a box to drop it, or take the # away to add it."
        ),
        tr(
            'A box pays a number from 1 to 100, or "all" for the sum of the five dice, or both, '
            'as in "40+all". The pairs and Three and Four of a kind can pay "matching", '
            "the sum of the dice that make them."
        ),
    )
    spare = (f"# {box_line(box, usual_pay(box))}" for box in LOWER_BOXES if box not in dict(terms.lower))
    return "\n".join([comment, "[boxes]", *starmap(box_line, terms.lower), *spare])


def _comment(*paragraphs: str) -> str:
    return "\n".join(
        textwrap.fill(each, _WIDTH, initial_indent="# ", subsequent_indent="# ") for each in paragraphs
    )
