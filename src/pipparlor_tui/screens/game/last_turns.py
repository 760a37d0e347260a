"""The list of the latest turns, which the game screen shows when a large window leaves room for it."""

from typing import NamedTuple

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import Dice, spaced
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Fix, Points, Write
from pipparlor_core.game.setup import Setup
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.portraits import seat_colour
from pipparlor_tui.drawing.short_names import short_names
from pipparlor_tui.drawing.spans import Span, Spans, centred, left, on, padded, shorten, spread
from pipparlor_tui.text.language import shown_name, tr, worded
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.banner import WIDEST_WORDS

_DICE_WIDTH, _NUMBERS_WIDTH, _WIDEST_LABEL, _NARROWEST_NAME, _WIDEST_NAME = 11, 12, 15, 5, 14


class PastTurn(NamedTuple):
    turn: int
    seat: int
    dice: Dice
    box: Box


def past_turns(game: Game) -> list[PastTurn]:
    """Return the turns that have been played, with the latest first."""
    turns: list[PastTurn] = []
    for before, move in game.history():
        if isinstance(move, Write | Points):
            turns.append(PastTurn(before.turn, before.seat, before.dice, move.box))
        elif isinstance(move, Fix):
            fixed = (move.seat, move.box)
            turns = [
                turn._replace(dice=(), box=move.entry.box) if turn[1::2] == fixed else turn for turn in turns
            ]
    return turns[::-1]


class LastTurns(Artwork[tuple[Setup, tuple[Card, ...], list[PastTurn]]]):
    def paint(self, width: int) -> list[Spans]:
        (setup, cards, turns), column, height = self.view, min(width - 2, WIDEST_WORDS), self.size.height
        lines = [[Span("  " + tr("Last turns"), bold("haze"))]]
        turns = turns[: height - 1]
        dice_width = _DICE_WIDTH if any(turn.dice for turn in turns) else 0
        room = column - dice_width - _NUMBERS_WIDTH
        names_width = max(_NARROWEST_NAME, min(_WIDEST_NAME, room - _WIDEST_LABEL)) if len(cards) > 1 else 0
        names = short_names(tuple(map(shown_name, setup.names)), max(_NARROWEST_NAME, names_width) - 1)
        for turn, seat, dice, box in turns:
            points = cards[seat][box]
            name = Span(left(names[seat], names_width) if names_width else "", seat_colour(setup, seat))
            start = [
                Span(f"  {turn:2}  ", "haze"),
                name,
                Span(f"{spaced(dice):{dice_width or ''}}", bold("chalk")),
                Span(shorten(worded(setup.rules.label(box)), room - names_width)),
            ]
            lines.append(spread(start, [Span(f"{points}  ", bold("gold" if points else "alert"))], column))
        return [
            centred(on("well", padded(line, column)), width) for line in [*lines, *[[]] * height][:height]
        ]
