"""A screen of pages behind a row of tabs."""

from textual.app import ComposeResult

from pipparlor_tui.drawing.sheet import page
from pipparlor_tui.drawing.spans import Span, Spans, centred, gap
from pipparlor_tui.screens.base import BACK, ParlorScreen, bind
from pipparlor_tui.widgets.bars import Key
from pipparlor_tui.widgets.painted import Picture

_LEAST_HEIGHT = 19


def tab_row(tabs: list[str], chosen: int) -> Spans:
    line = []
    for index, tab in enumerate(tabs):
        text, pen = (f" ▶ {tab} ", "bold dark on gold") if index == chosen else (f"  {tab}  ", "chalk")
        line += [Span(text, pen, f"turn({index - chosen})"), gap(1)]
    return line[:-1]


class TabbedScreen(ParlorScreen):
    BINDINGS = [bind("left shift+tab", "turn(-1)"), bind("right tab", "turn(1)")]

    def __init__(self, tabs: list[str], first: int = 0) -> None:
        super().__init__()
        self.tabs, self.tab = tabs, first

    def content(self, width: int, height: int) -> list[Spans]:
        raise NotImplementedError

    def keys(self) -> list[Key]:
        return [Key("←→", "Turn the page", "turn(1)"), BACK]

    def body(self) -> ComposeResult:
        yield Picture(self._paint)

    def _paint(self, width: int) -> list[Spans]:
        paper = min(width - 2, max(100, min(180, width * 2 // 3)))
        height = min(self.app.size.height - 5, max(34, self.app.size.height // 2))
        margin = 2 if paper < 90 else 6
        top: list[Spans] = [[]] if self.roomy else []
        lines = top + self.content(paper - 2 * margin, height - 2 * len(top))
        lines = (lines + top + [[]] * (_LEAST_HEIGHT - len(lines + top)))[:height]
        below: list[Spans] = [[]] * (height - len(lines))  # so that the tabs stay put
        return [
            centred(line, width)
            for line in (tab_row(self.tabs, self.tab), *page(lines, paper, margin), *below)
        ]

    def action_turn(self, step: int) -> None:
        self.tab = (self.tab + step) % len(self.tabs)
        self.redraw()
