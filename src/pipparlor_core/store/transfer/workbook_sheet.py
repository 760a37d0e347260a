"""Rows as an .xlsx workbook, with typed cells and a header that stays in view."""

import io
import re
from collections.abc import Iterable, Sequence
from contextlib import closing

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from pipparlor_core.errors import ParlorError
from pipparlor_core.store.transfer.csv_sheet import Row

_MOST_ROWS = 2**20 - 1
"""The most rows, apart from the header, that Excel and LibreOffice can open."""
_WIDTHS = {"date": 12, "game": 26, "name": 15}
_NEEDS_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)|[\ufffe\uffff]")
"""Matches text that would be read as the format's own escape, and characters that XML can't hold."""


def workbook_bytes(columns: Sequence[str], rows: Iterable[Row]) -> bytes:
    book, content = Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet("Cards")
    sheet.freeze_panes = "A2"
    for number, column in enumerate(columns, 1):
        sheet.column_dimensions[get_column_letter(number)].width = _WIDTHS.get(column, len(column) + 4)

    def text(value: str) -> Cell:
        cell = WriteOnlyCell(sheet, _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", value))
        cell.data_type = "s"  # Otherwise text that starts with = would be a formula.
        return cell

    heads = list(map(text, columns))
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
            sheet.append([text(cell) if isinstance(cell, str) else cell for cell in row])
    book.save(content)
    return content.getvalue()
