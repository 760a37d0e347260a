"""Draws what an app shows as an SVG, cell for cell, with no gaps between block characters."""

from html import escape
from itertools import accumulate, groupby

from rich.cells import cell_len
from rich.style import Style
from textual.app import App

SIZE = (80, 24)
CELL_WIDTH, CELL_HEIGHT = 10, 20
_BLOCKS = {"▀": (0, 4), "▄": (4, 4), "█": (0, 8)}
"""Where a block starts and how tall it is, in eighths of a cell."""


def _rect(x: int, y: float, cells: int, height: float, colour: str) -> str:
    place = f'x="{x * CELL_WIDTH}" y="{y * CELL_HEIGHT:g}"'
    return f'<rect {place} width="{cells * CELL_WIDTH}" height="{height * CELL_HEIGHT:g}" fill="{colour}"/>'


def _dot(x: int, y: int, bit: int, colour: str) -> str:
    """Few monospace fonts have Braille."""
    across, down = divmod(bit, 3) if bit < 6 else (bit - 6, 3)
    place = f'x="{x * CELL_WIDTH + 1 + 5 * across}" y="{y * CELL_HEIGHT + 1 + 5 * down}"'
    return f'<rect {place} width="3" height="3" fill="{colour}"/>'


def _kind(char: str) -> str:
    return char if char in _BLOCKS or char == " " else "dots" if ord(char) >> 8 == 0x28 else "word"


def _run(text: str, style: Style, x: int, y: int) -> tuple[list[str], list[str]]:
    assert style.bgcolor
    ink, paper = (style.color or style.bgcolor).get_truecolor().hex, style.bgcolor.get_truecolor().hex
    shapes, words = [_rect(x, y, cell_len(text), 1, paper)], []
    for kind, chars in groupby(text, _kind):
        word = "".join(chars)
        if kind in _BLOCKS:
            top, height = _BLOCKS[kind]
            shapes.append(_rect(x, y + top / 8, len(word), height / 8, ink))
        elif kind == "dots":
            shapes += (
                _dot(x + at, y, bit, ink)
                for at, char in enumerate(word)
                for bit in range(8)
                if ord(char) >> bit & 1
            )
        elif kind == "word":
            places = " ".join(str((x + cell_len(word[:index])) * CELL_WIDTH) for index in range(len(word)))
            weight = ' font-weight="bold"' if style.bold else ""
            words.append(
                f'<text x="{places}" y="{y * CELL_HEIGHT + 15}" fill="{ink}"{weight}>{escape(word)}</text>'
            )
        x += cell_len(word)
    return shapes, words


def screen_shapes(app: App[None]) -> str:
    shapes, words = [], []
    for y, strip in enumerate(app.screen._compositor.render_strips()):
        x = 0
        for segment in strip.simplify():
            more_shapes, more_words = _run(segment.text, segment.style or Style(), x, y)
            shapes += more_shapes
            words += more_words
            x += cell_len(segment.text)
    return f'<g shape-rendering="crispEdges">{"".join(shapes)}</g>\n{"".join(words)}\n'


def picture(shapes: str) -> str:
    size = f"{SIZE[0] * CELL_WIDTH} {SIZE[1] * CELL_HEIGHT}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size}" '
        f'font-size="16.6" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">\n{shapes}</svg>\n'
    )


def animation(frames: list[tuple[str, float]]) -> str:
    """Each frame's shapes, and its seconds. A viewer that can't animate shows the first."""
    *starts, length = accumulate((seconds for _, seconds in frames), initial=0.0)
    groups = []
    for (shapes, seconds), start in zip(frames, starts, strict=True):
        times = f"0;{start / length:.4f};{(start + seconds) / length:.4f}"
        groups.append(
            f'<g visibility="{"hidden" if start else "visible"}"><animate attributeName="visibility" '
            f'values="hidden;visible;hidden" keyTimes="{times}" calcMode="discrete" dur="{length:g}s" '
            f'repeatCount="indefinite"/>\n{shapes}</g>\n'
        )
    return picture("".join(groups))
