"""One stay on a server: finding the other player, the game, any rematches, and rejoining after a drop."""

from collections.abc import Callable
from contextlib import suppress
from time import monotonic, sleep
from typing import cast

from msgspec import UNSET
from msgspec.structs import replace

from pipparlor_core.address import make_link
from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.game.record import Record, Ticket
from pipparlor_core.game.rules import BUILT_IN
from pipparlor_core.online import messages
from pipparlor_core.online.client import connection, verify
from pipparlor_core.online.client.connection import Event, ServerConnection
from pipparlor_core.online.client.hosting import Host
from pipparlor_core.online.fairness import hash_of, new_random
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.online.match import OnlineMatch
from pipparlor_core.play.online.request import GameRequest
from pipparlor_core.play.table.ids import new_id
from pipparlor_core.play.table.seating import Seating
from pipparlor_core.store.online_notes import HeldResult
from pipparlor_core.store.store import Store
from pipparlor_core.strategy.solver.solutions import Solutions

RIVAL_OFFER_SECONDS = 20
"""How long a player waits for another before a front end offers a rival."""
RECEIPT_SECONDS = 2
_PASSING_REFUSALS = ("rate", "idle")
_ROOM_GONE = ("unknown", "finished", "closed", "token")


class OnlineSession:
    """A player's connection to a server, from finding an opponent through the game and any rematches.

    It handles incoming messages only when a front end calls `pump`, which it does when `Parlor.wake` signals.
    """

    def __init__(
        self,
        store: Store,
        seating: Seating,
        solutions: Solutions,
        wake: Callable[[], object],
        server: str,
        host: Host | None,
        opening: GameRequest | Record,
    ) -> None:
        """Start a session on a server.

        `opening` is a request for a new game, or a game's record to rejoin.
        """
        self.server = server
        self.host = host
        self.match: OnlineMatch | None = None
        self.link: str | None = None
        self.connected = False
        self.failure: Phrase | None = None
        """Why the session has ended, if it has."""
        self.trouble: Phrase | None = None
        """Why it is not connected, once an attempt has failed."""
        self.offered_rematch = False
        self.is_hosted = isinstance(opening, Record) and bool(opening.ticket and opening.ticket.hosted)
        """Whether one of the two players hosts the room."""
        self.move_seconds: float | None = None
        """The seconds allowed for each move, or None until the server has said."""
        self._busy_since: float | None = None
        self._store, self._seating, self._solutions = store, seating, solutions
        self._hello: messages.Hello | None = None
        self._rejoin: messages.Rejoin | None = None
        self._nonce = new_random()
        is_chosen = isinstance(opening, GameRequest) and opening.want != "join"
        self._own_card = (
            opening.rules if isinstance(opening, GameRequest) and is_chosen else store.settings.current.rules
        )
        """The card that this player chose.

        A server knows only built-in cards, so this one's labels are used if it has the same terms.
        """
        self._is_delivering = False
        """Whether this player hosts a finished game whose guest is here and has yet to confirm the result."""
        self._connection = ServerConnection(
            server, wake, patient=isinstance(opening, Record), direct=host is not None
        )
        if isinstance(opening, GameRequest):
            want, name, rules, room, seconds = opening
            if want == "join" and room:
                self._nonce = store.online_notes.nonce_for(room, self._nonce)
            hello = messages.Hello(want, name, hash_of(self._nonce), rules.counts_as, room, seconds)
            self._hello = replace(hello, salts=True, cards=list(BUILT_IN)) if want == "join" else hello
        elif ticket := opening.ticket:
            self._nonce, self._rejoin = ticket.nonce, messages.Rejoin(ticket.room, ticket.token)
            self.match = self._open(opening)

    @property
    def is_guest(self) -> bool:
        return self._hello is not None and self._hello.want == "join"

    @property
    def guest_missed_end(self) -> bool:
        """Whether this player hosts a finished game whose guest left before getting the result."""
        holds_result = self.host is not None and self._store.online_notes.holds_result(self.host.token)
        return holds_result and not self._is_delivering

    def pump(self) -> None:
        for event in self._connection.take_events():
            try:
                if not self.failure:
                    self._handle(event)
            except verify.UnfairDiceError as error:
                self._fail(error.phrase, void=True)
            except ParlorError as error:
                if isinstance(error, messages.RefusalError) and error.code == "version":
                    self._fail(error.phrase)
                else:
                    self._fail(
                        Phrase("The server sent something impossible. {error}", error=error), void=True
                    )

    def offer_rematch(self) -> None:
        assert self.match
        if self.failure or self.match.other == "left":
            raise ParlorError(self.failure or Phrase("{name} has left.", name=self.match.other_name))
        if not self.offered_rematch:
            self._nonce, self.offered_rematch = new_random(), True
            self._send_rematch()

    def _send_rematch(self) -> None:
        self._connection.send(messages.Rematch(hash_of(self._nonce), self.is_hosted or UNSET))

    def close(self) -> None:
        """Disconnect.

        An unfinished game can be resumed from the menu, but the time for a move keeps running.
        """
        self._wait_for_receipt()
        unbegun = self.match is not None and self.connected and not self.match.started
        if self.match is None or self.match.is_over or unbegun:
            self._connection.send(messages.Leave())
        if unbegun:
            self._discard()
        self._connection.close()
        if self.host:
            is_waiting = self.match is not None and self._store.unfinished.holds(self.match.record.id)
            self.host.close(keeps_room=is_waiting or self._store.online_notes.holds_result(self.host.token))
            self.host = None
        if self.match:
            self.match.close()

    def _wait_for_receipt(self) -> None:
        """Before the host quits, wait a moment for the friend to confirm the result, to avoid storing it for
        them.
        """
        give_up_at = monotonic() + RECEIPT_SECONDS
        while self._is_delivering and self.connected and monotonic() < give_up_at:
            sleep(0.01)
            self.pump()

    def _handle(self, event: Event) -> None:
        if event.kind == "frame":
            self._follow(messages.decode(messages.FROM_SERVER, event.detail), event.quiet_at)
        elif event.kind == "connected":
            greeting = self._rejoin or self._hello
            assert greeting
            self._connection.send(greeting)
        elif event.kind == "dropped":
            self.connected = False
            self.trouble = self.trouble if self._busy_since else cast(Phrase, event.detail)
            if self.match:
                self.match.stop_clock()
        elif self._rejoin:
            self._fail(Phrase("The server has not come back ({cause}).", cause=event.detail))
        else:
            self._fail(Phrase("Can't reach {server}: {cause}.", server=self.server, cause=event.detail))

    def _follow(self, message: messages.FromServer, quiet_at: float) -> None:
        if isinstance(message, messages.Refused):
            self._follow_refusal(message.code, Phrase.quoted(printable(message.reason, 160)))
        elif isinstance(message, messages.State):
            self._follow_state(message, quiet_at)
        elif self.match is None or not self.match.started:
            raise ParlorError("It sent a move before the game began.")
        elif isinstance(message, messages.Moved):
            self.match.follow_move(message, quiet_at)
        elif isinstance(message, messages.Held):
            self.match.follow_hold(message)
        else:
            salt = self.match.follow_fixed(message)
            if self.match.is_saved:
                self._connection.send(salt)
            else:
                self._fail(Phrase("The game can't be saved, so its dice could not be checked."))

    def _follow_refusal(self, code: str, reason: Phrase) -> None:
        if code == "move":
            if self.match:
                self.match.follow_refusal(reason)
        elif code in ("unknown", "closed") and self._rejoin and (hello := self._hello_if_unpaired()):
            self._queue_again(hello)
        elif code == "busy" and self._rejoin:
            self._busy_since, self.trouble = self._busy_since or monotonic(), Phrase("the server is full")
            if monotonic() - self._busy_since >= connection.GIVE_UP_SECONDS:
                self._fail(Phrase("The server has stayed full."))
        elif code == "unknown" and not self._rejoin:
            self._fail(
                Phrase.joined(
                    [reason, Phrase("An invite ends when its sender stops waiting: ask for a new link.")]
                ),
                void=True,
            )
        elif code in _ROOM_GONE and self.match and self.match.started and not self.match.is_over:
            self.match.note_room(is_gone=True)
            self._fail(Phrase("The server no longer has this game."))
        elif code not in _PASSING_REFUSALS or not self._rejoin:
            self._fail(reason, void=code in _ROOM_GONE)

    def _hello_if_unpaired(self) -> messages.Hello | None:
        waiting = self.match is None or not self.match.started
        return self._hello if waiting and self._hello and self._hello.want == "match" else None

    def _queue_again(self, hello: messages.Hello) -> None:
        """After reconnecting, ask the server for a random opponent again.

        A new random secret (nonce) is used for the seed, because the server may have seen the old one.
        """
        self._discard()
        self.match, self._rejoin, self._nonce = None, None, new_random()
        self._hello = replace(hello, nonce_hash=hash_of(self._nonce))

    def _follow_state(self, state: messages.State, quiet_at: float) -> None:
        rejoined, self.connected, self.trouble, self._busy_since = not self.connected, True, None, None
        self.move_seconds, self.is_hosted = state.move_seconds, self.is_hosted or bool(state.hosted)
        new_room = self._rejoin is None or self._rejoin.room != state.room
        if self.match is None or (new_room and self.offered_rematch):
            self._rejoin = messages.Rejoin(state.room, state.token)
            if self._hello and self._hello.want == "invite":
                self.link = make_link(self.host.url if self.host else self.server, state.room)
            if len(state.names) < 2:
                return
            self._check_terms(state)
            self.match, self.offered_rematch, rejoined = self._open(self._new_record(state)), False, True
        elif new_room:
            raise ParlorError("It moved the game to another room.")
        self._hold_result(state)
        self.match.follow_state(state, quiet_at, rejoined=rejoined)
        if state.wants_receipt and not self.host and self.match.is_over and self.match.is_saved:
            self._connection.send(messages.Receipt())
        if rejoined and not state.started and not self.match.is_over:
            # Only with both other hashes saved may the server learn the nonce.
            if self.match.is_saved and self._store.online_notes.forget_nonce():
                self._connection.send(messages.Reveal(self._nonce))
            else:
                self._connection.send(messages.Leave())
                self._fail(Phrase("The game can't be saved, so its dice could not be checked."), void=True)
        elif rejoined and self.offered_rematch:
            self._send_rematch()

    def _hold_result(self, state: messages.State) -> None:
        """As the host, keep a finished game's result on disk until the friend confirms that they have it."""
        if self.host is None:
            return
        host, notes = self.host, self._store.online_notes
        self._is_delivering = bool(state.wants_receipt) and state.other == "here"
        if state.wants_receipt:
            guest, now = state.names[1 - state.seat], self._store.now()
            notes.hold_result(
                HeldResult(token=host.token, address=host.address, port=host.port, guest=guest, ended=now)
            )
        else:
            notes.drop_result(host.token)

    def _check_terms(self, state: messages.State) -> None:
        """Raise ParlorError unless a new game has the scorecard that was asked for.

        A hosted game must also let the guest add random text (a salt) to each roll's seed.
        """
        if self._hello and self._hello.want != "join" and state.rules != self._hello.rules:
            raise ParlorError("It changed the rules.")
        if self.is_hosted and not state.salted:
            raise verify.UnfairDiceError(Phrase("The host could know the rolls in advance."))

    def _new_record(self, state: messages.State) -> Record:
        hashes = state.secret_hash, state.nonce_hashes
        ticket = Ticket(
            self.server,
            state.room,
            state.token,
            self._nonce,
            *hashes,
            hosting=self.host is not None,
            addresses=(self.host.address,) if self.host else (),
            hosted=bool(state.hosted),
            salts=bool(state.salted) and self.host is None,
            sent=(),
            move_seconds=state.move_seconds,
        )
        now, setup = self._store.now(), verify.setup_of(state, self._nonce)
        if self._own_card.counts_as == setup.rules:
            setup = replace(setup, rules=self._own_card)
        own, other = self._seating.own(setup.names[state.seat]), setup.names[1 - state.seat]
        setup = setup.with_ids({state.seat: own.id, 1 - state.seat: self._seating.opponent(other)})
        if self.match and self.match.is_over and (series := self.match.series):
            setup = replace(setup, series=series if state.seat == self.match.record.seat else series.turned())
        return Record(id=new_id(now), day=now.date(), played=now, setup=setup, seat=state.seat, ticket=ticket)

    def _open(self, record: Record) -> OnlineMatch:
        return OnlineMatch(record, self._store, self._solutions, self._connection.send)

    def _fail(self, reason: Phrase, *, void: bool = False) -> None:
        """End the session with this error.

        With `void` the game is discarded, and otherwise it can be resumed later.
        """
        self.failure, self.connected = reason, False
        self._connection.close()
        if void:
            self._store.online_notes.forget_nonce()
        if self.match and not self.match.is_over:
            self.match.stop_clock()
            kept = [] if void else [Phrase("The game is kept under Continue.")]
            self.failure = Phrase.joined([reason, Phrase("No loss is recorded."), *kept])
            if void:
                self._discard()

    def _discard(self) -> None:
        if self.match:
            with suppress(ParlorError):
                self._store.unfinished.delete(self.match.record.id)
