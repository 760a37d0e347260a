from rich.cells import cell_len
from rich.text import Text
from textual.widget import Widget
from textual.widgets import DataTable

from pipparlor_tui.text.grid import Grid

_MOST_PADDING = 4


class GridTable(DataTable[Text], can_focus=False):
    """A table that is only for reading. It doesn't scroll by itself, since its page does."""

    def __init__(self, grid: Grid) -> None:
        super().__init__(zebra_stripes=True, cursor_type="none")
        self._grid = grid

    def on_mount(self) -> None:
        assert isinstance(self.parent, Widget)
        self._spread_over(self.parent.content_size.width)

    def on_resize(self) -> None:
        self._spread_over(self.size.width)

    def _spread_over(self, width: int) -> None:
        headers, rows = self._grid
        filled = sum(max(map(cell_len, column)) for column in zip(headers, *rows, strict=True))
        padding = max(1, min(_MOST_PADDING, (width - filled) // (2 * len(headers))))
        if padding != self.cell_padding or not self.columns:
            self.cell_padding = padding
            self.clear(columns=True).add_columns(
                *self._cells(tuple(header.lstrip(">") for header in headers))
            )
            self.add_rows(map(self._cells, rows))

    def _cells(self, texts: tuple[str, ...]) -> list[Text]:
        pairs = zip(texts, self._grid.headers, strict=True)
        return [Text(text, justify="right" if header.startswith(">") else "left") for text, header in pairs]
