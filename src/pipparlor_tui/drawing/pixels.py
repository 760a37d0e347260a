"""Pixel art, two square pixels to a cell."""

from itertools import groupby

from pipparlor_tui.drawing.pens import Pen, Role, bold
from pipparlor_tui.drawing.spans import Span, Spans

_GLYPHS = {
    "P": "#####. ##..## ##..## #####. ##.... ##.... ##....",
    "I": "## ## ## ## ## ## ##",
    "A": ".####. ##..## ##..## ###### ##..## ##..## ##..##",
    "R": "#####. ##..## ##..## #####. ##.##. ##..## ##..##",
    "L": "##... ##... ##... ##... ##... ##... #####",
    "O": ".####. ##..## ##..## ##..## ##..## ##..## .####.",
    " ": ".. .. .. .. .. .. ..",
    "0": ".###. ##.## ##.## ##.## .###.",
    "1": ".##. ###. .##. .##. ####",
    "2": "####. ...## .###. ##... #####",
    "3": "####. ...## .###. ...## ####.",
    "4": "##.## ##.## ##### ...## ...##",
    "5": "##### ##... ####. ...## ####.",
    "6": ".###. ##... ####. ##.## .###.",
    "7": "##### ...## ..##. .##.. .##..",
    "8": ".###. ##.## .###. ##.## .###.",
    "9": ".###. ##.## .#### ...## .###.",
}


def draw(pixels: list[list[Role]], ground: Role = "felt") -> list[Spans]:
    """Draw rows of pixels as half-block characters. Each pixel is a symbolic colour, such as "gold"."""
    rows = [*pixels, [ground] * len(pixels[0])]
    lines = []
    for top, bottom in zip(rows[::2], rows[1::2], strict=False):
        line = []
        for (upper, lower), run in groupby(zip(top, bottom, strict=True)):
            width = len(list(run))
            if upper == lower:
                line.append(Span(" " * width, Pen(upper, upper)))
            elif upper == ground:
                line.append(Span("▄" * width, Pen(lower, ground)))
            else:
                line.append(Span("▀" * width, Pen(upper, lower)))
        lines.append(line)
    return lines


def sprite(rows: list[str], roles: dict[str, Role], scale: int = 1) -> list[Spans]:
    """Draw a picture that is written as rows of characters, one for each pixel.

    `roles` maps a character to its colour, and any other character is the table's background.
    """
    wide = [[roles.get(char, "felt") for char in row for _ in range(scale)] for row in rows]
    return draw([row for row in wide for _ in range(scale)])


def lettering(text: str, scale: int, ascii_only: bool, colour: Role = "gold") -> list[Spans]:
    """Draw the game's name or a number in large type."""
    if ascii_only:
        spaced = f"*   {' '.join(text)}   *"
        return [[Span(row, bold(colour))] for row in ("", "*" * len(spaced), spaced, "*" * len(spaced))]
    rows = [".".join(parts) for parts in zip(*(_GLYPHS[char].split() for char in text), strict=True)]
    return sprite(["." * len(rows[0]), *rows], {"#": colour}, scale)
