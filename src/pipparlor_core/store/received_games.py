"""The friends' games that have been pasted, a file for each, named by its dice and its code."""

from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import exists, remove_file
from pipparlor_core.game.challenge import Challenge
from pipparlor_core.game.challenge_code import read_code
from pipparlor_core.store.documents import read_document, write_document
from pipparlor_core.store.files import Files
from pipparlor_core.store.formats import CHALLENGE


class Received(Struct, frozen=True, kw_only=True):
    code: str
    received: Annotated[datetime, Meta(tz=True)]

    @property
    def challenge(self) -> Challenge:
        return read_code(self.code)


class ReceivedGames:
    def __init__(self, files: Files) -> None:
        self._files, self._folder = files, files.data / "challenges"

    def add(self, arrival: Received) -> bool:
        """False if it was here already. Raises OSError."""
        path = self._path(arrival)
        if is_new := not exists(path):
            write_document(path, CHALLENGE, arrival)
        return is_new

    def remove(self, stored: Received) -> None:
        remove_file(self._path(stored))

    def read(self, dice_key: str = "") -> list[Received]:
        """Those on these dice, or else all, the earliest first."""
        found = (self._files.load(path, self._read) for path in self._folder.glob(f"{dice_key}*.json"))
        return sorted(filter(None, found), key=lambda each: (each.received, each.code))

    def _read(self, path: Path) -> Received:
        stored = read_document(path, CHALLENGE, Received)
        if self._path(stored) != path:
            raise ParlorError("Its name is not that of its code.")
        return stored

    def _path(self, each: Received) -> Path:
        digest = sha256(each.code.encode()).hexdigest()[:12]
        return self._folder / f"{each.challenge.game.setup.dice_key}-{digest}.json"
