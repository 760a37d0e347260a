"""Reads and appends to the server's files of JSON lines. The first line gives the format's version."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO, Generic, TypeVar

import msgspec

from pipparlor_core.folders import replace_file
from pipparlor_core.game.rules import from_json
from pipparlor_core.store.documents import Versioned, encode_line
from pipparlor_core.store.formats import Format

Line = TypeVar("Line")
_LONGEST_HEADER = 1000


class JsonLines(Generic[Line]):
    """A file with one JSON object on each line. A line that can't be read, as after a crash, is ignored."""

    def __init__(self, path: Path, form: Format, kind: Any) -> None:
        self.path, self._form = path, form
        self._decoder: msgspec.json.Decoder[Line] = msgspec.json.Decoder(kind, dec_hook=from_json)
        self._header = encode_line({"version": form.version})

    def read(self) -> Iterator[Line]:
        with suppress(OSError), self.path.open("rb") as file:
            for line in file if _version(file) == self._form.version else ():
                with suppress(msgspec.DecodeError, ValueError, RecursionError):
                    yield self._decoder.decode(line)

    def is_newer(self) -> bool:
        with suppress(OSError), self.path.open("rb") as file:
            return _version(file) > self._form.version
        return False

    def write(self, lines: Iterable[Line]) -> None:
        """Replace the file with these lines.

        Raise OSError if that fails, or if the file is from a newer version.
        """
        if self.is_newer():
            raise OSError(0, f"{self.path.name} is from a newer version")
        replace_file(self.path, chain([self._header], map(encode_line, lines)))


def _version(file: BinaryIO) -> int:
    try:
        return msgspec.json.decode(file.readline(_LONGEST_HEADER), type=Versioned).version
    except (msgspec.DecodeError, ValueError, RecursionError):
        return 0
