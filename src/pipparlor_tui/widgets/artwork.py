"""The base of the widgets that are painted by hand: dice, card, portraits, logo and charts."""

from typing import Generic, TypeVar, cast

from textual.geometry import Region, Size
from textual.reactive import var
from textual.strip import Strip
from textual.widget import Widget

from pipparlor_tui.drawing.ink import Ink, ink_of
from pipparlor_tui.drawing.pens import Role
from pipparlor_tui.drawing.spans import Spans

View = TypeVar("View")


class Artwork(Widget, Generic[View]):
    """The base of widgets that draw themselves from a data object, their `view`.

    When the view is replaced, only the lines that differ are repainted.
    """

    GROUND: Role = "felt"
    view: var[View] = var(cast(View, None), init=False)

    def __init__(self, view: View) -> None:
        super().__init__()
        self._lines: list[Spans] = []
        self._painted_for: object = None
        self.view = view

    @property
    def ink(self) -> Ink:
        return ink_of(self)

    def paint(self, width: int) -> list[Spans]:
        raise NotImplementedError

    def watch_view(self) -> None:
        old, self._painted_for = self._lines, None
        if not self.is_mounted:
            return
        width = self.size.width
        new = self._current(width) if width else []
        if len(old) != len(new) or not width:
            self.refresh(layout=self.styles.is_auto_height)
        elif changed := [y for y, line in enumerate(new) if line != old[y]]:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._current(width))

    def render_line(self, y: int) -> Strip:
        ink, width = self.ink, self.size.width
        lines = self._current(width)
        segments = [
            ink.segment(span, self.GROUND) for span in (lines[y] if y < len(lines) else ()) if span.text
        ]
        return Strip(segments).adjust_cell_length(width, ink.style("chalk", self.GROUND))

    def _current(self, width: int) -> list[Spans]:
        conditions = (width, self.size.height, self.app.size, self.app.theme)
        if conditions != self._painted_for:
            self._lines, self._painted_for = self.paint(width), conditions
        return self._lines
