"""A sheet of paper on the felt. The card, the menu and the pages are all drawn on one."""

from typing import NamedTuple

from pipparlor_tui.drawing.pens import Pen, Role
from pipparlor_tui.drawing.spans import Span, Spans, on, padded


class Row(NamedTuple):
    line: Spans
    ground: Role = "paper"
    action: str = ""
    ruled: bool = False
    """Has a rule above it, even on a sheet that is too short to rule every row."""


def sheet(rows: list[Row], width: int, pitch: int = 1) -> list[Spans]:
    """Each row takes `pitch` lines; from 2 up, one of them is a rule."""
    lines: list[Spans] = []
    above: Role = "felt"
    for index, row in enumerate(rows):
        if index == 0 or row.ruled or pitch > 1:
            lines.append(_edge(above, _edging(row, pitch), width))
        spare = max(0, pitch - 2)
        blank: Spans = []
        for line in [blank] * (spare // 2) + [row.line] + [blank] * (spare - spare // 2):
            lines.append(on(row.ground, padded(line, width), row.action))
        above = _edging(row, pitch)
    return [*lines, _edge(above, "felt", width)]


def page(lines: list[Spans], width: int, margin: int = 2) -> list[Spans]:
    return sheet([Row([Span(" " * margin), *line]) for line in lines], width)


def _edging(row: Row, pitch: int) -> Role:
    """On a tight sheet a highlight stays one line tall, wherever it is."""
    return "paper" if pitch == 1 and row.ground in ("glow", "pick") else row.ground


def _edge(above: Role, below: Role, width: int) -> Spans:
    if above == below:
        return [Span(f" {'─' * (width - 2)} ", Pen("faint", above))]
    if above == "felt":
        return [Span("▄" * width, Pen(below, "felt"))]
    return [Span("▀" * width, Pen(above, below))]
