from rich.cells import cell_len
from rich.text import Text
from textual.widgets import DataTable

from pipparlor_tui.text.grid import Grid

_MOST_PADDING = 4


class GridTable(DataTable[Text], can_focus=False):
    """A table to read. The page that it lies on does the scrolling."""

    def __init__(self, grid: Grid) -> None:
        super().__init__(zebra_stripes=True, cursor_type="none")
        self._grid = grid

    def on_mount(self) -> None:
        headers, rows = self._grid

        def cells(texts: tuple[str, ...]) -> list[Text]:
            pairs = zip(texts, headers, strict=True)
            return [
                Text(text, justify="right" if header.startswith(">") else "left") for text, header in pairs
            ]

        self.add_columns(*cells(tuple(header.lstrip(">") for header in headers)))
        self.add_rows(map(cells, rows))

    def on_resize(self) -> None:
        """Spread the columns over the page."""
        headers, rows = self._grid
        filled = sum(max(map(cell_len, column)) for column in zip(headers, *rows, strict=True))
        self.cell_padding = max(1, min(_MOST_PADDING, (self.size.width - filled) // (2 * len(headers))))
