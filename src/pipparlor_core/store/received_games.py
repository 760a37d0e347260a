"""The friends' games that have been pasted, a file for each, named by its dice and its code."""

from collections.abc import Iterable
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from pipparlor_core.career.directory import Directory
from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import exists, remove_file
from pipparlor_core.game.challenge import Challenge
from pipparlor_core.game.challenge_code import read_code
from pipparlor_core.game.identity import Identity
from pipparlor_core.game.setup import Player
from pipparlor_core.store.documents import read_document, write_document
from pipparlor_core.store.files import Files
from pipparlor_core.store.formats import CHALLENGE


class Received(Struct, frozen=True, kw_only=True):
    code: str
    received: Annotated[datetime, Meta(tz=True)]
    sender: Identity = ""

    @property
    def challenge(self) -> Challenge:
        return read_code(self.code)

    def sender_in(self, directory: Directory) -> str:
        return directory.ids_at([Player(self.challenge.name, id=self.sender)], self.received)[0]


class ReceivedGames:
    def __init__(self, files: Files) -> None:
        self._files, self._folder = files, files.data / "challenges"

    def add(self, arrival: Received) -> bool:
        """False if it was here already; then the earlier time stands. Raises OSError."""
        path = self._path(arrival.code)
        here, is_new = self._files.load(path, self._read), not exists(path)
        if is_new or (here and arrival.received < here.received):
            write_document(path, CHALLENGE, arrival)
        return is_new

    def has(self, code: str) -> bool:
        return exists(self._path(code))

    def remove(self, stored: Received) -> None:
        remove_file(self._path(stored.code))

    def read(self, dice_key: str = "") -> list[Received]:
        """Those on these dice, or else all, the earliest first."""
        found = (self._files.load(path, self._read) for path in self._folder.glob(f"{dice_key}*.json"))
        return sorted(filter(None, found), key=lambda each: (each.received, each.code))

    def _read(self, path: Path) -> Received:
        stored = read_document(path, CHALLENGE, Received)
        if self._path(stored.code) != path:
            raise ParlorError("Its name is not that of its code.")
        return stored

    def _path(self, code: str) -> Path:
        digest = sha256(code.encode()).hexdigest()[:12]
        return self._folder / f"{read_code(code).game.setup.dice_key}-{digest}.json"


def first_games(received: Iterable[Received], directory: Directory) -> list[tuple[str, Received]]:
    """Each with whose it is. Of somebody's games on the same dice, only the first to come counts."""
    firsts: dict[tuple[str, str], Received] = {}
    for sender, each in [(each.sender_in(directory), each) for each in received]:
        firsts.setdefault((directory.root(sender), each.challenge.game.setup.dice_key), each)
    return [(sender, each) for (sender, _), each in firsts.items()]
