"""Lists, resumes and deletes one person's unfinished games, both local and Online."""

from datetime import timedelta

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.record import Record
from pipparlor_core.play.online.online import Online
from pipparlor_core.play.table.match import Match
from pipparlor_core.play.table.tables import Tables
from pipparlor_core.store.online_notes import HeldResult as HeldResult
from pipparlor_core.store.store import Store
from pipparlor_core.store.unfinished_games import Saved

_SERVER_FORGETS = timedelta(days=1)
_RESULT_KEPT = timedelta(days=30)


def is_resigned_by_deleting(record: Record) -> bool:
    """Return whether deleting this unfinished game counts as resigning, which is so on a dedicated server.

    A game that one of the two players hosts just ends with no result.
    """
    ticket = record.ticket
    return ticket is not None and not (ticket.is_gone or ticket.hosted or ticket.hosting)


class Unfinished:
    def __init__(self, store: Store, tables: Tables, online: Online) -> None:
        self._store, self._tables, self._online = store, tables, online

    def waiting(self) -> list[Saved]:
        """Return the unfinished games, with the latest first."""
        return self._store.unfinished.waiting()

    def held_results(self) -> list[HeldResult]:
        """The results of hosted games that a guest has still to fetch, latest first."""
        return self._store.online_notes.held_results()

    def settle_ended(self) -> None:
        """Pay the coins of any game that ended without them, as after a crash.

        Also delete the results of Online games that this player hosted, if the friend hasn't fetched them in
        time.
        """
        self._store.unfinished.settle_ended()
        for result in self.held_results():
            if self._store.now() - result.ended > _RESULT_KEPT:
                self.drop_hosted_room(result.token)

    def resume(self, game_id: str | None = None, address: str | None = None) -> Match:
        """Resume the unfinished game with this id, or else the latest.

        An Online game that this player hosts can be given a new `address` to listen on.
        """
        if game_id is None:
            waiting = self._store.unfinished.waiting()
            if not waiting:
                raise ParlorError("There is no unfinished game.")
            game_id = waiting[0].record.id
        saved = self._store.unfinished.open(game_id)
        if saved is None or saved.record.ends(saved.game):
            self._store.unfinished.close(game_id)
            raise ParlorError("That game is no longer waiting.")
        if address and not (saved.record.ticket and saved.record.ticket.hosting):
            raise ParlorError("Only a game that you host takes an address.")
        if saved.record.ticket:
            match = self._online.resume(saved.record, address).match
            assert match
            return match
        return self._tables.open(saved.record)

    def delete(self, record: Record) -> None:
        """Delete an unfinished game.

        If it is on a separate server, this resigns it and waits for the server's answer.
        """
        if is_resigned_by_deleting(record) and (saved := self._store.unfinished.open(record.id)):
            if self._online.resign(saved.record):
                return
            saved = self._store.unfinished.open(record.id) or saved
            if is_resigned_by_deleting(saved.record) and self._store.now() - record.played < _SERVER_FORGETS:
                raise ParlorError(
                    "Deleting an Online game resigns it, and its server can't be reached. Try again later: "
                    "a day after the last move, it is deleted even so."
                )
        if record.is_counted_daily:
            raise ParlorError("A started Daily can't be deleted: its first attempt counts.")
        self._store.unfinished.delete(record.id)
        if record.ticket and record.ticket.hosting:
            self.drop_hosted_room(record.ticket.token)

    def drop_hosted_room(self, token: str) -> None:
        """Delete the saved state of an Online game that this player hosted, including a result kept for the
        friend.
        """
        from pipparlor_core.online.server.room_files import RoomFiles

        RoomFiles.of_host(self._store.files.data, token).remove()
        self._store.online_notes.drop_result(token)
