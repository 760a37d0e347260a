"""Writes rows as a CSV file, escaping text so that a spreadsheet program can't run it as a formula."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import islice
from pathlib import Path
from typing import Literal

Row = Sequence[str | int | date | None]
_FEWEST_COMMAS = 20
"""A CSV header needs more commas than this to be taken for ours. Earlier releases wrote fewer columns."""
_BEFORE_FORMULA = re.compile(r"""(?:\A|(?<=;))(?=[\s"]*[=+\-@＝＋－＠])""")
"""Matches the places where a formula could start.

In locales that separate cells with ; that includes after each ; whatever the quotes.
"""


class CsvSheet:
    def __init__(self, columns: Sequence[str]) -> None:
        self._head = codecs.BOM_UTF8 + _line(columns, csv.QUOTE_MINIMAL)
        """The header row, after the byte-order mark that Excel needs to read the file as UTF-8."""
        self._written: set[int] = set()

    def encoded(self, rows: Iterable[Row]) -> Iterator[bytes]:
        yield self._head
        for row in rows:
            cells = [_BEFORE_FORMULA.sub("'", cell) if isinstance(cell, str) else cell for cell in row]
            self._written.add(hash(line := _line(cells, csv.QUOTE_NONNUMERIC)))
            yield line

    def is_like(self, path: Path) -> bool:
        with path.open("rb") as file:
            head = file.readline(len(self._head)).rstrip()
        return head.count(b",") > _FEWEST_COMMAS and self._head.startswith(head)

    def lacks_any_of(self, path: Path) -> bool:
        with path.open("rb") as file:
            return any(hash(line) not in self._written for line in islice(file, 1, None))


def _line(cells: Row, quoting: Literal[0, 2]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=quoting).writerow(cells)
    return text.getvalue().encode()
