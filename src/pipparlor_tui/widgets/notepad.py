"""The widget that shows short notes under the dice, as many as fit."""

from functools import lru_cache
from typing import NamedTuple

from pipparlor_tui.drawing.pens import AnyPen, as_pen, bold
from pipparlor_tui.drawing.spans import Spans, centred, gap, padded, wrapped
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.banner import WIDEST_WORDS


class Note(NamedTuple):
    text: str
    pen: AnyPen = "chalk"
    bullet: str = " "
    joined: bool = False
    """Whether it belongs with the note above, with no blank line between them."""


class Notepad(Artwork[list[Note]]):
    def paint(self, width: int) -> list[Spans]:
        height = self.size.height
        blocks: list[list[Spans]] = []
        for note in self.view:
            block = _lines(note, width)
            if block and (not blocks or sum(map(len, blocks)) + len(block) <= height):
                blocks += [blocks.pop() + block if note.joined and blocks else block]
        spare = height - sum(map(len, blocks))
        return [
            line
            for index, block in enumerate(blocks)
            for line in ([[], *block] if index < spare - 1 else block)
        ]


@lru_cache(64)
def _lines(note: Note, width: int) -> list[Spans]:
    """Wrap a note into lines. The result is cached, since a key changes at most one note."""
    column = min(width - 2, WIDEST_WORDS)
    first, *rest = note.text.split("\n")
    lines = wrapped(first, column, bold(as_pen(note.pen).colour) if rest else note.pen, f"{note.bullet} ")
    lines += [line for part in rest for line in wrapped(part, column, note.pen, "  ")]
    return [centred([gap(1), *padded(line, column)], width) for line in lines]
