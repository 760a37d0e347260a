"""Counts the finished games, and keeps the totals true as games come and go.

The cache of the totals notes the folder's time, which shows at no cost whether a file has come or gone. It is
removed before a game is added and written afresh afterwards, so a crash in between leaves no cache rather
than a wrong one.
"""

import os
import threading
from collections.abc import Callable, Iterable
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import asdict, replace

from pipparlor_core.career.game_summary import GameSummary, summarise
from pipparlor_core.career.settlement import Settlement, settle
from pipparlor_core.career.totals import Totals
from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import exists, make_folder, move_file, remove_file
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Fix
from pipparlor_core.game.record import Record
from pipparlor_core.jobs import Job, Jobs, Progress, checkpoint, report_progress
from pipparlor_core.store.documents import read_document, write_document
from pipparlor_core.store.files import Files
from pipparlor_core.store.finished_games import (
    Finished,
    FinishedGames,
    GameFile,
    Mark,
    SettledRecord,
    write_finished,
)
from pipparlor_core.store.formats import SUMMARIES, TOTALS
from pipparlor_core.store.index.game_index import GameIndex
from pipparlor_core.store.index.totals_cache import TotalsCache

Summaries = dict[str, tuple[Mark, GameSummary]]
"""By id, in the order in which the games finished."""

_QUICK_GAMES = 50


class _Count(NamedTuple):
    folder_time: int
    cache: TotalsCache
    summaries: Summaries | None


class _TooManyToWaitForError(Exception):
    pass


class GameCounter:
    """A `known_` answer is None while a long count runs in the background. The others wait for it."""

    def __init__(self, files: Files, games: FinishedGames, jobs: Jobs, now: Callable[[], datetime]) -> None:
        self.counts_in_background = False
        self._files, self._games, self._jobs, self._now = files, games, jobs, now
        self._cache_path = files.data / "totals.json"
        self._index = GameIndex(files, "summaries", SUMMARIES, GameSummary)
        self._latest: _Count | None = None
        """It also serves when the cache can't be written or trusted."""
        self._job: Job[_Count] | None = None
        self._unreadable: set[str] = set()
        """Every count tries them again, and that alone must not make it a long one."""
        self._starting = threading.Lock()

    @property
    def percent(self) -> int | None:
        """How far a count in the background has come, while there is one."""
        return self._job.percent if self._job and self._job.is_running else None

    def totals(self, on_progress: Progress = lambda share: None) -> Totals:
        """At a cost that doesn't grow with the number of games, unless a file has come or gone."""
        if self._job and self._job.is_running and not self._current():
            self._job.wait()
        return (self._current() or self._count(on_progress).cache).totals

    def known_totals(self) -> Totals | None:
        if cache := self._current():
            return cache.totals
        return count.cache.totals if (count := self._count_if_quick()) else None

    def check_files(self) -> None:
        """Notice a file that has changed in place, by a look at every file's size and time."""
        cache, files = self._current(), self._games.scan()[0]
        if not cache or cache.folder_time is None or cache.marks != sum(file.mark for file in files.values()):
            self._count_if_quick()

    def summaries(self) -> Summaries:
        """The same object is returned for as long as no game comes or goes."""
        if (summaries := self.known_summaries()) is None and self._job:
            self._job.wait()
            summaries = self.summaries_at_hand()
        return (self._count(report_progress).summaries or {}) if summaries is None else summaries

    def known_summaries(self) -> Summaries | None:
        if (summaries := self.summaries_at_hand()) is not None:
            return summaries
        return count.summaries if (count := self._count_if_quick()) else None

    def summaries_at_hand(self) -> Summaries | None:
        """Without reading any file."""
        count = self._latest
        return count.summaries if count and count.folder_time == self._games.folder_time() else None

    def peek(self) -> list[GameSummary]:
        """For another person's window: the games that the index has, with no count and no write."""
        files = self._games.scan()[0]
        return [summary for name, (_, summary) in self._index.read().items() if name in files]

    def add(self, record: Record, game: Game) -> Settlement | None:
        """Count a finished game, once. None if it must wait for a count. Raises OSError."""
        while self.known_totals() is not None:
            with self._files.lock("totals"):
                if counted := self._games.load(record.id):
                    return counted.record.settlement
                if cache := self._current():  # unless another window got in between
                    settlement = settle(record, game, cache.totals)
                    if not self._games.has(record.id):  # a newer version's file, or an unreadable one
                        self._write(SettledRecord(**asdict(record), settlement=settlement), game, cache)
                    return settlement
        return None

    def take_in(self, paths: Iterable[Path], lines: Iterable[tuple[Mark, GameSummary]]) -> None:
        """Move checked games into the folder. Their summaries spare the next count from replaying them."""
        with self._files.lock("totals"):
            make_folder(self._games.folder)
            self._index.append(lines)
            for path in paths:
                move_file(path, self._games.folder / path.name)
            self._forget()

    def correct(self, game_id: str, fix: Fix) -> Finished:
        """As it is stored now, so that a correction from another window stands too."""
        try:
            with self._files.lock("totals"):
                if (stored := self._games.load(game_id)) is None:
                    raise ParlorError("That game is no longer stored.")
                game = stored.game.play(fix)
                record = replace(stored.record, moves=game.moves)
                self._forget()
                self._index.append([write_finished(self._games.path(game_id), record, game)])
                return Finished(record, game)
        except OSError as error:
            raise ParlorError(
                f"The correction can't be saved ({error.strerror or 'the files are in use'})."
            ) from None

    def remove(self, ids: Iterable[str]) -> None:
        with self._files.lock("totals"):
            for game_id in ids:
                remove_file(self._games.path(game_id))
            self._forget()

    def _write(self, record: SettledRecord, game: Game, cache: TotalsCache) -> None:
        path, summaries = self._games.path(record.id), self.summaries_at_hand()
        self._forget()
        line = write_finished(path, record, game)
        self._index.append([line])
        cache.add(line[1], self._now())
        cache.add_file(GameFile(path.stat().st_size, line[0]))
        time = self._games.folder_time()
        cache.folder_time = None if cache.folder_time is None else time
        self._latest = _Count(time, cache, None if summaries is None else summaries | {record.id: line})
        if not self._cache_path.exists():
            write_document(self._cache_path, TOTALS, cache)

    def _forget(self) -> None:
        self._latest = None
        if self._read_cache():
            remove_file(self._cache_path)

    def _read_cache(self) -> TotalsCache | None:
        return self._files.load(self._cache_path, lambda path: read_document(path, TOTALS, TotalsCache))

    def _current(self) -> TotalsCache | None:
        stored, latest, time, now = self._read_cache(), self._latest, self._games.folder_time(), self._now()
        known = [(stored.folder_time, stored) if stored else None, latest[:2] if latest else None]
        return next(
            (cache for at, cache in filter(None, known) if at == time and cache.fits_clock(now)), None
        )

    def _count_if_quick(self) -> _Count | None:
        if self.percent is not None:
            return None
        try:
            return self._count(lambda share: None, _QUICK_GAMES if self.counts_in_background else None)
        except _TooManyToWaitForError:
            with self._starting:
                if self._job is None or not (self._job.is_running or self._job.failure):
                    self._job = self._jobs.start("Counting your games", lambda: self._count(report_progress))
            return None

    def _count(self, on_progress: Progress, most: int | None = None) -> _Count:
        time, (files, all_seen) = self._games.folder_time(), self._games.scan()
        known = self._summarise(files, on_progress, most)
        if any(name not in known and not os.path.lexists(self._games.path(name)) for name in files):
            return self._count(on_progress, most)  # some have gone, or were set aside as damaged
        cache, now = TotalsCache(totals=Totals()), self._now()
        summaries = dict(sorted(known.items(), key=lambda item: (item[1][1].played, item[0])))
        for _, summary in summaries.values():
            cache.add(summary, now)
        for file in files.values():
            cache.add_file(file)
        cache.folder_time = time if all_seen and len(known) == len(files) else None
        self._latest = count = _Count(time, cache, summaries)
        if time or exists(self._cache_path):
            with self._files.saving("totals"), self._files.lock("totals"):
                # Not over a newer version's file, nor if a game was added in the meantime.
                stored = self._read_cache()
                if time == self._games.folder_time() and (stored or not self._cache_path.exists()):
                    write_document(self._cache_path, TOTALS, cache)
        return count

    def _summarise(self, files: dict[str, GameFile], on_progress: Progress, most: int | None) -> Summaries:
        """Replays only the files that the index doesn't know, and gives up if they are more than `most`."""
        indexed = self._index.read()
        known = {
            name: line
            for name, line in indexed.items()
            if name in files and files[name].mark == line[0] and line[1].dice_key is not None
        }
        unknown, kept = [name for name in files if name not in known], len(known)
        if most is not None and len(set(unknown) - self._unreadable) > most:
            raise _TooManyToWaitForError
        try:
            for number, name in enumerate(unknown):
                checkpoint()
                if finished := self._games.load(name):
                    known[name] = (files[name].mark, summarise(*finished, finished.record.settlement.paid))
                else:
                    self._unreadable.add(name)
                if len(unknown) > _QUICK_GAMES:
                    on_progress(number / len(unknown))
        finally:  # so that an interrupted count goes on from where it was
            if not len(indexed) == kept == len(known):
                self._index.write(known.values())
        return known
