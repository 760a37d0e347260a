"""Reads and writes index.sqlite3, which caches the statistics and each game's summary and review."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeVar

import msgspec
from msgspec import json

from pipparlor_core.career.game_summary import GameSummary
from pipparlor_core.folders import exists, remove_file
from pipparlor_core.game.rules import as_json, from_json
from pipparlor_core.phrase import Phrase
from pipparlor_core.store.files import FileMark, Files
from pipparlor_core.store.formats import INDEX
from pipparlor_core.store.index.totals_cache import TotalsCache

if TYPE_CHECKING:
    from pipparlor_core.coach.findings import Findings

Value = TypeVar("Value")
Summarised = tuple[FileMark, GameSummary]
Summaries = dict[str, Summarised]
"""The summary of each game, by its id."""
DigestTable = Literal["sent", "dailies"]

_SCHEMA = f"""
    BEGIN;
    CREATE TABLE games (id TEXT PRIMARY KEY, mark INTEGER, summary BLOB, findings BLOB);
    CREATE TABLE totals (totals BLOB);
    CREATE TABLE sent (id TEXT PRIMARY KEY, mark INTEGER, digest BLOB);
    CREATE TABLE dailies (id TEXT PRIMARY KEY, mark INTEGER, digest BLOB);
    PRAGMA user_version = {INDEX.version};
    COMMIT;
"""
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")
"""These errors mean that the index is damaged. Others, such as a busy or full disk, may pass."""
_LOCK_WAIT_SECONDS = 2
_locked_elsewhere: set[Path] = set()
"""The indexes that another program has locked.

Each is waited for once, and not again until a write has worked.
"""
_EARLIER_CACHES = ("totals.json", "summaries.jsonl", "findings.jsonl")


class IndexFile:
    """Reads and writes index.sqlite3, the cache of totals and of what is worked out from each game.

    What can't be read from it is worked out again, and a write that fails is dropped.
    """

    def __init__(self, files: Files) -> None:
        self._files, self._path = files, files.data / "index.sqlite3"
        self._is_useless = False
        """Whether the index is damaged or of another version. If so, the next write starts a new one."""

    def totals(self) -> TotalsCache | None:
        return next(
            (totals for _, _, totals in self._read("'', 0, totals FROM totals", _decoder(TotalsCache))), None
        )

    def summaries(self) -> Summaries:
        return {
            name: (mark, each)
            for name, mark, each in self._read("id, mark, summary FROM games", _decoder(GameSummary))
        }

    def with_others(self) -> dict[str, tuple[FileMark, GameSummary | None]]:
        """Return each indexed game's file checksum and, for a Friends or Online game, its summary.

        Other games get None for a summary, to save memory.
        """
        decode = _decoder(GameSummary)

        def if_with_others(stored: bytes) -> GameSummary | None:
            return game if (game := decode(stored)).friends or game.opponent else None

        return {
            name: (mark, each)
            for name, mark, each in self._read("id, mark, summary FROM games", if_with_others)
        }

    def findings(self) -> dict[str, tuple[FileMark, "Findings"]]:
        from pipparlor_core.coach.findings import Findings  # The menu opens sooner without it.

        rows = self._read("id, mark, findings FROM games WHERE findings NOT NULL", _decoder(Findings))
        return {name: (mark, findings) for name, mark, findings in rows}

    def update(
        self, totals: TotalsCache | None, games: Iterable[Summarised] = (), gone: Iterable[str] = ()
    ) -> None:
        """Store the totals and the summaries of `games`, and delete those of `gone`, in one transaction.

        If a game was already stored, its cached review is dropped.
        """
        with suppress(OSError, sqlite3.Error), self._writing() as database:
            database.executemany("DELETE FROM games WHERE id = ?", zip(gone))
            rows = ((summary.id, mark, json.encode(summary, enc_hook=as_json)) for mark, summary in games)
            database.executemany("REPLACE INTO games VALUES (?, ?, ?, NULL)", rows)
            database.execute("DELETE FROM totals")
            if totals:
                database.execute("INSERT INTO totals VALUES (?)", [json.encode(totals, enc_hook=as_json)])

    def add_findings(self, mark: FileMark, findings: "Findings") -> None:
        with suppress(OSError, sqlite3.Error), self._writing() as database:
            row = json.encode(findings), findings.id, mark
            database.execute("UPDATE games SET findings = ? WHERE id = ? AND mark = ?", row)

    def digests(self, table: DigestTable, kind: type[Value]) -> dict[str, tuple[FileMark, Value]]:
        """Return every cached value in one table of the index, with its file's checksum, by the file's name.

        They are read as one JSON object, because reading row by row is slow while the UI is busy.
        """
        entry = "json_quote(id) || ':[' || mark || ',' || digest || ']'"
        whole = f"'', 0, CAST('{{' || ifnull(group_concat({entry}), '') || '}}' AS BLOB) FROM {table}"
        decode = _decoder(dict[str, tuple[FileMark, kind]])  # type: ignore[valid-type]
        return next((each for _, _, each in self._read(whole, decode)), {})

    def update_digests(
        self, table: DigestTable, rows: Mapping[str, tuple[FileMark, object]], gone: Iterable[str] = ()
    ) -> None:
        with suppress(OSError, sqlite3.Error), self._writing() as database:
            database.executemany(f"DELETE FROM {table} WHERE id = ?", zip(gone))
            encoded = ((name, mark, json.encode(digest)) for name, (mark, digest) in rows.items())
            database.executemany(f"REPLACE INTO {table} VALUES (?, ?, ?)", encoded)

    def _read(self, selection: str, decode: Callable[[bytes], Value]) -> list[tuple[str, FileMark, Value]]:
        if not exists(self._path):  # connecting would create it
            return []
        try:
            with self._opened() as database:
                rows = database.execute(f"SELECT {selection}") if _is_current(database) else ()
                return [(name, mark, decode(value)) for name, mark, value in rows]
        except (msgspec.DecodeError, TypeError, UnicodeError):
            self._is_useless = True
        except sqlite3.Error:
            pass
        return []

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._files.lock("index"):
            with suppress(sqlite3.Error), self._opened() as database:
                self._is_useless |= not _is_current(database)
            if is_new := self._is_useless:
                for name in (self._path.name, f"{self._path.name}-journal", *_EARLIER_CACHES):
                    remove_file(self._path.with_name(name))
                self._is_useless = False
            with self._opened() as database, database:
                # Without this, a reset would leave names in the file.
                database.execute("PRAGMA secure_delete = ON")
                if is_new:
                    database.executescript(_SCHEMA)
                yield database
            _locked_elsewhere.discard(self._path)

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        """Open the database for a moment only, so that any thread can use it and Windows can remove its
        folder.
        """
        wait = 0 if self._path in _locked_elsewhere else _LOCK_WAIT_SECONDS
        try:
            with closing(sqlite3.connect(self._path, wait)) as database:
                yield database
        except sqlite3.Error as error:
            name = getattr(error, "sqlite_errorname", "")
            self._is_useless |= name.startswith(_DAMAGE)
            if name.startswith("SQLITE_BUSY"):
                _locked_elsewhere.add(self._path)
                self._files.tell(
                    Phrase(
                        "Another program has locked index.sqlite3. "
                        "Nothing is lost, but the game may be slower."
                    )
                )
            raise


def _decoder(kind: type[Value]) -> Callable[[bytes], Value]:
    return json.Decoder(kind, dec_hook=from_json).decode


def _is_current(database: sqlite3.Connection) -> bool:
    return bool(database.execute("PRAGMA user_version").fetchone()[0] == INDEX.version)
