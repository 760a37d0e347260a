"""A column chart in block characters."""

from collections.abc import Sequence
from math import ceil, floor

from pipparlor_tui.drawing.pens import Role
from pipparlor_tui.drawing.spans import Span, Spans

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_AXIS_WIDTH = 5


def chart(
    values: Sequence[float],
    width: int,
    height: int,
    pens: Sequence[Role],
    axis_pen: Role,
    *,
    from_zero: bool = False,
) -> list[Spans]:
    """A column for each value, in the pen at the same index. The axis gives the top and the bottom."""
    room = width - _AXIS_WIDTH
    if not values:
        return []
    high = ceil(max(values) / 10) * 10 or 10
    low = 0 if from_zero else max(0, floor((min(values) - (high - min(values)) / 8 - 1) / 10) * 10)
    levels = [max(1, round(8 * height * (value - low) / (high - low))) for value in values]
    columns = _columns(pens, room)
    lines = []
    for row in reversed(range(height)):
        label = f"{high:3} ┤" if row == height - 1 else f"{low:3} ┤" if row == 0 else "    │"
        bars = [Span(_bar(levels[index] - 8 * row, cells), pens[index]) for index, cells in columns]
        lines.append([Span(label, axis_pen), *bars])
    return lines


def _bar(eighths: int, cells: int) -> str:
    return (_EIGHTHS[max(0, min(8, eighths))] * (cells - (cells > 2))).ljust(cells)


def _columns(pens: Sequence[Role], room: int) -> list[tuple[int, int]]:
    """Which values to draw, and how wide. Where several must share a cell, the rarest pen gets it."""
    count = len(pens)
    if count <= room:
        room = min(6, room // count) * count if room >= 2 * count else room
        return [(index, (index + 1) * room // count - index * room // count) for index in range(count)]
    groups = (range(x * count // room, (x + 1) * count // room) for x in range(room))
    return [(min(group, key=lambda index: pens.count(pens[index])), 1) for group in groups]
