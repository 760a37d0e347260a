"""Reads and writes the folder of finished games.

A game counts in the statistics only while its file is there.
"""

from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from pipparlor_core.career.game_summary import GameSummary, summarise
from pipparlor_core.career.settlement import Settlement
from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import exists
from pipparlor_core.game.game import Game
from pipparlor_core.game.record import Record
from pipparlor_core.store.documents import read_finished, write_document
from pipparlor_core.store.files import FileMark, Files, mark_of
from pipparlor_core.store.formats import RECORD


class SettledRecord(Record, frozen=True, kw_only=True):
    settlement: Settlement


def score_to_beat(record: Record) -> int | None:
    """Return the score that a one-player game was trying to beat: a friend's in a challenge, or else
    the earlier best.
    """
    if sent := record.challenge():
        return sent.score
    settlement = record.settlement if isinstance(record, SettledRecord | SharedRecord) else None
    return settlement.best_before if settlement else None


class SharedRecord(Record, frozen=True, kw_only=True):
    """A game's file that a friend sent.

    Another program may have written it, so the coins paid may be missing.
    """

    settlement: Settlement | None = None


class Finished(NamedTuple):
    record: SettledRecord
    game: Game


def write_finished(path: Path, record: SettledRecord, game: Game) -> tuple[FileMark, GameSummary]:
    write_document(path, RECORD, record)
    return mark_of(path.name, path.stat()), summarise(record, game, record.settlement.paid)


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
        """Return a number that changes whenever a file is added to the folder or removed, or 0 if there is no
        folder.

        It includes the folder's ctime, because restoring a backup can set its mtime back.
        """
        try:
            found = self.folder.stat()
            return found.st_mtime_ns + found.st_ctime_ns or 1
        except OSError:
            return 0

    def counted_dailies(self) -> dict[date, FileMark]:
        """Return, by date, a checksum of the name, size and time of each first-attempt Daily's file.

        No file is read.
        """
        marks = {}
        for game_id, mark in self._files.scan(self.folder, "-daily.json")[0].items():
            with suppress(ValueError):
                marks[date.fromisoformat(game_id.removesuffix("-daily"))] = mark
        return marks

    def scan(self) -> tuple[dict[str, FileMark], bool]:
        return self._files.scan(self.folder)
