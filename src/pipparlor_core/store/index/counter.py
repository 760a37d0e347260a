"""Keeps a person's running statistics (the totals) right as finished games are added and removed.

The cached totals note the folder's time, which shows cheaply whether a file was added or removed. They are
deleted before the folder is changed, so a crash leaves no totals and never wrong ones. The folder's time can
mislead, so every file is checked before a score to beat is set, or coins are paid or spent.
"""

import os
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import asdict, replace

from pipparlor_core.career.game_summary import summarise
from pipparlor_core.career.settlement import Settlement, settle
from pipparlor_core.career.totals import Totals
from pipparlor_core.errors import ParlorError, os_cause
from pipparlor_core.folders import make_folder, move_file, remove_file
from pipparlor_core.game.copies import dated
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Fix
from pipparlor_core.game.record import Record
from pipparlor_core.jobs import Job, Jobs, Progress, checkpoint, may_start_after, report_progress
from pipparlor_core.store.files import FileMark, Files
from pipparlor_core.store.finished_games import (
    Finished,
    FinishedGames,
    SettledRecord,
    write_finished,
)
from pipparlor_core.store.index.index_file import IndexFile, Summaries, Summarised
from pipparlor_core.store.index.totals_cache import TotalsCache

_QUICK_GAMES = 50


class _Count(NamedTuple):
    folder_time: int
    cache: TotalsCache
    summaries: Summaries | None


class _TooManyToWaitForError(Exception):
    pass


class GameCounter:
    """Keeps a person's totals up to date with their finished games.

    While many games are being added up in the background, the `known_` methods return None, and the others
    wait.
    """

    def __init__(
        self, files: Files, games: FinishedGames, index: IndexFile, jobs: Jobs, now: Callable[[], datetime]
    ) -> None:
        self.counts_in_background = False
        self._files, self._games, self._index = files, games, index
        self._jobs, self._now = jobs, now
        self._latest: _Count | None = None
        """The latest result of adding up the games.

        It is also used if the index can't be written or trusted.
        """
        self._job: Job[_Count] | None = None
        self._unreadable: set[str] = set()
        """The games whose files couldn't be read.

        Each recount tries them again, but they don't add to the number of new games that sends it to the
        background.
        """
        self._disproved: tuple[int | None, int] | None = None
        """The folder time and the sum of file checksums of stored totals that turned out to be wrong.

        Totals that match these aren't trusted again.
        """
        self._starting = threading.Lock()

    @property
    def percent(self) -> int | None:
        """How far the rebuilding of the statistics has come, in percent, or None if that isn't running."""
        return self._job.percent if self._job and self._job.is_running else None

    def totals(self, on_progress: Progress = lambda share: None) -> Totals:
        """Return the person's running statistics.

        This is quick unless a game file was added or removed from outside.
        """
        if self._job and self._job.is_running and not self._current():
            self._job.wait()
        return (self._current() or self._count(on_progress).cache).totals

    def known_totals(self) -> Totals | None:
        if cache := self._current():
            return cache.totals
        return count.cache.totals if (count := self._count_if_quick()) else None

    def checked_totals(self) -> Totals | None:
        """Return the person's running statistics, after checking them against every game file's size and
        time.

        The result is None while they are being rebuilt in the background.
        """
        cache = self._current()
        if cache and cache.marks == sum(self._games.scan()[0].values()):
            return cache.totals
        if cache:
            self._disproved, self._latest = (cache.folder_time, cache.marks), None
        return self.known_totals()

    def check_files(self) -> None:
        """Look for game files that were edited in place, and try again to read any that failed before."""
        if self.checked_totals() and (cache := self._current()) and cache.folder_time is None:
            self._count_if_quick()

    def summaries(self) -> Summaries:
        """Return every game's summary, in the order in which they finished.

        The same object is returned until a game comes or goes.
        """
        if self.known_summaries() is None and self._job:
            self._job.wait()
        known = self._latest_summaries()
        return (self._count(report_progress).summaries or {}) if known is None else known

    def known_summaries(self) -> Summaries | None:
        if (summaries := self._latest_summaries()) is not None:
            return summaries
        return count.summaries if (count := self._count_if_quick()) else None

    def still_holds(self, summaries: Summaries) -> bool:
        """Return whether a list from `summaries` is still up to date. This reads no file."""
        return summaries is self._latest_summaries()

    def add(self, record: Record, game: Game) -> Settlement | None:
        """Store a finished game and pay its coins, exactly once.

        Return None if that must wait until the statistics are rebuilt, and raise OSError if it can't be
        saved.
        """
        while self.checked_totals() is not None:
            with self._files.lock("totals"):
                if counted := self._games.load(record.id):
                    return counted.record.settlement
                # This is false if another window has changed the games meanwhile.
                if cache := self._current():
                    settlement = settle(record, game, cache.totals)
                    # A file may be there that is from a newer version, or unreadable.
                    if not self._games.has(record.id):
                        self._write(SettledRecord(**asdict(record), settlement=settlement), game, cache)
                    return settlement
        return None

    def take_in(self, paths: Iterable[Path], lines: Iterable[Summarised]) -> None:
        """Move imported game files into the folder of finished games.

        `lines` has a summary of each, which is cached so that the games needn't be replayed for the
        statistics.
        """
        with self._files.lock("totals"):
            make_folder(self._games.folder)
            self._index.update(None, lines)
            for path in paths:
                move_file(path, self._games.folder / path.name)
            self._latest = None

    def correct(self, game_id: str, fix: Fix) -> Finished:
        """Correct a finished game.

        It is read afresh, so that a correction from another window is kept too.
        """
        try:
            with self._files.lock("totals"):
                if (stored := self._games.load(game_id)) is None:
                    raise ParlorError("That game is no longer stored.")
                game = stored.game.play(dated(fix, stored.game, self._now()))
                record = replace(stored.record, moves=game.moves)
                self._forget()
                self._index.update(None, [write_finished(self._games.path(game_id), record, game)])
                return Finished(record, game)
        except OSError as error:
            raise ParlorError("The correction can't be saved ({cause}).", cause=os_cause(error)) from None

    def remove(self, ids: Sequence[str]) -> None:
        with self._files.lock("totals"):
            self._forget(ids)
            for game_id in ids:
                remove_file(self._games.path(game_id))
            self._latest = None

    def _write(self, record: SettledRecord, game: Game, cache: TotalsCache) -> None:
        summaries = self._latest_summaries()
        self._forget()
        line = mark, summary = write_finished(self._games.path(record.id), record, game)
        cache.add(summary, self._now())
        cache.marks += mark
        time = self._games.folder_time()
        cache.folder_time = None if cache.folder_time is None else time
        self._latest = _Count(time, cache, None if summaries is None else summaries | {record.id: line})
        self._index.update(cache, [line])

    def _forget(self, gone: Iterable[str] = ()) -> None:
        self._latest = None
        self._index.update(None, gone=gone)

    def _latest_summaries(self) -> Summaries | None:
        count = self._latest
        return count.summaries if count and count.folder_time == self._games.folder_time() else None

    def _current(self) -> TotalsCache | None:
        stored, latest, time, now = self._index.totals(), self._latest, self._games.folder_time(), self._now()
        if stored and (stored.folder_time, stored.marks) == self._disproved:
            stored = None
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
                if may_start_after(self._job):
                    self._job = self._jobs.start(lambda: self._count(report_progress))
            return None

    def _count(self, on_progress: Progress, most: int | None = None) -> _Count:
        time, (files, all_seen) = self._games.folder_time(), self._games.scan()
        known = self._summarise(files, on_progress, most)
        if any(name not in known and not os.path.lexists(self._games.path(name)) for name in files):
            return self._count(on_progress, most)  # Some files have gone, or were set aside as damaged.
        cache, now = TotalsCache(totals=Totals()), self._now()
        summaries = dict(sorted(known.items(), key=lambda item: (item[1][1].played, item[0])))
        for _, summary in summaries.values():
            cache.add(summary, now)
        cache.marks = sum(files.values())
        cache.folder_time = time if all_seen and len(known) == len(files) else None
        self._latest = count = _Count(time, cache, summaries)
        if time:
            with suppress(OSError), self._files.lock("totals"):
                if time == self._games.folder_time():  # This is false if a game was added meanwhile.
                    self._index.update(cache)
        return count

    def _summarise(self, files: dict[str, FileMark], on_progress: Progress, most: int | None) -> Summaries:
        """Summarise the games, replaying only those that the index doesn't know.

        Give up if there are more than `most` of those.
        """
        indexed = self._index.summaries()
        known = {name: line for name, line in indexed.items() if name in files and files[name] == line[0]}
        unknown = [name for name in files if name not in known]
        if most is not None and len(set(unknown) - self._unreadable) > most:
            raise _TooManyToWaitForError
        try:
            for number, name in enumerate(unknown):
                checkpoint()
                if finished := self._games.load(name):
                    known[name] = (files[name], summarise(*finished, finished.record.settlement.paid))
                else:
                    self._unreadable.add(name)
                if len(unknown) > _QUICK_GAMES:
                    on_progress(number / len(unknown))
        finally:  # This lets an interrupted count go on from where it was.
            new, gone = [known[name] for name in unknown if name in known], indexed.keys() - known.keys()
            if new or gone:
                self._index.update(None, new, gone)
        return known
