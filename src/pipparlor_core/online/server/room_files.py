"""Saves a server's games in progress, so that they survive a restart.

A clean stop writes one file. After a crash, they are restored from the journal of changes.
"""

from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import remove_file
from pipparlor_core.online.fairness import hash_of
from pipparlor_core.online.server.journal import Journal
from pipparlor_core.online.server.lobby import Lobby, log
from pipparlor_core.online.server.room import SavedRoom
from pipparlor_core.store.documents import read_document, write_document
from pipparlor_core.store.files import Files
from pipparlor_core.store.formats import ROOMS


class SavedRooms(Struct, kw_only=True):
    rooms: list[SavedRoom]


class RoomFiles:
    def __init__(self, data: Path, name: str) -> None:
        self._files, self._path = Files(data), data / "server" / f"{name}.json"
        self.journal = Journal(self._path.with_suffix(".journal"))
        self._is_read = False

    @classmethod
    def of_port(cls, data: Path, port: int) -> "RoomFiles":
        return cls(data, f"rooms-{port}")

    @classmethod
    def of_host(cls, data: Path, token: str) -> "RoomFiles":
        return cls(data, f"hosted-{hash_of(token)[:16]}")

    def read(self) -> list[SavedRoom]:
        """Return the saved rooms. If a room is listed twice, the second entry is the newer one."""
        stopped = self._files.load(self._path, lambda path: read_document(path, ROOMS, SavedRooms))
        for notice in self._files.take_notices():
            log.warning(notice)
        self._is_read = stopped is not None
        return (stopped.rooms if stopped else []) + self.journal.read()

    def restore(self, lobby: Lobby, now: float) -> None:
        for room in self.read():
            try:
                lobby.restore([room], now)
            except ParlorError as error:
                log.warning("room %s is damaged. %s", room.code[:6], error)
        if self.journal.rewrite(lobby.snapshot()) and self._is_read:
            remove_file(self._path)  # If it stayed, a later crash would bring back stale rooms.
        lobby.listener = self.journal
        if lobby.rooms:
            log.info("restored %d rooms", len(lobby.rooms))

    def save(self, rooms: list[SavedRoom]) -> None:
        try:
            if rooms:
                write_document(self._path, ROOMS, SavedRooms(rooms=rooms))
                log.info("saved %d rooms", len(rooms))
        except OSError as error:
            log.error("%d rooms could not be saved: %s", len(rooms), error.strerror)
        else:
            self.journal.remove()

    def remove(self) -> None:
        self.journal.remove()
        with suppress(OSError):
            remove_file(self._path)
