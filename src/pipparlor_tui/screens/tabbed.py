"""A screen of pages behind a row of tabs."""

from textual.app import ComposeResult

from pipparlor_tui.look.lines import Line, Span, centred, gap
from pipparlor_tui.look.sheet import page
from pipparlor_tui.screens.base import BACK, ParlorScreen, bind
from pipparlor_tui.widgets.bars import Key
from pipparlor_tui.widgets.painted import Picture


class TabbedScreen(ParlorScreen):
    BINDINGS = [bind("left shift+tab", "turn(-1)"), bind("right tab", "turn(1)")]
    TABS: tuple[str, ...]

    def __init__(self) -> None:
        super().__init__()
        self.tab = self.TABS[0]

    def content(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def keys(self) -> list[Key]:
        return [Key("←→", "Turn the page", "turn(1)"), BACK]

    def body(self) -> ComposeResult:
        yield Picture(self._paint)

    def _paint(self, width: int) -> list[Line]:
        paper = min(width - 2, max(100, min(180, width * 2 // 3)))
        height = min(self.app.size.height - 5, max(36, self.app.size.height // 2))
        margin = 2 if paper < 90 else 6
        tabs = []
        for index, tab in enumerate(self.TABS):
            text, pen = (f" ▶ {tab} ", "bold dark on gold") if tab == self.tab else (f"  {tab}  ", "chalk")
            tabs += [Span(text, pen, f"turn({index - self.TABS.index(self.tab)})"), gap(1)]
        top: list[Line] = [[]] if self.roomy else []
        lines = top + self.content(paper - 2 * margin, height - 2 * len(top))
        lines = (lines + [[]] * height)[:height]
        return [centred(line, width) for line in (tabs[:-1], *page(lines, paper, margin))]

    def action_turn(self, step: int) -> None:
        self.tab = self.TABS[(self.TABS.index(self.tab) + step) % len(self.TABS)]
        self.redraw()
