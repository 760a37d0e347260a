"""A line for each finished game's file, so that one file's coming or going replays no other."""

from contextlib import suppress
from pathlib import Path

import msgspec

from pipparlor_core.career.game_summary import GameSummary
from pipparlor_core.folders import replace_file

Mark = int
"""A checksum of a file's name, size and time."""

_HEADER = b'{"version":1}\n'
_LINE = msgspec.json.Decoder(tuple[Mark, GameSummary])


class SummaryIndex:
    """Only a cache: what can't be read of it is worked out again."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self) -> dict[str, tuple[Mark, GameSummary]]:
        found = {}
        with suppress(OSError), self._path.open("rb") as file:
            for line in file if file.readline() == _HEADER else ():
                with suppress(ValueError, RecursionError):
                    entry = _LINE.decode(line)
                    found[entry[1].id] = entry
        return found

    def write(self, entries: dict[str, tuple[Mark, GameSummary]]) -> None:
        with suppress(OSError):
            replace_file(self._path, _HEADER + msgspec.json.Encoder().encode_lines(entries.values()))

    def append(self, mark: Mark, summary: GameSummary) -> None:
        with suppress(OSError), self._path.open("ab") as file:
            file.write((b"" if file.tell() else _HEADER) + msgspec.json.encode((mark, summary)) + b"\n")
