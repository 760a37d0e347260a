"""Starts and resumes one person's Online games. The network's code is imported only when it is needed."""

import threading
from collections.abc import Callable
from time import monotonic
from typing import TYPE_CHECKING

from msgspec.structs import replace

from pipparlor_core.address import server_url, split_link
from pipparlor_core.game import clocks
from pipparlor_core.game.record import Record
from pipparlor_core.game.rules import Rules
from pipparlor_core.play.online.request import GameRequest
from pipparlor_core.play.table.seating import Seating
from pipparlor_core.store.online_notes import HeldResult
from pipparlor_core.store.settings import public_name
from pipparlor_core.store.store import Store
from pipparlor_core.strategy.solver.solutions import Solutions

if TYPE_CHECKING:
    from pipparlor_core.online.client.hosting import Host
    from pipparlor_core.play.online.handover import Handover
    from pipparlor_core.play.online.session import OnlineSession

_RESIGN_SECONDS = 15


class Online:
    def __init__(
        self,
        store: Store,
        seating: Seating,
        solutions: Solutions,
        wake: Callable[[], object],
        on_open: Callable[[], object],
    ) -> None:
        self.session: OnlineSession | None = None
        self.handover: Handover | None = None
        self._seating = seating
        self._store, self._solutions, self._wake, self._on_open = store, solutions, wake, on_open

    def find_match(self, name: str, rules: Rules, server: str) -> "OnlineSession":
        return self._open(server_url(server), GameRequest("match", public_name(name), rules))

    def invite(
        self,
        name: str,
        rules: Rules,
        server: str,
        address: str | None = None,
        move_seconds: float | None = None,
    ) -> "OnlineSession":
        """Open a room for a friend.

        With no server, this game hosts the room, and its link has `address` or else this machine's own.
        """
        if move_seconds is not None:
            clocks.check_clock(move_seconds)
        request = GameRequest("invite", public_name(name), rules, None, move_seconds)
        if server:
            return self._open(server_url(server), request)
        from pipparlor_core.online.client.hosting import Host

        self.hang_up()  # An earlier session may still have the port.
        host = Host.for_invite(self._store.files.data, address)
        return self._open(host.own_url, request._replace(room=host.token), host)

    def join(self, name: str, link: str) -> "OnlineSession":
        """Join a friend's Online game by its invite link, or rejoin it if this player is already in it."""
        server, room = split_link(link)
        for record, _ in self._store.unfinished.waiting():
            ticket = record.ticket
            if ticket and ticket.room == room and not ticket.hosting:
                self._store.unfinished.claim(record.id)
                return self.resume(record)
        return self._open(server, GameRequest("join", public_name(name), room=room))

    def resume(self, record: Record, address: str | None = None) -> "OnlineSession":
        """Rejoin a game. One that this player hosts may raise AddressNeededError, or be given an address."""
        from pipparlor_core.online.client.hosting import Host

        assert record.ticket
        self.hang_up()
        if not record.ticket.hosting:
            return self._open(server_url(record.ticket.server), record)
        host = Host.again(self._store.files.data, record.ticket, address)
        ticket = replace(record.ticket, server=host.own_url, addresses=(host.address,))
        return self._open(host.own_url, replace(record, ticket=ticket), host)

    def resign(self, record: Record) -> bool:
        """Resign a game on its server and wait for the answer.

        Return False if the game is still unfinished.
        """
        self.hang_up()
        stirred, give_up_at = threading.Event(), monotonic() + _RESIGN_SECONDS
        session = Online(self._store, self._seating, self._solutions, stirred.set, self._on_open).resume(
            record
        )
        match = session.match
        assert match
        try:
            while not (match.is_over or session.failure or session.trouble) and monotonic() < give_up_at:
                if session.connected and not match.started:
                    break  # If the game never began, closing the session gives up the seat.
                if session.connected and not match.pending:
                    match.resign()
                stirred.wait(0.1)
                stirred.clear()
                session.pump()
        finally:
            session.close()
        return not self._store.unfinished.holds(record.id)

    def hand_over(self, result: HeldResult) -> "Handover":
        from pipparlor_core.play.online.handover import Handover

        self.hang_up()
        self.handover = Handover(self._store, result)
        return self.handover

    def hang_up(self) -> None:
        session, handover, self.session, self.handover = self.session, self.handover, None, None
        if session:
            session.close()
        if handover:
            handover.close()

    def _open(
        self, server: str, opening: GameRequest | Record, host: "Host | None" = None
    ) -> "OnlineSession":
        from pipparlor_core.play.online.session import OnlineSession

        self.hang_up()
        self._on_open()
        self.session = OnlineSession(
            self._store, self._seating, self._solutions, self._wake, server, host, opening
        )
        return self.session
