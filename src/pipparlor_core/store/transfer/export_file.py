"""Reads and writes the export file, which has a header, one line for each game or other entry, and an end
marker.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
from msgspec import UNSET, Raw, Struct, UnsetType

from pipparlor_core.career.earlier_names import NameChange
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.identity import ID_DIGITS, Identity
from pipparlor_core.phrase import Phrase
from pipparlor_core.store.documents import NewerFormatError, check_is_file, encode_line, opened_text
from pipparlor_core.store.formats import EXPORT

MOST_LINES = 250_000
Kind = Literal["game", "unfinished", "look", "training", "challenge", "groups", "names"]
_LONGEST_LINE = 1_000_000
_NO_EXPORT = Phrase("It is not a Pip Parlor export.")
_SPREADSHEET = Phrase.joined(
    [_NO_EXPORT, Phrase("A spreadsheet has only scores, and an export has every move.")]
)
_TOO_LARGE = Phrase(
    "An export holds {games:,} games and {gigabytes} GB at most.",
    games=MOST_LINES,
    gigabytes=EXPORT.megabytes // 1000,
)


class Contents(Struct):
    games: int = 0
    unfinished: int = 0
    looks: int = 0
    puzzles: int = 0
    challenges: int = 0
    groups: int = 0


class Exported(NamedTuple):
    path: Path
    contents: Contents
    kept: Path | None
    """The path of the copy that was kept of the replaced file, if any."""
    is_spreadsheet: bool = False


class CoinChanges(NamedTuple):
    before: int = 0
    from_games: int = 0
    taken_back: int = 0
    """The coins that were taken back because an import turned the games that paid them into practice."""
    for_looks: int = 0
    forgiven: int = 0

    @property
    def after(self) -> int:
        return self.before + self.from_games - self.taken_back - self.for_looks + self.forgiven


class Imported(Contents):
    """What an import added."""

    coins: CoinChanges = CoinChanges()
    settings: bool = False
    corrected: int = 0
    """The number of games that were already here, and that gained a correction or a hint."""
    names: int = 0
    """The number of renames, merges and splits that came in."""
    merged: list[str] = []
    """The names of the arriving guests who were merged with a guest of the same name."""
    backup: Path | None = None
    """The export that was made first, if the games were somebody else's."""


class _Signature(Struct):
    pipparlor: Literal["export"]
    version: int


class Header(_Signature):
    name: str = ""
    owner: str = ""
    settings: dict[str, object] = {}
    """The settings that differ from the defaults."""
    names: list[NameChange] | UnsetType = UNSET
    """The renames and merges in an export before version 3. Later exports have ids in their games."""
    also: list[Identity] = []
    """The ids that the owner has on their other computers."""

    @property
    def ids(self) -> list[str]:
        owner = re.match(rf"[0-9a-f]{{{ID_DIGITS}}}", self.owner)
        return [owner[0], *self.also] if owner else []


class Item(Struct):
    """One line of an export file, which has the contents of one stored file, such as a game or a purchase."""

    kind: Kind
    file: Raw


class _End(Struct):
    kind: Literal["end"]
    lines: int


def export_lines(header: Header, items: Iterable[Item]) -> Iterator[bytes]:
    yield encode_line(header)
    number = 0
    for number, item in enumerate(items, 1):
        if number > MOST_LINES:
            raise ParlorError(_TOO_LARGE)
        yield encode_line(item)
    yield encode_line(_End("end", number))


def count_items(path: Path) -> int:
    """Check an export file quickly, and return how many games and other entries it has.

    Raise OSError, or ParlorError with what is wrong.
    """
    check_is_file(path)
    if path.stat().st_size > EXPORT.megabytes * 1_000_000:
        raise ParlorError(_TOO_LARGE)
    read_header(path)
    items, last = -1, ""
    for _, line in islice(_lines(path), 1, None):
        items, last = items + 1, line
        if items > MOST_LINES:
            raise ParlorError(_TOO_LARGE)
    try:
        end = msgspec.json.decode(last, type=_End)
    except (msgspec.DecodeError, ValueError, RecursionError):
        raise ParlorError("It is cut short.") from None
    if end.lines != items:
        raise ParlorError(
            "It has {items:,} lines of the {lines:,} that it was written with.", items=items, lines=end.lines
        )
    return items


def read_items(path: Path, items: int) -> Iterator[tuple[int, Item]]:
    """Yield each game or other entry of an export file, with its line number.

    `items` is the number to expect.
    """
    for number, line in islice(_lines(path), 1, 1 + items):
        try:
            yield number, msgspec.json.decode(line, type=Item)
        except (msgspec.DecodeError, RecursionError):
            raise ParlorError("Line {number} is damaged.", number=number) from None


def read_header(path: Path) -> Header:
    """Return an export's first line, or raise OSError or ParlorError."""
    with path.open("rb") as file:
        if file.read(4) == b"PK\3\4" and path.suffix.lower() == ".xlsx":
            raise ParlorError(_SPREADSHEET)
    line = next(_lines(path), (0, ""))[1]
    try:
        if msgspec.json.decode(line, type=_Signature).version > EXPORT.version:
            raise NewerFormatError
        return msgspec.json.decode(line, type=Header)
    except (msgspec.DecodeError, RecursionError):
        is_csv = path.suffix.lower() == ".csv" or line.startswith("date,game,")
        raise ParlorError(_SPREADSHEET if is_csv else _NO_EXPORT) from None


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    """Yield the lines that aren't blank, each with its number."""
    with opened_text(path) as file:
        numbered = enumerate(iter(lambda: file.readline(_LONGEST_LINE), ""), 1)
        yield from ((number, line) for number, line in numbered if not line.isspace())
