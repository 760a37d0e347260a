from typing import NamedTuple

from rich.cells import cell_len

from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.spans import Span, Spans, shorten, spread, width_of
from pipparlor_tui.widgets.artwork import Artwork

_BRAND = " PIP PARLOR  "


class Titles(NamedTuple):
    title: str = ""
    status: str = ""


class TitleBar(Artwork[Titles]):
    GROUND = "rail"

    def paint(self, width: int) -> list[Spans]:
        """Draw the bar. The game's own name is left out if the title needs the room."""
        title, end = self.view.title, [Span(f"  {self.view.status} ")]
        room = width - width_of(end)
        start = _BRAND if cell_len(_BRAND + title) <= room else " "
        return [
            spread([Span(start, bold("gold")), Span(shorten(title, max(2, room - len(start))))], end, width)
        ]
