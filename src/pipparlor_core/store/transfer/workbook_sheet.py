"""Rows as an .xlsx workbook, with typed cells and a header that stays in view."""

import io
import re
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from datetime import datetime
from pathlib import Path
from zipfile import BadZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from pipparlor_core.errors import ParlorError
from pipparlor_core.store.transfer.csv_sheet import Row

_MOST_ROWS = 2**20 - 1
"""All that Excel and LibreOffice open."""
_WIDTHS = {"date": 12, "game": 26, "name": 15}
_NEEDS_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)|[\ufffe\uffff]")
"""What would be read as the format's own escape, and what XML can't hold."""


class WorkbookSheet:
    def __init__(self, columns: Sequence[str]) -> None:
        self._columns, self._written = columns, {_key(columns)}

    def encoded(self, rows: Iterable[Row]) -> Iterator[bytes]:
        book, content = Workbook(write_only=True), io.BytesIO()
        sheet = book.create_sheet("Cards")
        sheet.freeze_panes = "A2"
        for number, column in enumerate(self._columns, 1):
            sheet.column_dimensions[get_column_letter(number)].width = _WIDTHS.get(column, len(column) + 4)

        def text(value: str) -> Cell:
            cell = WriteOnlyCell(sheet, _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", value))
            cell.data_type = "s"  # or one that starts with = would be a formula
            return cell

        heads = list(map(text, self._columns))
        for head in heads:
            head.font = Font(bold=True)
        with closing(sheet):
            sheet.append(heads)
            for number, row in enumerate(rows):
                if number == _MOST_ROWS:
                    raise ParlorError(
                        "A workbook holds {most_rows:,} cards at most. A CSV holds any number.",
                        most_rows=_MOST_ROWS,
                    )
                self._written.add(_key(row))
                sheet.append([text(cell) if isinstance(cell, str) else cell for cell in row])
        book.save(content)
        yield content.getvalue()

    def is_like(self, path: Path) -> bool:
        try:
            with closing(_keys_in(path)) as keys:
                return next(keys, None) == _key(self._columns)
        except (BadZipFile, KeyError, SyntaxError, TypeError, ValueError):
            return False

    def lacks_any_of(self, path: Path) -> bool:
        return not self._written.issuperset(_keys_in(path))


def _keys_in(path: Path) -> Generator[int, None, None]:
    with path.open("rb") as file, closing(load_workbook(file, read_only=True)) as book:
        yield from (_key(row) for sheet in book for row in sheet.values)


def _key(row: Sequence[object]) -> int:
    """The same for a row as it is written and as it is read back."""
    cells = ((at, cell.date() if isinstance(cell, datetime) else cell) for at, cell in enumerate(row))
    return hash(tuple((at, cell) for at, cell in cells if cell is not None))
