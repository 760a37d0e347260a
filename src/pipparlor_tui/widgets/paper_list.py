"""An option list on a sheet of paper."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from rich.segment import Segment
from textual.css.styles import RulesMap
from textual.reactive import var
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList

from pipparlor_tui.drawing.ink import ink_of
from pipparlor_tui.drawing.pens import as_pen, bold
from pipparlor_tui.drawing.spans import Span, Spans
from pipparlor_tui.widgets.keys import bind

Item = TypeVar("Item")
_MARKER_WIDTH = 3


class _LazyRow(Visual):
    """A row that is drawn only when it is in view, so that a list of thousands opens at once."""

    def __init__(self, strips: Callable[[int, Style], list[Strip]], height: int) -> None:
        self._strips, self._height = strips, height

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        air = [Strip.blank(width, style.rich_style)] * (self._height // 2)
        return [*air, *self._strips(width, style), *air]

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return self._height


class PaperList(OptionList, Generic[Item]):
    BINDINGS = [
        bind("down j", "cursor_down", "Choose", "↑↓"),
        bind("up k", "cursor_up"),
        bind("enter space", "select", "Open"),
    ]
    items: var[Sequence[Item]] = var((), init=False)
    pitch = var(1, init=False)
    """The number of lines that each row takes. With 2 or more, one of them is a ruled line."""

    def __init__(self, items: Sequence[Item]) -> None:
        super().__init__()
        self.items = items

    @property
    def chosen(self) -> Item:
        return self.items[self.highlighted or 0]

    def row(self, item: Item, width: int) -> Spans:
        raise NotImplementedError

    def is_ruled(self, item: Item) -> bool:
        """Return whether a line is drawn above this item, even when the list has none between its other
        rows.
        """
        return False

    def watch_items(self) -> None:
        highlighted, height = self.highlighted or 0, max(1, self.pitch - 1)
        options: list[Visual | None] = []
        for index, item in enumerate(self.items):
            if index and (self.pitch > 1 or self.is_ruled(item)):
                options.append(None)
            options.append(_LazyRow(partial(self._strips, index), height))
        self.set_options(options)
        self.highlighted = highlighted

    def watch_pitch(self) -> None:
        self.watch_items()

    def _strips(self, index: int, width: int, style: Style) -> list[Strip]:
        ink, here, segments = ink_of(self), index == self.highlighted, []
        # An option list can't reverse its text, which is all that marks a lit row where there is no colour.
        base = style.rich_style + (
            ink.style("ink", "pick") if here and ink.display.colours == "none" else None
        )
        marker = Span(" ▶ " if here else "   ", bold("ink"))
        for span in (marker, *self.row(self.items[index], width - _MARKER_WIDTH)):
            pen = as_pen(span.pen)
            if here and pen.colour != "blue":  # The other colours are too pale to read on the highlight.
                pen = pen._replace(colour="ink")
            segments.append(Segment(span.text, base + ink.style(pen)))
        return [Strip(segments).adjust_cell_length(width, base)]
