from typing import NamedTuple

from pipparlor_tui.drawing.die import die
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.spans import Span, Spans, beside, centred
from pipparlor_tui.text.language import worded
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.window import is_roomy


class Heading(NamedTuple):
    players: int
    caption: str


class DiceHeading(Artwork[Heading]):
    """A decorative heading for a set-up screen, which shows one die for each player above a caption."""

    def paint(self, width: int) -> list[Spans]:
        size = 12 if is_roomy(self.app.size) else 7
        size = min(size, 7) if self.view.players > 5 else size
        dice = beside([die(1 + seat % 6, size, self.ink.solid) for seat in range(self.view.players)], 2)
        return [centred(line, width) for line in (*dice, [Span(worded(self.view.caption), bold("gold"))])]
