"""Reads and writes groups.json, which has one person's league groups and which of them is selected."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pipparlor_core.career.groups import Groups
from pipparlor_core.errors import ParlorError, os_cause
from pipparlor_core.folders import exists, remove_file
from pipparlor_core.store.documents import encode_document, read_document, write_document
from pipparlor_core.store.files import Files
from pipparlor_core.store.formats import GROUPS


class StoredGroups(Groups, kw_only=True):
    """The contents of groups.json: the league groups, the selected one, and the weekly winners already
    announced.

    An export has only the groups.
    """

    chosen: str = ""
    """The id of the group that was looked at last."""
    crowns_seen: dict[str, str] = {}
    """For each group's id, a hash of the week and winners whose crowns were last shown to the person."""


class GroupsFile:
    def __init__(self, files: Files) -> None:
        self._files, self._path = files, files.data / "groups.json"

    def read(self) -> StoredGroups | None:
        """Return the person's stored league groups, or None if the file is missing or unusable."""
        return self._files.load(self._path, lambda path: read_document(path, GROUPS, StoredGroups))

    @contextmanager
    def changing(self, first: Callable[[], StoredGroups] = StoredGroups) -> Iterator[StoredGroups]:
        """Lock the file, yield the league groups, and save any changes afterwards, or raise ParlorError.

        `first` makes the groups if there is no file.
        """
        try:
            with self._files.lock("groups"):
                if (stored := self.read()) is None and exists(self._path):
                    raise ParlorError("groups.json can't be read by this version, so it was left alone.")
                before = stored and encode_document(GROUPS, stored)
                yield (groups := stored or first())
                if encode_document(GROUPS, groups) != before:
                    write_document(self._path, GROUPS, groups)
        except OSError as error:
            raise ParlorError("The groups can't be saved ({cause}).", cause=os_cause(error)) from None

    def forget(self) -> None:
        if self.read():
            remove_file(self._path)
