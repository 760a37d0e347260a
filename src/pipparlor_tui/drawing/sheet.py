"""Draws the sheet of paper on which the scorecard and other tables are shown."""

from functools import lru_cache
from typing import NamedTuple

from pipparlor_tui.drawing.pens import Pen, Role
from pipparlor_tui.drawing.spans import Span, Spans, on, padded


class Row(NamedTuple):
    line: Spans
    ground: Role = "paper"
    ruled: bool = False
    """Whether a line is drawn above this row, even on a sheet that is too short for lines between all
    rows.
    """


def sheet(rows: list[Row], width: int, pitch: int = 1) -> list[Spans]:
    """Draw rows on a sheet of paper.

    Each row takes `pitch` lines, and with 2 or more, one of those is a ruled line.
    """
    lines: list[Spans] = []
    above: Role = "felt"
    for index, row in enumerate(rows):
        if index == 0 or row.ruled or pitch > 1:
            lines.append(_edge(above, _edging(row, pitch), width))
        spare = max(0, pitch - 2)
        blank: Spans = []
        for line in [blank] * (spare // 2) + [row.line] + [blank] * (spare - spare // 2):
            lines.append(_laid(tuple(line), row.ground, width))
        above = _edging(row, pitch)
    return [*lines, _edge(above, "felt", width)]


def row_at(rows: list[Row], pitch: int, y: int) -> int:
    """Return the index of the row that a line of the sheet belongs to, or -1 for a ruled line or an edge."""
    owners: list[int] = []
    for index, row in enumerate(rows):
        if index == 0 or row.ruled or pitch > 1:
            owners.append(-1)
        owners += [index] * max(1, pitch - 1)
    return owners[y] if y < len(owners) else -1


@lru_cache(256)
def _laid(line: tuple[Span, ...], ground: Role, width: int) -> Spans:
    return on(ground, padded(list(line), width))


def _edging(row: Row, pitch: int) -> Role:
    """Return the colour of the scorecard's border next to a row.

    If rows are one line tall, a highlight doesn't colour the border, since it would then look taller than its
    row.
    """
    return "paper" if pitch == 1 and row.ground in ("glow", "halfglow", "pick") else row.ground


def _edge(above: Role, below: Role, width: int) -> Spans:
    if above == below:
        return [Span(f" {'─' * (width - 2)} ", Pen("faint", above))]
    if above == "felt":
        return [Span("▄" * width, Pen(below, "felt"))]
    return [Span("▀" * width, Pen(above, below))]
