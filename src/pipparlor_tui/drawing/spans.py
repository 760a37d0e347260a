"""Lines of styled text. Text is never parsed as markup, so a name always shows as it was typed."""

import re
import textwrap
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from pipparlor_tui.drawing.pens import AnyPen, Role, as_pen, bold


class Span(NamedTuple):
    text: str
    pen: AnyPen = "chalk"


Spans = list[Span]
_BETWEEN_DICE = re.compile(r"(?<=\b[1-6]) (?=[1-6]\b)")
"""Matches the spaces in a list of dice, at which a line must not break."""
_FITTED_TEXTS = 1024
"""This many fitted texts are cached, because every key repaints the card with nearly the same words."""


def gap(width: int) -> Span:
    return Span(" " * width)


def width_of(line: Spans) -> int:
    return sum(cell_len(span.text) for span in line)


def shorten(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, width - 1).rstrip() + "…"


@lru_cache(_FITTED_TEXTS)
def left(text: str, width: int) -> str:
    return set_cell_size(shorten(text, width), width)


@lru_cache(_FITTED_TEXTS)
def right(text: str, width: int) -> str:
    text = shorten(text, width)
    return " " * (width - cell_len(text)) + text


def middle(text: str, width: int) -> str:
    return left(" " * ((width - cell_len(text)) // 2) + text, width)


def padded(line: Spans, width: int) -> Spans:
    return [*line, gap(width - width_of(line))]


def centred(line: Spans, width: int) -> Spans:
    return padded([gap((width - width_of(line)) // 2), *line], width)


def spread(start: Spans, end: Spans, width: int) -> Spans:
    return [*start, gap(width - width_of(start) - width_of(end)), *end]


def on(ground: Role, line: Spans) -> Spans:
    """Return a line of styled text with `ground` as the background of each part that has none."""
    pens = (as_pen(span.pen) for span in line)
    return [
        Span(span.text, pen if pen.on else pen._replace(on=ground))
        for span, pen in zip(line, pens, strict=True)
    ]


def beside(blocks: list[list[Spans]], space: int) -> list[Spans]:
    """Put blocks of lines side by side, level at the top."""
    widths = [max(map(width_of, block), default=0) for block in blocks]
    lines: list[Spans] = [[] for _ in range(max(map(len, blocks)))]
    for index, (block, width) in enumerate(zip(blocks, widths, strict=True)):
        for y, line in enumerate(lines):
            line += [gap(space if index else 0), *padded(block[y] if y < len(block) else [], width)]
    return lines


def wrapped(text: str, width: int, pen: AnyPen = "chalk", bullet: str = "") -> list[Spans]:
    # textwrap counts characters, so leave room for those that fill two cells.
    room = max(8, width - len(bullet) - max(0, cell_len(text) - len(text)))
    return [
        [Span((" " * len(bullet) if index else bullet) + part.replace("\0", " "), pen)]
        for index, part in enumerate(
            textwrap.wrap(_BETWEEN_DICE.sub("\0", text), room, break_on_hyphens=False)
        )
    ]


def bar(share: float, width: int, colour: Role, rest: Role) -> Spans:
    filled = int(width * min(1.0, max(0.0, share)))
    return [Span("━" * filled, bold(colour)), Span("─" * (width - filled), rest)]
