from typing import NamedTuple

from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.spans import Span, Spans, bar, centred, right
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.banner import WIDEST_WORDS

_FIGURE_WIDTH = 11


class Reading(NamedTuple):
    label: str
    share: float
    figure: str


class ChanceGauge(Artwork[tuple[Reading | None, ...]]):
    """Shows chances as labelled bars, one to a line. A line stays blank while its chance is None."""

    def paint(self, width: int) -> list[Spans]:
        column = min(width - 2, WIDEST_WORDS)
        labels = max((len(reading.label) for reading in self.view if reading), default=0) + 1
        return [centred(_line(reading, labels, column), width) if reading else [] for reading in self.view]


def _line(reading: Reading, labels: int, width: int) -> Spans:
    label, share, figure = reading
    figure_width = max(_FIGURE_WIDTH, len(figure) + 1)
    return [
        Span(label.ljust(labels), "haze"),
        *bar(share, width - labels - figure_width, "good", "haze"),
        Span(right(figure, figure_width), bold("chalk")),
    ]
