"""Caches a small value worked out from each of many files, such as a game's summary, in the SQLite index."""

from collections.abc import Callable, Mapping
from threading import Lock
from typing import Generic, TypeVar

from pipparlor_core.jobs import checkpoint
from pipparlor_core.store.files import FileMark
from pipparlor_core.store.index.index_file import DigestTable, IndexFile

Digest = TypeVar("Digest")


class Digests(Generic[Digest]):
    def __init__(self, index: IndexFile, table: DigestTable, kind: type[Digest]) -> None:
        self._index, self._table, self._kind = index, table, kind
        self._known: dict[str, tuple[FileMark, Digest]] | None = None
        self._lock = Lock()

    def of_all(
        self, marks: Mapping[str, FileMark], work_out: Callable[[str], Digest | None]
    ) -> dict[str, Digest]:
        """Return the cached value for each file in `marks`, calling `work_out` for new or changed files.

        `marks` maps a file to a checksum of its name, size and time. Values of other files are dropped.
        """
        with self._lock:
            known = self._known = self._known or self._index.digests(self._table, self._kind)
            gone, fresh = [name for name, (mark, _digest) in known.items() if marks.get(name) != mark], {}
            for name in gone:
                del known[name]
            try:
                for name in marks.keys() - known.keys():
                    checkpoint()
                    if (digest := work_out(name)) is not None:
                        known[name] = fresh[name] = marks[name], digest
            finally:
                if fresh or gone:
                    self._index.update_digests(self._table, fresh, gone)
            return {name: digest for name, (_mark, digest) in known.items()}

    def put(self, rows: Mapping[str, tuple[FileMark, Digest]]) -> None:
        with self._lock:
            if self._known is not None:
                self._known |= rows
            self._index.update_digests(self._table, rows)
