"""The bars at the top and bottom of every screen."""

from collections.abc import Callable
from typing import NamedTuple

from pipparlor_tui.drawing.spans import Span, Spans, centred, gap, shorten, spread, width_of
from pipparlor_tui.widgets.painted import Painted


class Key(NamedTuple):
    cap: str
    label: str
    action: str = ""

    def spans(self, *, lit: bool = True) -> Spans:
        cap_pen, pen = ("bold gold", "chalk") if lit else ("haze", "haze")
        return [Span(self.cap, cap_pen, self.action), Span(f" {self.label}", pen, self.action)]


class TitleBar(Painted):
    GROUND = "rail"

    def __init__(self, titles: Callable[[], tuple[str, str]]) -> None:
        super().__init__()
        self._titles = titles

    def paint(self, width: int) -> list[Spans]:
        title, status = self._titles()
        brand, end = [Span(" PIP PARLOR  ", "bold gold")], [Span(f"  {status} ")]
        room = max(2, width - width_of(brand) - width_of(end))
        return [spread([*brand, Span(shorten(title, room))], end, width)]


class KeyBar(Painted):
    GROUND = "rail"

    def __init__(self, keys: Callable[[], list[Key]]) -> None:
        super().__init__()
        self._keys = keys

    def paint(self, width: int) -> list[Spans]:
        keys = [key.spans() for key in self._keys()]
        space = max(1, min(4, (width - sum(map(width_of, keys))) // max(1, len(keys) - 1)))
        return [centred([span for key in keys for span in (gap(space), *key)][1:], width)]
