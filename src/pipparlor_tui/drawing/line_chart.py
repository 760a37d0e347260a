"""Lines on two labelled axes, in box-drawing characters."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from math import ceil, floor
from typing import NamedTuple

from pipparlor_tui.drawing.pens import AnyPen, Role, bold
from pipparlor_tui.drawing.spans import Span, Spans

_AXIS_WIDTH = 6
_ROUND_STEPS = (1, 2, 5, 10, 20, 25, 50, 100, 200, 500)
Point = tuple[float, float]
Cells = list[list[tuple[str, AnyPen]]]


class Curve(NamedTuple):
    points: Sequence[Point]
    """From left to right."""
    colour: Role


class Marker(NamedTuple):
    at: Point
    sign: str
    colour: Role


class Plot(NamedTuple):
    curves: Sequence[Curve] = ()
    """The first is drawn on top."""
    ticks: Sequence[tuple[float, str]] = ()
    markers: Sequence[Marker] = ()
    in_percent: bool = False
    """The axis then runs from 0 to 100."""


class _Scale:
    def __init__(self, plot: Plot, columns: int, rows: int) -> None:
        points = [point for curve in plot.curves for point in curve.points]
        xs, ys = zip(*points, *(marker.at for marker in plot.markers), strict=True)
        self._left, self._span, self._columns = min(xs), max(xs) - min(xs), columns
        self._rows = rows
        step = next((step for step in _ROUND_STEPS if 8 * step >= max(ys) - min(ys)), _ROUND_STEPS[-1])
        low, high = step * floor(min(ys) / step), step * ceil(max(ys) / step)
        self.low: float = 0 if plot.in_percent else low
        self.high: float = 100 if plot.in_percent else max(high, low + rows - 1)

    def column(self, x: float) -> int:
        return (
            round((x - self._left) / self._span * (self._columns - 1)) if self._span else self._columns // 2
        )

    def row(self, y: float) -> int:
        return round((self.high - y) / (self.high - self.low) * (self._rows - 1))

    def value(self, row: int) -> float:
        return self.high - row * (self.high - self.low) / (self._rows - 1)


def line_chart(plot: Plot, width: int, height: int, axis: Role) -> list[Spans]:
    columns, rows = width - _AXIS_WIDTH, height - 1
    if rows < 2 or columns < 2 or not any(curve.points for curve in plot.curves):
        return []
    scale = _Scale(plot, columns, rows)
    cells: Cells = [[(" ", axis)] * columns for _ in range(rows)]
    for curve in reversed(plot.curves):
        _draw(curve, scale, cells)
    for (x, y), sign, colour in plot.markers:
        cells[scale.row(y)][scale.column(x)] = (sign, bold(colour))
    lines = []
    for row, line in enumerate(cells):
        labelled = row in (0, rows - 1) or (
            rows >= 5 and row == (rows - 1) // 2 and (rows % 2 or not plot.in_percent)
        )
        label = f"{scale.value(row):.0f}{'%' * plot.in_percent} ┤" if labelled else "│"
        runs = groupby(line, key=lambda cell: cell[1])
        spans = (Span("".join(char for char, _ in run), pen) for pen, run in runs)
        lines.append([Span(label.rjust(_AXIS_WIDTH), axis), *spans])
    return [*lines, [Span(_tick_line(plot, scale, width), axis)]]


def _draw(curve: Curve, scale: _Scale, cells: Cells) -> None:
    heights = {scale.column(x): y for x, y in curve.points}
    for (start, first), (end, last) in pairwise(list(heights.items())):
        heights |= {x: first + (last - first) * (x - start) / (end - start) for x in range(start + 1, end)}
    before = None
    for column, y in sorted(heights.items()):
        row = scale.row(y)
        signs = {row: "─"}
        if before is not None and before != row:
            signs = dict.fromkeys(range(min(row, before), max(row, before)), "│")
            signs |= {before: "╯", row: "╭"} if row < before else {before: "╮", row: "╰"}
        for place, sign in signs.items():
            cells[place][column] = (sign, curve.colour)
        before = row


def _tick_line(plot: Plot, scale: _Scale, width: int) -> str:
    """A label that would touch the one before it is left out."""
    line = ""
    for x, label in plot.ticks:
        start = max(0, min(width - len(label), _AXIS_WIDTH + scale.column(x) - len(label) // 2))
        if not line or start > len(line):
            line = line.ljust(start) + label
    return line
