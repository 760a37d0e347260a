"""One stay on a server: finding the other player, the game, any rematches, and rejoining after a drop."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from pipparlor_core.address import DEFAULT_PORT, make_link, server_url, split_link
from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.game.names import clean_name
from pipparlor_core.game.record import Record, Ticket
from pipparlor_core.game.rules import Rules
from pipparlor_core.online import messages
from pipparlor_core.online.client import verify
from pipparlor_core.online.client.connection import Event, ServerConnection
from pipparlor_core.online.client.hosting import LOOPBACK, Host
from pipparlor_core.online.fairness import hash_of, new_random
from pipparlor_core.play.ids import new_id
from pipparlor_core.play.match import Clock
from pipparlor_core.play.online_match import OnlineMatch
from pipparlor_core.store.settings import DEFAULT_NAME
from pipparlor_core.store.store import Store
from pipparlor_core.strategy.pool import AdvisorPool

RIVAL_OFFER_SECONDS = 20
"""How long a player waits for another before a front end offers a rival."""
_PASSING_REFUSALS = ("rate", "idle", "busy")


class Wish(NamedTuple):
    want: Literal["match", "invite", "join"]
    name: str
    rules: Rules = Rules.PARLOR
    room: str | None = None


class OnlineSession:
    """Nothing happens until `pump` is called. `Parlor.wake` says when it should be."""

    def __init__(self, sessions: "Sessions", server: str, host: Host | None, opening: Wish | Record) -> None:
        """It opens with a wish for a new game, or with the record of one to rejoin."""
        self.server = server
        self.host = host
        self.match: OnlineMatch | None = None
        self.link: str | None = None
        self.connected = False
        self.failure: str | None = None
        """Why the session has ended, if it has."""
        self.offered_rematch = False
        self._sessions = sessions
        self._hello: messages.Hello | None = None
        self._rejoin: messages.Rejoin | None = None
        self._nonce = new_random()
        self._connection = ServerConnection(server, sessions.wake, patient=isinstance(opening, Record))
        if isinstance(opening, Wish):
            want, name, rules, room = opening
            self._hello = messages.Hello(want, name, hash_of(self._nonce), rules, room)
        elif ticket := opening.ticket:
            self._nonce, self._rejoin = ticket.nonce, messages.Rejoin(ticket.room, ticket.token)
            self.match = self._open(opening)

    def pump(self) -> None:
        for event in self._connection.take_events():
            try:
                if not self.failure:
                    self._handle(event)
            except verify.UnfairDiceError as error:
                self._fail(str(error), void=True)
            except ParlorError as error:
                if isinstance(error, messages.RefusalError) and error.code == "version":
                    self._fail(str(error))
                else:
                    self._fail(f"The server sent something impossible. {error}", void=True)

    def offer_rematch(self) -> None:
        assert self.match
        if self.failure or self.match.other == "left":
            raise ParlorError(self.failure or f"{self.match.other_name} has left.")
        if not self.offered_rematch:
            self._nonce, self.offered_rematch = new_random(), True
            self._connection.send(messages.Rematch(hash_of(self._nonce)))

    def close(self) -> None:
        """A game in play stays under Continue, with the server's clock running."""
        unbegun = self.match is not None and self.connected and not self.match.started
        if self.match is None or self.match.is_over or unbegun:
            self._connection.send(messages.Leave())
        if unbegun:
            self._discard()
        self._connection.close()
        if self.host:
            self.host.close()
            self.host = None
        if self.match:
            self.match.close()

    def _handle(self, event: Event) -> None:
        if event.kind == "frame":
            self._follow(messages.decode(messages.FROM_SERVER, event.detail))
        elif event.kind == "connected":
            greeting = self._rejoin or self._hello
            assert greeting
            self._connection.send(greeting)
        elif event.kind == "dropped":
            self.connected = False
            if self.match:
                self.match.stop_clock()
        elif self._rejoin:
            self._fail(f"The server has not come back ({event.detail!s}).")
        else:
            self._fail(f"Can't reach {self.server}: {event.detail!s}.")

    def _follow(self, message: messages.FromServer) -> None:
        if isinstance(message, messages.Refused):
            self._follow_refusal(message.code, printable(message.reason, 160))
        elif isinstance(message, messages.State):
            self._follow_state(message)
        elif self.match is None or not self.match.started:
            raise ParlorError("It sent a move before the game began.")
        elif isinstance(message, messages.Moved):
            self.match.follow_move(message)
        else:
            self.match.follow_hold(message)

    def _follow_refusal(self, code: str, reason: str) -> None:
        if code == "move":
            if self.match:
                self.match.follow_refusal(reason)
        elif (
            code == "unknown"
            and self._rejoin
            and not self.match
            and self._hello
            and self._hello.want == "match"
        ):
            self._rejoin = None  # a place in the queue is not kept, so ask for a new one
        elif code not in _PASSING_REFUSALS or not self._rejoin:
            self._fail(reason, void=code in ("unknown", "finished", "closed", "token"))

    def _follow_state(self, state: messages.State) -> None:
        rejoined, self.connected = not self.connected, True
        new_room = self._rejoin is None or self._rejoin.room != state.room
        if self.match is None or (new_room and self.offered_rematch):
            self._rejoin = messages.Rejoin(state.room, state.token)
            if self._hello and self._hello.want == "invite":
                self.link = make_link(
                    f"ws://{self.host.address}:{self.host.port}" if self.host else self.server, state.room
                )
            if len(state.names) < 2:
                return
            self._check_rules(state.rules)
            self.match, self.offered_rematch, rejoined = self._open(self._new_record(state)), False, True
        elif new_room:
            raise ParlorError("It moved the game to another room.")
        self.match.follow_state(state, rejoined=rejoined)
        if rejoined and not state.started and not self.match.is_over:
            # Only now, with both other hashes saved, may the server learn the nonce.
            self._connection.send(messages.Reveal(self._nonce))
        elif rejoined and self.offered_rematch:
            self._connection.send(messages.Rematch(hash_of(self._nonce)))

    def _check_rules(self, rules: Rules) -> None:
        if self._hello and self._hello.want != "join" and rules is not self._hello.rules:
            raise ParlorError("It changed the rules.")

    def _new_record(self, state: messages.State) -> Record:
        hashes = state.secret_hash, state.nonce_hashes
        ticket = Ticket(
            self.server, state.room, state.token, self._nonce, *hashes, hosting=self.host is not None
        )
        now, setup = self._sessions.now(), verify.setup_of(state, self._nonce)
        return Record(id=new_id(now), day=now.date(), played=now, setup=setup, seat=state.seat, ticket=ticket)

    def _open(self, record: Record) -> OnlineMatch:
        store, advisors, now, _ = self._sessions
        return OnlineMatch(record, store, advisors, now, self._connection.send)

    def _fail(self, reason: str, *, void: bool = False) -> None:
        """A void game is dropped. Any other stays under Continue."""
        self.failure, self.connected = reason, False
        self._connection.close()
        if self.match and not self.match.is_over:
            self.match.stop_clock()
            self.failure += " No loss is recorded." + ("" if void else " The game waits under Continue.")
            if void:
                self._discard()

    def _discard(self) -> None:
        if self.match:
            with suppress(ParlorError):
                self._sessions.store.unfinished.delete(self.match.record.id)


class Sessions(NamedTuple):
    """Opens sessions for one player."""

    store: Store
    advisors: AdvisorPool
    now: Clock
    wake: Callable[[], object]

    def find(self, name: str, rules: Rules, server: str) -> OnlineSession:
        return OnlineSession(self, server_url(server), None, Wish("match", _public_name(name), rules))

    def invite(self, name: str, rules: Rules, server: str) -> OnlineSession:
        wish = Wish("invite", _public_name(name), rules)
        host = None if server else Host(self.store.files.data, (DEFAULT_PORT, 0))
        return OnlineSession(self, f"ws://{LOOPBACK}:{host.port}" if host else server_url(server), host, wish)

    def join(self, name: str, link: str) -> OnlineSession:
        server, room = split_link(link)
        return OnlineSession(self, server, None, Wish("join", _public_name(name), room=room))

    def resume(self, record: Record) -> OnlineSession:
        assert record.ticket
        url = server_url(record.ticket.server)
        ports = (urlsplit(url).port or DEFAULT_PORT,)
        return OnlineSession(
            self, url, Host(self.store.files.data, ports) if record.ticket.hosting else None, record
        )


def _public_name(name: str) -> str:
    """The default name would read as the other player's own."""
    return "Player" if name == DEFAULT_NAME else clean_name(name)
