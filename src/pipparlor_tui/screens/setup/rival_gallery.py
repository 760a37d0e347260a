"""Draws the grid from which an opponent is chosen, with a column for each rival and a row for each level."""

from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.message import Message

from pipparlor_core.career.stars import STARS_EACH, Stars
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.setup import Computer
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.portraits import RIVAL_COLOURS, portrait
from pipparlor_tui.drawing.spans import Span, Spans, beside, centred, right
from pipparlor_tui.text.language import worded
from pipparlor_tui.text.stars import star_signs
from pipparlor_tui.widgets.artwork import Artwork

_LABELS = 8
_LARGE_COLUMN = 20
_RUNGS = tuple(reversed(Level))


class Ladder(NamedTuple):
    chosen: Computer
    stars: Stars | None
    """The stars that have been won, or None while they are being counted."""
    has_stars: bool
    """Whether to draw stars. A house card has none, so the levels' names are drawn instead."""


class RivalGallery(Artwork[Ladder]):
    @dataclass
    class Picked(Message):
        computer: Computer

    def paint(self, width: int) -> list[Spans]:
        column = (width - 2 * _LABELS) // len(Rival)
        blocks = [
            [centred(line, column) for line in self._column(rival, 2 if column >= _LARGE_COLUMN else 1)]
            for rival in Rival
        ]
        above: list[Spans] = [[]] * (len(blocks[0]) - len(_RUNGS))
        labels = [
            [Span(right(worded(level.label) if self.view.has_stars else "", _LABELS), "haze")]
            for level in _RUNGS
        ]
        return beside([above + labels, *blocks], 0)

    def _column(self, rival: Rival, scale: int) -> list[Spans]:
        colour, lines = RIVAL_COLOURS[rival], portrait(rival, scale, self.ink.solid)
        lines = [*lines, [Span(rival.title(), bold(colour))]]
        for computer in (Computer(rival, level) for level in _RUNGS):
            stars = self.view.stars and self.view.stars[computer]
            signs = " ".join(star_signs(stars) if isinstance(stars, int) else "·" * STARS_EACH)
            if not self.view.has_stars:
                signs = worded(computer.level.label)
            chosen = Span(f"▶ {signs} ◀", bold("dark", colour))
            lines.append(
                [chosen if computer == self.view.chosen else Span(signs, "gold" if stars else "haze")]
            )
        return lines

    def on_click(self, event: events.Click) -> None:
        column = (event.x - _LABELS) * len(Rival) // (self.size.width - 2 * _LABELS)
        rung = event.y - self.size.height + len(_RUNGS)
        if column in range(len(Rival)):
            level = _RUNGS[rung] if rung >= 0 else self.view.chosen.level
            self.post_message(self.Picked(Computer(list(Rival)[column], level)))
