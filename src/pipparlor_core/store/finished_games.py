"""Finished games, and the totals that are cached from them.

A game counts when, and only when, its file is in `games/`. The cache is removed before any such file is
added and written afresh afterwards, so a crash in between leaves no cache rather than a wrong one.
"""

import os
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from pipparlor_core.career.settlement import Settlement, settle
from pipparlor_core.career.totals import Totals
from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import exists, file_lock
from pipparlor_core.game.game import Game
from pipparlor_core.game.record import Record
from pipparlor_core.store.documents import read_document, read_finished, write_document
from pipparlor_core.store.files import Files
from pipparlor_core.store.formats import RECORD, TOTALS


class SettledRecord(Record, frozen=True, kw_only=True):
    settlement: Settlement


class SharedRecord(Record, frozen=True, kw_only=True):
    """One that a friend sent, which a program of their own may have written."""

    settlement: Settlement | None = None


class _Cache(Struct, kw_only=True):
    version: int = 1
    files: int = 0
    size: int = 0
    """With `files`, shows whether the games on disk are still those that were added up."""
    totals: Totals


class Finished(NamedTuple):
    record: SettledRecord
    game: Game


def _read_finished(path: Path) -> Finished:
    record, game = read_finished(path, SettledRecord)
    if record.id != path.stem:
        raise ParlorError("Its name is not its game's id.")
    return Finished(record, game)


class FinishedGames:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._games = files.data / "games"
        self._cache_path = files.data / "totals.json"
        self._lock_path = files.data / "locks" / "totals.lock"
        self._rebuilt = _Cache(totals=Totals())

    def path(self, game_id: str) -> Path:
        return self._games / f"{game_id}.json"

    def totals(self) -> Totals:
        """The cached totals, at a cost that doesn't grow with the number of games."""
        return (self._read_cache() or self._refresh()).totals

    def checked_totals(self) -> Totals:
        """The totals, rebuilt if a game's file has come, gone or changed size."""
        cache = self._read_cache()
        return (cache if cache and self._is_current(cache) else self._refresh()).totals

    def ids(self) -> list[str]:
        return [entry.name.removesuffix(".json") for entry in self._entries()]

    def load(self, game_id: str) -> Finished | None:
        return self._files.load(self.path(game_id), _read_finished)

    def has(self, game_id: str) -> bool:
        return exists(self.path(game_id))

    def add(self, record: Record, game: Game) -> Settlement:
        """Count a finished game, unless it is counted already. Raises OSError if it can't be stored."""
        path = self.path(record.id)
        with file_lock(self._lock_path):
            if counted := self.load(record.id):
                return counted.record.settlement
            stored = self._read_cache()
            cache = stored or self._rebuild()
            settlement = settle(record, game, cache.totals)
            if path.exists():  # a newer version's file, or an unreadable one
                return settlement
            if stored:
                self._cache_path.unlink()
            settled = SettledRecord(**asdict(record), settlement=settlement)
            write_document(path, RECORD, settled)
            cache.totals.add(record, game, settlement.paid)
            cache.files += 1
            cache.size += path.stat().st_size
            if not self._cache_path.exists():
                write_document(self._cache_path, TOTALS, cache)
            return settlement

    def _read_cache(self) -> _Cache | None:
        return self._files.load(self._cache_path, lambda path: read_document(path, TOTALS, _Cache))

    def _refresh(self) -> _Cache:
        if self._games.is_dir():
            with self._files.saving("totals"), file_lock(self._lock_path):
                ours = self._read_cache() or not self._cache_path.exists()
                cache = self._rebuild()
                if ours:
                    write_document(self._cache_path, TOTALS, cache)
                return cache
        return self._rebuild()

    def _rebuild(self) -> _Cache:
        # The last rebuild is kept for when the cache can't be written.
        if not self._is_current(self._rebuilt):
            totals = Totals()
            for record, game in filter(None, map(self.load, self.ids())):
                totals.add(record, game, record.settlement.paid)
            files, size = self._measure()
            self._rebuilt = _Cache(files=files, size=size, totals=totals)
        return self._rebuilt

    def _is_current(self, cache: _Cache) -> bool:
        return (cache.files, cache.size) == self._measure()

    def _measure(self) -> tuple[int, int]:
        sizes = [entry.stat().st_size for entry in self._entries()]
        return len(sizes), sum(sizes)

    def _entries(self) -> list[os.DirEntry[str]]:
        try:
            with os.scandir(self._games) as entries:
                return [entry for entry in entries if entry.name.endswith(".json") and entry.is_file()]
        except OSError:
            return []
