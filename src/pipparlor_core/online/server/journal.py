"""A server's rooms on disk. Each change is appended before any player hears of it, so a kill loses none."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from msgspec import Struct

from pipparlor_core.folders import remove_file
from pipparlor_core.game.moves import Move
from pipparlor_core.online.server.json_lines import JsonLines
from pipparlor_core.online.server.lobby import log
from pipparlor_core.online.server.room import Room, SavedRoom
from pipparlor_core.store.documents import encode_line
from pipparlor_core.store.formats import JOURNAL

_LINES_BEFORE_TIDYING = 100_000


class _Whole(Struct, tag="room"):
    room: SavedRoom


class _Moves(Struct, tag="moves"):
    code: str
    at: int
    moves: tuple[Move, ...]
    timeouts: list[int]


class _Freed(Struct, tag="freed"):
    code: str


_Entry = _Whole | _Moves | _Freed


class Journal:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._stored: JsonLines[_Entry] = JsonLines(path, JOURNAL, _Entry)
        self._file: BinaryIO | None = None
        self._lines = 0
        self._failing = False

    @property
    def needs_rewriting(self) -> bool:
        return self._failing or self._lines > _LINES_BEFORE_TIDYING

    def read(self) -> list[SavedRoom]:
        """Return the rooms in the journal. A line that a crash cut short is ignored."""
        rooms: dict[str, SavedRoom] = {}
        for entry in self._stored.read():
            with suppress(ValueError):
                _apply(entry, rooms)
        return list(rooms.values())

    def rewrite(self, rooms: Iterable[SavedRoom]) -> bool:
        self._close()
        try:
            self._stored.write(map(_Whole, rooms))
            self._file, self._lines, self._failing = self._path.open("ab", buffering=0), 0, False
        except OSError as error:
            self._fail(error)
        return not self._failing

    def remove(self) -> None:
        self._close()
        with suppress(OSError):
            if not self._stored.is_newer():
                remove_file(self._path)

    def changed(self, room: Room) -> None:
        self._append(_Whole(room.save()))

    def moved(self, room: Room, count: int) -> None:
        at = len(room.moves) - count
        self._append(_Moves(room.code, at, room.moves[at:], [guest.timeouts for guest in room.guests]))

    def freed(self, code: str) -> None:
        self._append(_Freed(code))

    def _append(self, entry: _Entry) -> None:
        if self._file:
            self._lines += 1
            try:
                self._file.write(encode_line(entry))
            except OSError as error:
                self._fail(error)

    def _fail(self, error: OSError) -> None:
        self._close()
        if not self._failing:
            log.error("moves can't be saved for now: %s", error.strerror)
        self._failing = True

    def _close(self) -> None:
        if self._file:
            self._file.close()
        self._file = None


def _apply(entry: _Entry, rooms: dict[str, SavedRoom]) -> None:
    if isinstance(entry, _Whole):
        rooms[entry.room.code] = entry.room
    elif isinstance(entry, _Freed):
        rooms.pop(entry.code, None)
    elif (room := rooms.get(entry.code)) and entry.at == len(room.moves) and entry.moves:
        room.moves, room.held = room.moves + entry.moves, getattr(entry.moves[-1], "held", ())
        room.fixed = None
        for guest, timeouts in zip(room.guests, entry.timeouts, strict=True):
            guest.timeouts = timeouts
