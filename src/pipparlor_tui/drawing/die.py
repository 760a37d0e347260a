"""A die, drawn at any of several sizes."""

from functools import cache
from typing import Literal

from pipparlor_tui.drawing.pens import AnyPen, Pen, Role, bold
from pipparlor_tui.drawing.pixels import draw
from pipparlor_tui.drawing.spans import Span, Spans

State = Literal["rolled", "golden", "unrolled"]

_ROLES: dict[State, tuple[Role, Role]] = {
    "rolled": ("die", "pip"),
    "golden": ("gold", "dark"),
    "unrolled": ("well", "felt"),
}
_OUTLINES: dict[State, AnyPen] = {"rolled": bold("chalk"), "golden": bold("gold"), "unrolled": "haze"}
_PIPS: dict[int, tuple[int, ...]] = {
    0: (),
    1: (4,),
    2: (2, 6),
    3: (2, 4, 6),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}
_PIP_AND_GAP = {12: (2, 1), 18: (4, 1), 28: (6, 2), 38: (8, 3), 54: (12, 4)}
SMALLEST = 7
SIZES = (SMALLEST, *_PIP_AND_GAP)
"""The widths at which a die can be drawn, in cells."""


def die_height(size: int) -> int:
    return 5 if size == SMALLEST else size // 2 + 1


@cache
def die(face: int, size: int, solid: bool, state: State = "rolled") -> list[Spans]:
    if not solid:
        return _outlined(face, size, state)
    body, pip = _ROLES[state]
    return _small(face, body, pip) if size == SMALLEST else _large(face, size, body, pip)


def _outlined(face: int, size: int, state: State) -> list[Spans]:
    across, down, corners = ("═", "║", "╔╗╚╝") if state == "golden" else ("─", "│", "╭╮╰╯")
    inner, height = size - 2, die_height(size) - 2
    pip = "●" if size == SMALLEST else "█" * (size // 6)
    rows = [" " * inner] * height
    for place in _PIPS[face]:
        row, column = divmod(place, 3)
        x = round(inner * (0.5 + (column - 1) * 0.32) - len(pip) / 2)
        y = height // 2 + (row - 1) * round(height * 0.3)
        for line in range(y, y + max(1, size // 14)):
            rows[line] = rows[line][:x] + pip + rows[line][x + len(pip) :]
    top, bottom = (corners[index] + across * inner + corners[index + 1] for index in (0, 2))
    return [[Span(row, _OUTLINES[state])] for row in (top, *(down + row + down for row in rows), bottom)]


def _small(face: int, body: Role, pip: Role) -> list[Spans]:
    rows = [" ".join("●" if 3 * y + x in _PIPS[face] else " " for x in range(3)) for y in range(3)]
    return [
        [Span("▄" * SMALLEST, Pen(body, "felt"))],
        *([Span(f" {row} ", Pen(pip, body))] for row in rows),
        [Span("▀" * SMALLEST, Pen(body, "felt"))],
    ]


def _large(face: int, size: int, body: Role, pip: Role) -> list[Spans]:
    pip_size, space = _PIP_AND_GAP[size]
    margin = (size - 3 * pip_size - 2 * space) // 2
    corner = size / 9 + 1
    pixels: list[list[Role]] = [["felt"] * size for _ in range(size + 2)]
    shade: Role = "shade" if body == "die" else body
    for drop, role in ((1, shade), (0, body)):
        for x, y in _rounded_square(size, corner):
            pixels[y + drop][x] = role
    for place in _PIPS[face]:
        top, start = (margin + index * (pip_size + space) for index in divmod(place, 3))
        # A rim in the die's shade makes a pip of so few pixels look round.
        for radius, role in ((pip_size / 2 - 1, shade), (pip_size / 2, pip)):
            for x, y in _rounded_square(pip_size, radius):
                pixels[top + y][start + x] = role
    return draw(pixels)


def _rounded_square(size: int, radius: float) -> list[tuple[int, int]]:
    def overhang(at: int) -> float:
        return max(0.0, abs(at + 0.5 - size / 2) - (size / 2 - radius))

    points = ((x, y) for x in range(size) for y in range(size))
    return [(x, y) for x, y in points if overhang(x) ** 2 + overhang(y) ** 2 <= radius**2]
