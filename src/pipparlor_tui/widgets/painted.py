"""The base of every widget that draws itself."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from rich.cells import cell_len
from textual import events
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from pipparlor_tui.drawing.pens import Role
from pipparlor_tui.drawing.spans import Spans

if TYPE_CHECKING:
    from pipparlor_tui.app import ParlorApp


class Painted(Widget):
    """Shows the lines that `paint` returns, and repaints only those that changed."""

    DEFAULT_CSS = "Painted { height: auto; }"
    GROUND: Role = "felt"

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[Spans] = []
        self._painted_for: object = None

    @property
    def parlor_app(self) -> "ParlorApp":
        return cast("ParlorApp", self.app)

    def paint(self, width: int) -> list[Spans]:
        raise NotImplementedError

    def redraw(self) -> None:
        old, self._painted_for = self._lines, None
        if not self.is_mounted or not self.size.width:
            return
        new = self._current(self.size.width)
        if len(old) != len(new):
            self.refresh(layout=self.styles.is_auto_height)
        elif changed := [y for y, line in enumerate(new) if line != old[y]]:
            self.refresh(*(Region(0, y, self.size.width, 1) for y in changed))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._current(width))

    def render_line(self, y: int) -> Strip:
        ink, width = self.parlor_app.ink, self.size.width
        segments = [ink.segment(span, self.GROUND) for span in self._line(y) if span.text]
        return Strip(segments).adjust_cell_length(width, ink.style("chalk", self.GROUND))

    def on_click(self, event: events.Click) -> None:
        x = 0
        for span in self._line(event.y):
            x += cell_len(span.text)
            if event.x < x:
                if span.action:
                    event.stop()
                    self.parlor_app.act(self.screen, span.action)
                return

    def _line(self, y: int) -> Spans:
        lines = self._current(self.size.width)
        return lines[y] if 0 <= y < len(lines) else []

    def _current(self, width: int) -> list[Spans]:
        conditions = (width, self.size.height, self.app.size, self.parlor_app.ink)
        if conditions != self._painted_for:
            self._lines, self._painted_for = self.paint(width), conditions
        return self._lines


class Picture(Painted):
    """A widget whose lines come from a function of its width."""

    def __init__(self, painter: Callable[[int], list[Spans]]) -> None:
        super().__init__()
        self._painter = painter

    def paint(self, width: int) -> list[Spans]:
        return self._painter(width)
