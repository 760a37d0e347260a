"""names.json: the renames and merges on this computer, oldest first."""

from collections.abc import Iterable

from msgspec import Struct

from pipparlor_core.career.name_changes import NameChange
from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import exists
from pipparlor_core.store.documents import read_document, write_document
from pipparlor_core.store.files import Files
from pipparlor_core.store.formats import NAMES


class _Names(Struct, kw_only=True):
    changes: list[NameChange] = []


class NamesFile:
    def __init__(self, files: Files) -> None:
        self._files, self._path = files, files.data / "names.json"

    def read(self) -> list[NameChange]:
        return (self._stored() or _Names()).changes

    def add(self, changes: Iterable[NameChange]) -> int:
        """Gives the number that were new."""
        try:
            with self._files.lock("names"):
                if (stored := self._stored()) is None and exists(self._path):
                    raise ParlorError("names.json can't be read by this version, so it was left alone.")
                known = stored.changes if stored else []
                if new := [change for change in dict.fromkeys(changes) if change not in known]:
                    ordered = sorted([*known, *new], key=lambda change: change.made)
                    write_document(self._path, NAMES, _Names(changes=ordered))
                return len(new)
        except OSError as error:
            raise ParlorError(f"The names can't be saved ({error.strerror or 'they are in use'}).") from None

    def _stored(self) -> _Names | None:
        return self._files.load(self._path, lambda path: read_document(path, NAMES, _Names))
