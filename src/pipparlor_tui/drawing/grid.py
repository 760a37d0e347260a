"""A table of text, which a screen draws on paper and a command prints."""

from typing import NamedTuple

from rich.cells import cell_len

from pipparlor_tui.drawing.spans import Span, Spans, left, right


class Grid(NamedTuple):
    headers: tuple[str, ...]
    """One that starts with > is aligned right."""
    rows: list[tuple[str, ...]]

    def lines(self, width: int) -> list[Spans]:
        titles = tuple(header.lstrip(">") for header in self.headers)
        widths = [max(map(cell_len, column)) for column in zip(titles, *self.rows, strict=True)]
        space = " " * max(1, min(8, (width - sum(widths)) // (len(widths) - 1)))
        fits = [right if header.startswith(">") else left for header in self.headers]

        def text(cells: tuple[str, ...]) -> str:
            return space.join(fit(cell, size) for fit, cell, size in zip(fits, cells, widths, strict=True))

        stripes = ("ink on band", "ink")
        return [
            [Span(text(titles), "bold blue")],
            *([Span(text(row), stripes[y % 2])] for y, row in enumerate(self.rows)),
        ]
