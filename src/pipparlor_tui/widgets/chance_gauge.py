from typing import NamedTuple

from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.spans import Span, Spans, bar, centred, right
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.banner import WIDEST_WORDS

_FIGURE_WIDTH = len(" about 54%")


class Reading(NamedTuple):
    label: str
    share: float
    figure: str


class ChanceGauge(Artwork[Reading | None]):
    """One line, which stays blank when there is nothing to show."""

    def paint(self, width: int) -> list[Spans]:
        if self.view is None:
            return [[]]
        label, share, figure = self.view
        room = min(width - 2, WIDEST_WORDS) - len(label) - 1 - _FIGURE_WIDTH
        line = [
            Span(f"{label} ", "haze"),
            *bar(share, room, "good", "haze"),
            Span(right(figure, _FIGURE_WIDTH), bold("chalk")),
        ]
        return [centred(line, width)]
