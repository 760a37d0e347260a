"""The folder of finished games. A game counts when, and only when, its file is there."""

import os
import stat
import zlib
from pathlib import Path
from typing import NamedTuple

from pipparlor_core.career.game_summary import GameSummary, summarise
from pipparlor_core.career.settlement import Settlement
from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.folders import exists
from pipparlor_core.game.game import Game
from pipparlor_core.game.record import Record
from pipparlor_core.store.documents import read_finished, write_document
from pipparlor_core.store.files import Files
from pipparlor_core.store.formats import RECORD

FileMark = int
"""A checksum of a file's name, size and time."""


class SettledRecord(Record, frozen=True, kw_only=True):
    settlement: Settlement


def score_to_beat(record: Record) -> int | None:
    """The goal of a finished game alone."""
    if sent := record.challenge():
        return sent.score
    settlement = record.settlement if isinstance(record, SettledRecord | SharedRecord) else None
    return settlement.best_before if settlement else None


class SharedRecord(Record, frozen=True, kw_only=True):
    """One that a friend sent, which a program of their own may have written."""

    settlement: Settlement | None = None


class Finished(NamedTuple):
    record: SettledRecord
    game: Game


def _mark_of(name: str, found: os.stat_result) -> FileMark:
    return zlib.crc32(f"{name!a} {found.st_size} {found.st_mtime_ns}".encode())


def write_finished(path: Path, record: SettledRecord, game: Game) -> tuple[FileMark, GameSummary]:
    write_document(path, RECORD, record)
    return _mark_of(path.name, path.stat()), summarise(record, game, record.settlement.paid)


def read_settled(path: Path) -> Finished:
    record, game = read_finished(path, SettledRecord)
    if record.id != path.stem:
        raise ParlorError("Its name is not its game's id.")
    return Finished(record, game)


class FinishedGames:
    def __init__(self, files: Files) -> None:
        self._files, self.folder = files, files.data / "games"

    def path(self, game_id: str) -> Path:
        return self.folder / f"{game_id}.json"

    def ids(self) -> list[str]:
        return list(self.scan()[0])

    def load(self, game_id: str) -> Finished | None:
        return self._files.load(self.path(game_id), read_settled)

    def has(self, game_id: str) -> bool:
        return exists(self.path(game_id))

    def folder_time(self) -> int:
        """It changes whenever a file comes or goes. 0 without a folder."""
        try:
            return self.folder.stat().st_mtime_ns or 1
        except OSError:
            return 0

    def scan(self) -> tuple[dict[str, FileMark], bool]:
        """The mark of each game's file by its id, and whether all could be looked at."""
        files, all_seen = {}, True
        try:
            with os.scandir(self.folder) as entries:
                for entry in (entry for entry in entries if entry.name.endswith(".json")):
                    try:
                        if stat.S_ISREG((found := entry.stat()).st_mode):
                            files[entry.name.removesuffix(".json")] = _mark_of(entry.name, found)
                    except OSError as error:
                        if isinstance(error, FileNotFoundError) and not entry.is_symlink():
                            continue  # it has gone since it was listed
                        all_seen = False
                        self._files.tell(f"games/{printable(entry.name)} can't be read: {error.strerror}.")
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            all_seen = False
            self._files.tell(f"The games folder can't be read: {error.strerror}.")
        return files, all_seen
