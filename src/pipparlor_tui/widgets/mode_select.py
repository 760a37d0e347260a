"""The main menu's list of modes and screens, each of which has a shortcut letter."""

from collections.abc import Callable
from typing import NamedTuple

from rich.cells import cell_len
from textual import events

from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.spans import Span, Spans, left, shorten
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.paper_list import PaperList
from pipparlor_tui.widgets.window import ROOMY

_OTHER_ROWS = 9
"""The number of lines that the menu needs besides its entries, for the bars, a heading and the edges."""
_VAST = 90


class Choice(NamedTuple):
    key: str
    label: str
    detail: str
    open: Callable[[], object]
    ruled: bool = False


class ModeSelect(PaperList[Choice]):
    BINDINGS = [bind("tab", "cursor_down"), bind("shift+tab", "cursor_up")]

    def row(self, item: Choice, width: int) -> Spans:
        key = f"{item.key}  " if item.key else ""
        label_width = max(cell_len(choice.label) for choice in self.items) + 3
        return [
            Span(key, bold("blue")),
            Span(left(item.label, label_width), bold("ink")),
            Span(shorten(item.detail, width - len(key) - label_width - 1), "pencil"),
        ]

    def is_ruled(self, item: Choice) -> bool:
        return item.ruled

    def fit_to(self, height: int) -> None:
        """Space the rows as widely as a window of this height allows."""
        pitch = 4 if height >= _VAST else 2 if height >= ROOMY else 1
        self.pitch = pitch if len(self.items) * pitch < height - _OTHER_ROWS else 1

    def on_key(self, event: events.Key) -> None:
        for index, choice in enumerate(self.items):
            if choice.key and choice.key == (event.character or "").upper():
                event.stop()
                self.highlighted = index
                self.action_select()

    def on_mouse_scroll_down(self) -> None:
        if not self.max_scroll_y:
            self.action_cursor_down()

    def on_mouse_scroll_up(self) -> None:
        if not self.max_scroll_y:
            self.action_cursor_up()
