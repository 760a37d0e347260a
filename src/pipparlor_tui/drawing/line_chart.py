"""Lines on two labelled axes: in Braille dots, or in box-drawing characters where those must become ASCII."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from math import ceil, floor
from typing import NamedTuple

from pipparlor_tui.drawing.pens import AnyPen, Role, bold
from pipparlor_tui.drawing.spans import Span, Spans

_AXIS_WIDTH = 6
_ROUND_STEPS = (1, 2, 5, 10, 20, 25, 50, 100, 200, 500)
_BRAILLE = 0x2800
_DOT_BITS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
"""The bit of each Braille dot in a cell, by column and then by row."""
Point = tuple[float, float]
Cells = list[list[tuple[str, AnyPen]]]


class Curve(NamedTuple):
    points: Sequence[Point]
    """The curve's points, from left to right."""
    colour: Role


class Marker(NamedTuple):
    at: Point
    sign: str
    colour: Role


class Plot(NamedTuple):
    curves: Sequence[Curve] = ()
    """The lines of the chart. The first is drawn on top."""
    ticks: Sequence[tuple[float, str]] = ()
    markers: Sequence[Marker] = ()
    in_percent: bool = False
    """If true, the vertical axis runs from 0 to 100%."""


class _Scale:
    def __init__(self, plot: Plot, columns: int, rows: int, grain: tuple[int, int]) -> None:
        """`grain` is the number of dots in a cell, across and down."""
        self.grain = grain
        points = [point for curve in plot.curves for point in curve.points]
        xs, ys = zip(*points, *(marker.at for marker in plot.markers), strict=True)
        self._left, self._span, self._columns = min(xs), max(xs) - min(xs), columns
        self._rows = rows
        step = next((step for step in _ROUND_STEPS if 8 * step >= max(ys) - min(ys)), _ROUND_STEPS[-1])
        low, high = step * floor(min(ys) / step), step * ceil(max(ys) / step)
        self.low: float = 0 if plot.in_percent else low
        self.high: float = 100 if plot.in_percent else max(high, low + rows - 1)

    def dot(self, point: Point) -> tuple[int, int]:
        across, down = self._columns * self.grain[0] - 1, self._rows * self.grain[1] - 1
        share = (point[0] - self._left) / self._span if self._span else 0.5
        # The sum of two estimates may pass 100%.
        depth = min(1, max(0, (self.high - point[1]) / (self.high - self.low)))
        return round(share * across), round(depth * down)

    def cell(self, point: Point) -> tuple[int, int]:
        x, y = self.dot(point)
        return x // self.grain[0], y // self.grain[1]


def line_chart(plot: Plot, width: int, height: int, axis: Role, *, in_dots: bool) -> list[Spans]:
    columns, rows = width - _AXIS_WIDTH, height - 1
    if plot.in_percent and rows > 4 and not rows % 2:
        rows -= 1  # An odd number of rows puts one row at 50%.
    if rows < 2 or columns < 2 or not any(curve.points for curve in plot.curves):
        return []
    scale = _Scale(plot, columns, rows, (2, 4) if in_dots else (1, 1))
    cells: Cells = [[(" ", axis)] * columns for _ in range(rows)]
    for curve in reversed(plot.curves):
        (_draw_dots if in_dots else _draw_steps)(curve, scale, cells)
    for point, sign, colour in plot.markers:
        column, row = scale.cell(point)
        cells[row][column] = (sign, bold(colour))
    lines = []
    values = {rows / 2 - 0.5: (scale.high + scale.low) / 2, 0: scale.high, rows - 1: scale.low}
    for row, line in enumerate(cells):
        label = f"{values[row]:.0f}{('%' if plot.in_percent else '')} ┤" if row in values else "│"
        runs = groupby(line, key=lambda cell: cell[1])
        spans = (Span("".join(char for char, _ in run), pen) for pen, run in runs)
        lines.append([Span(label.rjust(_AXIS_WIDTH), axis), *spans])
    return [*lines, [Span(_tick_line(plot, scale, width), axis)]]


def _path(curve: Curve, scale: _Scale) -> list[tuple[int, int]]:
    """Return every dot of a curve, with each one touching the one before."""
    path = [scale.dot(point) for point in curve.points[:1]]
    for (x0, y0), (x1, y1) in pairwise(map(scale.dot, curve.points)):
        steps = max(abs(x1 - x0), abs(y1 - y0))
        path += (
            (x0 + round((x1 - x0) * n / steps), y0 + round((y1 - y0) * n / steps))
            for n in range(1, steps + 1)
        )
    return path


def _draw_dots(curve: Curve, scale: _Scale, cells: Cells) -> None:
    for x, y in _path(curve, scale):
        sign = cells[y // 4][x // 2][0]
        cells[y // 4][x // 2] = (chr(max(_BRAILLE, ord(sign)) | _DOT_BITS[x % 2][y % 4]), curve.colour)


def _draw_steps(curve: Curve, scale: _Scale, cells: Cells) -> None:
    before = None
    for column, dots in groupby(_path(curve, scale), key=lambda dot: dot[0]):
        rows = [row for _, row in dots]
        start, end = rows[0] if before is None else before, rows[-1]
        signs = dict.fromkeys(range(min(start, *rows), max(start, *rows) + 1), "│")
        signs |= (
            {end: "─"} if start == end else {start: "╯", end: "╭"} if end < start else {start: "╮", end: "╰"}
        )
        for row, sign in signs.items():
            cells[row][column] = (sign, curve.colour)
        before = end


def _tick_line(plot: Plot, scale: _Scale, width: int) -> str:
    """Return the labels under the chart. A label that would touch the one before it is left out."""
    line = ""
    for x, label in plot.ticks:
        start = max(0, min(width - len(label), _AXIS_WIDTH + scale.cell((x, scale.low))[0] - len(label) // 2))
        if not line or start > len(line):
            line = line.ljust(start) + label
    return line
