"""Finished games, and the totals that are cached from them.

A game counts when, and only when, its file is in `games/`. The cache notes that folder's time, which
shows at no cost whether a file has come or gone. It is removed before a game is added and written afresh
afterwards, so a crash in between leaves no cache rather than a wrong one.
"""

import os
import stat
import threading
import zlib
from collections.abc import Callable, Iterable
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import asdict

from pipparlor_core.career.game_summary import GameSummary, summarise
from pipparlor_core.career.settlement import Settlement, settle
from pipparlor_core.career.totals import Totals
from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.folders import exists, file_lock, make_folder, remove_file
from pipparlor_core.game.game import Game
from pipparlor_core.game.record import Record
from pipparlor_core.jobs import Job, Jobs, Progress, report_progress
from pipparlor_core.store.documents import read_document, read_finished, write_document
from pipparlor_core.store.files import Files
from pipparlor_core.store.formats import RECORD, SUMMARIES, TOTALS
from pipparlor_core.store.game_index import GameIndex, Mark
from pipparlor_core.store.totals_cache import TotalsCache

_QUICK_GAMES = 50


def _no_progress(share: float) -> None:
    pass


class SettledRecord(Record, frozen=True, kw_only=True):
    settlement: Settlement


class SharedRecord(Record, frozen=True, kw_only=True):
    """One that a friend sent, which a program of their own may have written."""

    settlement: Settlement | None = None


class _File(NamedTuple):
    size: int
    mark: Mark

    @classmethod
    def of(cls, name: str, found: os.stat_result) -> "_File":
        return cls(found.st_size, zlib.crc32(f"{name!a} {found.st_size} {found.st_mtime_ns}".encode()))


class _TooManyToWaitForError(Exception):
    pass


class Finished(NamedTuple):
    record: SettledRecord
    game: Game


def write_finished(path: Path, record: SettledRecord, game: Game) -> tuple[Mark, GameSummary]:
    write_document(path, RECORD, record)
    return _File.of(path.name, path.stat()).mark, summarise(record, game, record.settlement.paid)


def read_settled(path: Path) -> Finished:
    record, game = read_finished(path, SettledRecord)
    if record.id != path.stem:
        raise ParlorError("Its name is not its game's id.")
    return Finished(record, game)


Summaries = dict[str, tuple[Mark, GameSummary]]
"""By id, in the order in which the games finished."""


class FinishedGames:
    def __init__(self, files: Files, jobs: Jobs, now: Callable[[], datetime]) -> None:
        self.counts_in_background = False
        self._job: Job[TotalsCache] | None = None
        self._files, self._jobs, self._now = files, jobs, now
        self._games = files.data / "games"
        self._cache_path = files.data / "totals.json"
        self._lock_path = files.data / "locks" / "totals.lock"
        self._index = GameIndex(files.data / "summaries.jsonl", SUMMARIES, GameSummary)
        self._counted: tuple[int, TotalsCache] | None = None
        """The last count with its folder's time, for when the cache can't be written or trusted."""
        self._summaries: tuple[int, Summaries] | None = None
        self._counting = threading.RLock()

    @property
    def percent(self) -> int | None:
        """How far a count in the background has come, while there is one."""
        return self._job.percent if self._job and self._job.is_running else None

    def path(self, game_id: str) -> Path:
        return self._games / f"{game_id}.json"

    def totals(self, on_progress: Progress = _no_progress) -> Totals:
        """At a cost that doesn't grow with the number of games, unless a file has come or gone."""
        return (self._current() or self._recount(on_progress)).totals

    def checked_totals(self) -> Totals:
        """The same, with a look at every file's size and time."""
        cache = self._current()
        if (
            cache
            and cache.folder_time is not None
            and cache.marks == sum(file.mark for file in self._list()[0].values())
        ):
            return cache.totals
        return self._recount(_no_progress).totals

    def summaries(self) -> Summaries:
        """It may take a moment. The same object is returned for as long as no game comes or goes."""
        with self._counting:
            if (summaries := self.known_summaries()) is None:
                self._count(_no_progress)
                assert self._summaries
                return self._summaries[1]
            return summaries

    def summaries_so_far(self) -> list[GameSummary]:
        """None are given while a long count is under way in the background."""
        if self.known_summaries() is None:
            self._recount(_no_progress)
        return [] if self.percent is not None else [summary for _, summary in self.summaries().values()]

    def known_summaries(self) -> Summaries | None:
        known = self._summaries
        return known[1] if known and known[0] == self._folder_time() else None

    def ids(self) -> list[str]:
        return list(self._list()[0])

    def load(self, game_id: str) -> Finished | None:
        return self._files.load(self.path(game_id), read_settled)

    def has(self, game_id: str) -> bool:
        return exists(self.path(game_id))

    def add(self, record: Record, game: Game) -> Settlement:
        """Count a finished game, unless it is counted already. Raises OSError if it can't be stored."""
        path = self.path(record.id)
        with file_lock(self._lock_path):
            if counted := self.load(record.id):
                return counted.record.settlement
            stored = self._read_cache()
            cache = self._if_current(stored) or self._count(_no_progress)[1]
            settlement = settle(record, game, cache.totals)
            if path.exists():  # a newer version's file, or an unreadable one
                return settlement
            summaries = self.known_summaries()
            if stored:
                remove_file(self._cache_path)
            mark, summary = write_finished(path, SettledRecord(**asdict(record), settlement=settlement), game)
            self._index.append([(mark, summary)])
            cache.add(summary, self._now())
            cache.files, cache.size, cache.marks = (
                cache.files + 1,
                cache.size + path.stat().st_size,
                cache.marks + mark,
            )
            self._counted = (self._folder_time(), cache)
            if summaries is not None:
                self._summaries = (self._counted[0], summaries | {record.id: (mark, summary)})
            cache.folder_time = None if cache.folder_time is None else self._counted[0]
            if not self._cache_path.exists():
                write_document(self._cache_path, TOTALS, cache)
            return settlement

    def take_in(self, paths: Iterable[Path], lines: Iterable[tuple[Mark, GameSummary]]) -> None:
        """Move checked games into the folder. Their summaries spare the next count from replaying them."""
        with file_lock(self._lock_path):
            make_folder(self._games)
            self._index.append(lines)
            for path in paths:
                path.replace(self._games / path.name)
            self._forget_counts()

    def remove(self, ids: Iterable[str]) -> None:
        with file_lock(self._lock_path):
            for game_id in ids:
                remove_file(self.path(game_id))
            self._forget_counts()

    def _forget_counts(self) -> None:
        self._counted = self._summaries = None
        if self._read_cache():
            remove_file(self._cache_path)

    def _read_cache(self) -> TotalsCache | None:
        return self._files.load(self._cache_path, lambda path: read_document(path, TOTALS, TotalsCache))

    def _current(self) -> TotalsCache | None:
        return self._if_current(self._read_cache())

    def _if_current(self, stored: TotalsCache | None) -> TotalsCache | None:
        time, now = self._folder_time(), self._now()
        known = [(stored.folder_time, stored) if stored else None, self._counted]
        return next(
            (cache for at, cache in filter(None, known) if at == time and cache.fits_clock(now)), None
        )

    def _recount(self, on_progress: Progress) -> TotalsCache:
        try:
            if self.percent is None:
                return self._count_and_store(on_progress, _QUICK_GAMES if self.counts_in_background else None)
        except _TooManyToWaitForError:
            self._job = self._jobs.start(
                "Counting your games", lambda: self._count_and_store(report_progress, None)
            )
        return self._read_cache() or TotalsCache(totals=Totals())

    def _count_and_store(self, on_progress: Progress, most: int | None) -> TotalsCache:
        time, cache = self._count(on_progress, most)
        if time or exists(self._cache_path):
            with self._files.saving("totals"), file_lock(self._lock_path):
                # Not over a newer version's file, nor if a game was added in the meantime.
                if time == self._folder_time() and (self._read_cache() or not self._cache_path.exists()):
                    write_document(self._cache_path, TOTALS, cache)
        return cache

    def _count(self, on_progress: Progress, most: int | None = None) -> tuple[int, TotalsCache]:
        """Replays only the files that the index doesn't know, and gives up if they are more than `most`."""
        time, (files, all_seen), indexed = self._folder_time(), self._list(), self._index.read()
        known = {
            name: entry for name, entry in indexed.items() if name in files and files[name].mark == entry[0]
        }
        unknown, kept = [name for name in files if name not in known], len(known)
        if most is not None and len(unknown) > most:
            raise _TooManyToWaitForError
        try:
            for number, name in enumerate(unknown):
                if finished := self.load(name):
                    known[name] = (files[name].mark, summarise(*finished, finished.record.settlement.paid))
                if len(unknown) > _QUICK_GAMES:
                    on_progress(number / len(unknown))
        finally:  # so that an interrupted count goes on from where it was
            if not len(indexed) == kept == len(known):
                self._index.write(known.values())
        left = {
            name: file for name, file in files.items() if name in known or os.path.lexists(self.path(name))
        }
        if len(left) < len(files):  # some were damaged, and setting them aside has changed the folder
            return self._count(on_progress)
        cache, now = TotalsCache(totals=Totals(), files=len(files)), self._now()
        self._summaries = (time, dict(sorted(known.items(), key=lambda item: (item[1][1].played, item[0]))))
        for _, summary in self._summaries[1].values():
            cache.add(summary, now)
        cache.size, cache.marks = (
            sum(file.size for file in files.values()),
            sum(file.mark for file in files.values()),
        )
        cache.folder_time = time if all_seen and len(known) == len(files) else None
        self._counted = (time, cache)
        return self._counted

    def _folder_time(self) -> int:
        try:
            return self._games.stat().st_mtime_ns or 1
        except OSError:
            return 0

    def _list(self) -> tuple[dict[str, _File], bool]:
        """The games' files by id, and whether all could be looked at."""
        files, all_seen = {}, True
        try:
            with os.scandir(self._games) as entries:
                for entry in (entry for entry in entries if entry.name.endswith(".json")):
                    try:
                        if stat.S_ISREG((found := entry.stat()).st_mode):
                            files[entry.name.removesuffix(".json")] = _File.of(entry.name, found)
                    except OSError as error:
                        all_seen = False
                        self._files.tell(f"games/{printable(entry.name)} can't be read: {error.strerror}.")
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            all_seen = False
            self._files.tell(f"The games folder can't be read: {error.strerror}.")
        return files, all_seen
