"""A line for each finished game's file, so that one file's coming or going replays no other."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Generic, Protocol, TypeVar

from pipparlor_core.store.files import Files
from pipparlor_core.store.finished_games import Mark
from pipparlor_core.store.formats import Format
from pipparlor_core.store.json_lines import JsonLines


class _OfAGame(Protocol):
    @property
    def id(self) -> str: ...


Entry = TypeVar("Entry", bound=_OfAGame)


class GameIndex(Generic[Entry]):
    """Only a cache: what can't be read or written is worked out again."""

    def __init__(self, files: Files, name: str, form: Format, kind: type[Entry]) -> None:
        self._files, self._name, path = files, name, files.data / f"{name}.jsonl"
        self._file: JsonLines[tuple[Mark, Entry]] = JsonLines(path, form, tuple[Mark, kind])  # type: ignore[valid-type]

    def read(self) -> dict[str, tuple[Mark, Entry]]:
        return {line[1].id: line for line in self._file.read()}

    def write(self, lines: Iterable[tuple[Mark, Entry]]) -> None:
        with suppress(OSError), self._files.lock(self._name):
            self._file.write(lines)

    def append(self, lines: Iterable[tuple[Mark, Entry]]) -> None:
        with suppress(OSError), self._files.lock(self._name):
            self._file.append(lines)
