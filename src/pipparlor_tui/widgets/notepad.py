"""Short notes on the felt, as many as fit."""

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
        column, height = min(width - 2, WIDEST_WORDS), self.size.height
        blocks: list[list[Spans]] = []
        for text, pen, bullet, joined in self.view:
            first, *rest = text.split("\n")
            block = wrapped(first, column, bold(as_pen(pen).colour) if rest else pen, f"{bullet} ")
            block += [line for part in rest for line in wrapped(part, column, pen, "  ")]
            if block and (not blocks or sum(map(len, blocks)) + len(block) <= height):
                blocks += [blocks.pop() + block if joined and blocks else block]
        spare = height - sum(map(len, blocks))
        lines = [
            line
            for index, block in enumerate(blocks)
            for line in ([[], *block] if index < spare - 1 else block)
        ]
        return [centred([gap(1), *padded(line, column)], width) for line in lines]
