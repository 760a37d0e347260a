from typing import NamedTuple

from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.spans import Span, Spans, shorten, spread, width_of
from pipparlor_tui.widgets.artwork import Artwork


class Titles(NamedTuple):
    title: str = ""
    status: str = ""


class TitleBar(Artwork[Titles]):
    GROUND = "rail"

    def paint(self, width: int) -> list[Spans]:
        brand, end = [Span(" PIP PARLOR  ", bold("gold"))], [Span(f"  {self.view.status} ")]
        room = max(2, width - width_of(brand) - width_of(end))
        return [spread([*brand, Span(shorten(self.view.title, room))], end, width)]
