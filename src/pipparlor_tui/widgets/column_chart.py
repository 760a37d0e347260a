from collections.abc import Sequence
from typing import NamedTuple

from pipparlor_tui.drawing.chart import chart
from pipparlor_tui.drawing.pens import Role
from pipparlor_tui.drawing.spans import Spans
from pipparlor_tui.widgets.artwork import Artwork


class Columns(NamedTuple):
    values: Sequence[float]
    colours: Sequence[Role]
    from_zero: bool = False


class PaperChart(Artwork[Columns]):
    """As tall as its stylesheet makes it."""

    GROUND: Role = "paper"
    AXIS: Role = "pencil"

    def paint(self, width: int) -> list[Spans]:
        values, colours, from_zero = self.view
        return chart(values, width, self.size.height, colours, self.AXIS, from_zero=from_zero)


class FeltChart(PaperChart):
    GROUND = "felt"
    AXIS = "haze"
