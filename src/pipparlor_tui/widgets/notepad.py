"""Short notes on the felt, as many as fit."""

from collections.abc import Callable
from typing import NamedTuple

from pipparlor_tui.drawing.spans import Spans, centred, gap, padded, wrapped
from pipparlor_tui.widgets.painted import Painted


class Note(NamedTuple):
    text: str
    pen: str = "chalk"
    bullet: str = " "


class Notepad(Painted):
    def __init__(self, source: Callable[[], list[Note]]) -> None:
        super().__init__()
        self._source = source

    def paint(self, width: int) -> list[Spans]:
        column, height = min(width - 2, 64), self.size.height - 1
        blocks: list[list[Spans]] = []
        for text, pen, bullet in self._source():
            first, *rest = text.split("\n")
            block = wrapped(first, column, f"bold {pen}" if rest else pen, f"{bullet} ")
            block += [line for part in rest for line in wrapped(part, column, pen, "  ")]
            if block and (not blocks or sum(map(len, blocks)) + len(block) <= height):
                blocks.append(block)
        spare = height - sum(map(len, blocks))
        lines = [
            line for index, block in enumerate(blocks) for line in ([[], *block] if index < spare else block)
        ]
        return [centred([gap(1), *padded(line, column)], width) for line in lines]
