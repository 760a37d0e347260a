from pipparlor_tui.drawing.line_chart import Plot, line_chart
from pipparlor_tui.drawing.pens import Role
from pipparlor_tui.drawing.spans import Spans
from pipparlor_tui.widgets.artwork import Artwork


class LineChart(Artwork[Plot]):
    """The widget that draws a line chart, such as the scores over time. Its stylesheet sets its height."""

    GROUND: Role = "paper"
    AXIS: Role = "pencil"

    def paint(self, width: int) -> list[Spans]:
        return line_chart(self.view, width, self.size.height, self.AXIS, in_dots=not self.ink.display.ascii)


class FeltChart(LineChart):
    GROUND = "felt"
    AXIS = "haze"
