"""Decides which person an export file belongs to, so that nobody overwrites somebody else's backup."""

from pathlib import Path
from typing import NamedTuple

from pipparlor_core.career.directory import Directory
from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.game.names import same_name
from pipparlor_core.game.record import Record
from pipparlor_core.store.documents import decode_document
from pipparlor_core.store.formats import RECORD
from pipparlor_core.store.store import Store
from pipparlor_core.store.transfer.export_file import Header, read_header, read_items
from pipparlor_core.store.transfer.unfinished_merge import as_practice


class Owner(NamedTuple):
    name: str
    id: str
    directory: Directory

    def is_in(self, header: Header) -> bool:
        return self.directory.person_among(header.ids) == self.id

    def was_in(self, header: Header) -> bool:
        """Return whether an export may be this person's own from before a reset, which gave them a new id."""
        former_ids = (each for each in self.directory.guests_called(self.name) if each in header.ids)
        return any(not self.directory.is_sender(each) for each in former_ids)


def check_replaceable(path: Path, store: Store, owner: Owner, other_names: list[str]) -> None:
    """Raise ParlorError if the path has a file that isn't this person's export.

    This may also raise OSError.
    """
    try:
        is_file, size = path.is_file(), path.stat().st_size
    except FileNotFoundError:
        return
    if is_file and not size:
        return
    try:
        header = read_header(path) if is_file else None
    except ParlorError:
        header = None
    if header is None:
        raise ParlorError("Something else has that name, and was left alone.")
    if not (
        owner.is_in(header)
        or owner.was_in(header)
        or _seems_own(header, path, store, owner.name, other_names)
    ):
        raise ParlorError(
            "It is the export of someone else ({name}). Choose another name.", name=printable(header.name)
        )


def _seems_own(header: Header, path: Path, store: Store, name: str, other_names: list[str]) -> bool:
    """Guess whether an export file is this person's although it lacks their id.

    It may come from their other computer, or from an old release. The same name alone isn't enough.
    """
    has_games = _has_its_first_game(path, store)
    if same_name(header.name, name):
        return has_games or (has_games is None and not header.owner)
    may_be_renamed = not header.owner and not any(same_name(header.name, other) for other in other_names)
    return may_be_renamed and bool(has_games)


def _has_its_first_game(path: Path, store: Store) -> bool | None:
    """Return whether the person already has an export's first game, which suggests that the export is theirs.

    The result is None if the export has no game.
    """
    try:
        item = next((item for _, item in read_items(path, 1)), None)
        if item is None or item.kind not in ("game", "unfinished"):
            return None
        record = decode_document(bytes(item.file).decode(), RECORD, Record)
    except ParlorError:
        return False
    if item.kind == "unfinished":
        return store.unfinished.holds(record.id) or store.finished.has(record.id)
    here = store.finished.load(record.id)  # The id isn't enough, since everybody's Daily has the same one.
    is_same = here is not None and here.record.fingerprint == record.fingerprint
    return is_same or store.finished.has(as_practice(record).id)
