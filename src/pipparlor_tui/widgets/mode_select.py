"""A list to choose from, on a sheet of paper."""

from typing import NamedTuple

from pipparlor_tui.drawing.sheet import Row, sheet
from pipparlor_tui.drawing.spans import Span, Spans, centred, left, shorten
from pipparlor_tui.widgets.painted import Painted

_OTHER_ROWS = 9
"""Lines that the bars, a heading and the sheet's edges take."""


class Choice(NamedTuple):
    label: str
    detail: str
    action: str
    key: str = ""
    ruled: bool = False


class ModeSelect(Painted):
    def __init__(self) -> None:
        super().__init__()
        self.choices: list[Choice] = []
        self.index = 0

    @property
    def chosen(self) -> Choice:
        return self.choices[self.index]

    def offer(self, choices: list[Choice], index: int = 0) -> None:
        self.choices, self.index = choices, max(0, min(index, len(choices) - 1))
        self.redraw()

    def move(self, step: int) -> None:
        self.offer(self.choices, (self.index + step) % len(self.choices))

    def on_mouse_scroll_down(self) -> None:
        self.move(1)

    def on_mouse_scroll_up(self) -> None:
        self.move(-1)

    def paint(self, width: int) -> list[Spans]:
        height = self.app.size.height
        paper = min(width - 6, max(72, min(110, width // 2)))
        room = max(1, height - _OTHER_ROWS)
        first = self.index // room * room
        shown = list(enumerate(self.choices))[first : first + room]
        label_width = max((len(choice.label) for choice in self.choices), default=0) + 3
        rows = [self._row(choice, index == self.index, label_width, paper) for index, choice in shown]
        pitch = 4 if height >= 90 else 2 if height >= 40 else 1
        lines = sheet(rows, paper, pitch if len(rows) * pitch < room else 1)
        return [centred(line, width) for line in lines]

    @staticmethod
    def _row(choice: Choice, chosen: bool, label_width: int, paper: int) -> Row:
        line = [
            Span(" ▶ " if chosen else "   ", "bold ink"),
            Span(f"{choice.key}  " if choice.key else "", "bold blue"),
            Span(left(choice.label, label_width), "bold ink"),
            Span(shorten(choice.detail, paper - label_width - 7), "ink" if chosen else "pencil"),
        ]
        return Row(line, "glow" if chosen else "paper", choice.action, choice.ruled)
