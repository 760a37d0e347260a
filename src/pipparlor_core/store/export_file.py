"""One person's games, looks and puzzles as one text file: a header, a line for each, and an end."""

import codecs
import io
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Raw, Struct

from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import exists, replace_file
from pipparlor_core.store.documents import NewerFormatError
from pipparlor_core.store.formats import EXPORT
from pipparlor_core.store.json_lines import encode_line

MOST_LINES = 250_000
_LONGEST_LINE = 1_000_000
_TOO_LARGE = f"An export holds {MOST_LINES:,} games and {EXPORT.megabytes // 1000} GB at most."


class Contents(Struct):
    """Those of an export, or what an import added."""

    games: int = 0
    unfinished: int = 0
    looks: int = 0
    puzzles: int = 0


class _Header(Struct):
    pipparlor: Literal["export"]
    version: int
    name: str = ""


class Item(Struct):
    """A stored file, in its own format version."""

    kind: Literal["game", "unfinished", "look", "training"]
    file: Raw


class _End(Struct):
    kind: Literal["end"]
    lines: int


def write_export(path: Path, name: str, items: Iterable[Item]) -> None:
    """Whole or not at all, and over nothing but another export. Raises OSError or ParlorError."""
    if not path.parent.is_dir():
        raise ParlorError("Its folder does not exist.")
    if exists(path) and not (path.is_file() and (not path.stat().st_size or _is_export(path))):
        raise ParlorError("Something else has that name, and was left alone.")

    def lines() -> Iterator[bytes]:
        yield encode_line(_Header("export", EXPORT.newest, name))
        number = 0
        for number, item in enumerate(items, 1):
            if number > MOST_LINES:
                raise ParlorError(_TOO_LARGE)
            yield encode_line(item)
        yield encode_line(_End("end", number))

    replace_file(path.resolve(), lines())


def count_items(path: Path) -> int:
    """A quick look at the whole file. Raises OSError, or ParlorError with what is wrong with it."""
    if not path.is_file():
        path.stat()
        raise ParlorError("It is not a file.")
    if path.stat().st_size > EXPORT.megabytes * 1_000_000:
        raise ParlorError(_TOO_LARGE)
    items, last = -1, ""
    for _, line in _lines(path):
        items, last = items + 1, line
        if items > MOST_LINES:
            raise ParlorError(_TOO_LARGE)
    try:
        end = msgspec.json.decode(last, type=_End)
    except (ValueError, RecursionError):
        raise ParlorError("It is cut short.") from None
    if end.lines != items:
        raise ParlorError(f"It has {items:,} lines of the {end.lines:,} that it was written with.")
    return items


def read_items(path: Path, items: int) -> Iterator[tuple[int, Item]]:
    """Each with the number of its line."""
    for number, line in islice(_lines(path), items):
        try:
            yield number, msgspec.json.decode(line, type=Item)
        except (msgspec.DecodeError, RecursionError):
            raise ParlorError(f"Line {number} is damaged.") from None


def _is_export(path: Path) -> bool:
    with suppress(ParlorError):
        next(_lines(path), None)
        return True
    return False


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    """Those after the header that are not blank."""
    with path.open("rb") as raw:
        wide = raw.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = io.TextIOWrapper(raw, "utf-16" if wide else "utf-8-sig", "replace")
        numbered = enumerate(iter(lambda: text.readline(_LONGEST_LINE), ""), 1)
        lines = ((number, line) for number, line in numbered if not line.isspace())
        try:
            header = msgspec.json.decode(next(lines, (0, ""))[1], type=_Header)
        except (ValueError, RecursionError):
            raise ParlorError("It is not a Pip Parlor export.") from None
        if header.version > EXPORT.newest:
            raise NewerFormatError
        yield from lines
