"""Stores two small things for Online games: the secret used while joining, and results kept for a friend."""

from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from pipparlor_core.folders import exists, remove_file
from pipparlor_core.game.names import check_name
from pipparlor_core.store.documents import read_document, write_document
from pipparlor_core.store.files import Files
from pipparlor_core.store.formats import HELD_RESULT, JOINING


class HeldResult(Struct, frozen=True, kw_only=True):
    """The stored result of an Online game that this player hosted, kept for a friend who was cut off before
    its end.
    """

    token: str
    address: str
    port: Annotated[int, Meta(ge=1, le=65535)]
    guest: str
    ended: Annotated[datetime, Meta(tz=True)]

    def __post_init__(self) -> None:
        check_name(self.guest)


class _Joining(Struct, kw_only=True):
    room: str
    nonce: str


class OnlineNotes:
    def __init__(self, files: Files) -> None:
        self._files, self._folder = files, files.data / "server"
        self._joining = self._folder / "joining.json"

    def held_results(self) -> list[HeldResult]:
        """Return the results that guests have still to fetch, with the latest first."""
        found = (
            self._files.load(path, lambda path: read_document(path, HELD_RESULT, HeldResult))
            for path in self._folder.glob("result-*.json")
        )
        return sorted(filter(None, found), key=lambda each: each.ended, reverse=True)

    def holds_result(self, token: str) -> bool:
        return exists(self._result_path(token))

    def hold_result(self, result: HeldResult) -> None:
        with self._files.saving("result"):
            write_document(self._result_path(result.token), HELD_RESULT, result)

    def drop_result(self, token: str) -> None:
        with suppress(OSError):
            remove_file(self._result_path(token))

    def nonce_for(self, room: str, fresh: str) -> str:
        """Return the random secret (nonce) with which to join this room, storing `fresh` if this is the first
        attempt.

        Using the same one again lets a player who crashed while joining get their seat back.
        """
        earlier = self._files.load(self._joining, lambda path: read_document(path, JOINING, _Joining))
        if earlier and earlier.room == room:
            return earlier.nonce
        with self._files.saving("joining"):
            write_document(self._joining, JOINING, _Joining(room=room, nonce=fresh))
        return fresh

    def forget_nonce(self) -> bool:
        """Delete the random secret (nonce) that was stored for joining a room, and return whether that
        worked.

        It is part of the dice's seed, so it must never be used again once it is revealed.
        """
        with suppress(OSError):
            remove_file(self._joining)
        return not exists(self._joining)

    def remove_all(self) -> None:
        """Delete all that is stored for this player's Online games outside their records, or raise OSError.

        The rooms of a dedicated server on this computer stay.
        """
        for path in (self._joining, *self._folder.glob("result-*"), *self._folder.glob("hosted-*")):
            remove_file(path)

    def _result_path(self, token: str) -> Path:
        return self._folder / f"result-{sha256(token.encode()).hexdigest()[:16]}.json"
