from typing import NamedTuple

from textual.reactive import var

from pipparlor_core.game.setup import Computer
from pipparlor_tui.drawing.pens import Pen, bold
from pipparlor_tui.drawing.portraits import RIVAL_COLOURS, portrait
from pipparlor_tui.drawing.spans import Span, Spans, beside, centred, padded, wrapped
from pipparlor_tui.text.language import worded
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.banner import WIDEST_WORDS


class Speech(NamedTuple):
    computer: Computer
    words: str


class RivalCorner(Artwork[Speech]):
    """A rival's portrait, beside its name and its remark."""

    scale = var(1, init=False)

    def watch_scale(self) -> None:
        self.watch_view()

    def paint(self, width: int) -> list[Spans]:
        (computer, said), column = self.view, min(width - 2, WIDEST_WORDS)
        face, colour = portrait(computer.rival, self.scale, self.ink.solid), RIVAL_COLOURS[computer.rival]
        words = [
            [Span(computer.rival.title(), bold(colour)), Span(f"  {worded(computer.level.label)}", "haze")]
        ]
        words += wrapped(said, column - 8 * self.scale - 2, Pen(colour, style="italic"))
        return [
            centred(padded(line, column), width)
            for line in beside([face, [[]] * (self.scale - 1) + words], 2)
        ]
