"""Seats clients in rooms, passes on their messages, and enforces the limits."""

import logging
from collections import deque
from collections.abc import Iterable
from secrets import compare_digest
from typing import Protocol

from msgspec import UNSET
from msgspec.structs import replace

from pipparlor_core.errors import ParlorError
from pipparlor_core.game import clocks
from pipparlor_core.game.names import clean_name
from pipparlor_core.game.record import Seat
from pipparlor_core.game.rules import Rules
from pipparlor_core.online import messages
from pipparlor_core.online.messages import RefusalError
from pipparlor_core.online.server.peer import Limits, Peer, Wire
from pipparlor_core.online.server.results import Results
from pipparlor_core.online.server.room import SEATS, STRANGER_SECONDS, WAITING_SECONDS, Guest, Room, SavedRoom
from pipparlor_core.phrase import Phrase

log = logging.getLogger("pipparlor.server")
_FINISHED_CODES_KEPT = 10_000
_FULL = Phrase("The server is full. Try again later.")


class RoomListener(Protocol):
    """Hears of each change to a room before any player does, so that it can be saved first."""

    def changed(self, room: Room) -> None: ...

    def moved(self, room: Room, count: int) -> None: ...

    def freed(self, code: str) -> None: ...


class Lobby:
    def __init__(self, move_seconds: float, limits: Limits, host_token: str | None = None) -> None:
        """Start a lobby with no rooms.

        If it runs inside a player's game, `host_token` is that player's, and nobody else may open a room.
        """
        self.limits, self.host_token = limits, host_token
        self.listener: RoomListener | None = None
        self.rooms: dict[str, Room] = {}
        self.peers: set[Peer] = set()
        self._move_seconds = move_seconds
        self._seated: dict[tuple[str, Seat], Peer] = {}
        self._unseated: set[Peer] = set()
        self._open_rooms: dict[Rules, Room] = {}
        self._results = Results(limits.results)
        self._finished_codes: deque[str] = deque(maxlen=_FINISHED_CODES_KEPT)

    def restore(self, saved: Iterable[SavedRoom], now: float) -> None:
        self.rooms |= {each.code: Room.restore(each, self._move_seconds, now) for each in saved}

    def snapshot(self) -> list[SavedRoom]:
        return self._results.all() + [
            room.save() for room in self.rooms.values() if not self._is_queued(room)
        ]

    def suspend(self) -> list[SavedRoom]:
        """Stop refereeing, and return the rooms that should be saved."""
        saved = self._results.all() + [
            room.save() for room in self.rooms.values() if self._worth_saving(room)
        ]
        self._results = Results(self.limits.results)
        for collection in (self.rooms, self.peers, self._seated, self._unseated):
            collection.clear()
        return saved

    def connect(self, wire: Wire, now: float) -> Peer:
        peer = Peer(wire, self.limits, now)
        self.peers.add(peer)
        self._unseated.add(peer)
        if len(self.peers) > self.limits.connections + self.limits.rejoining:
            self._dismiss(peer, RefusalError("busy", _FULL), now)
        return peer

    def disconnect(self, peer: Peer, now: float) -> None:
        if peer in self.peers and (place := self._forget(peer)):
            room = place[0]
            if self._is_queued(room):
                self._free(room, now)
                return
            if room.from_queue and not room.game:
                room.deadline = min(room.deadline, now + STRANGER_SECONDS)
            elif room.is_full and not room.game:
                room.deadline = now + WAITING_SECONDS  # so that they have time to use the link again
            self._send_states(room, now)

    def receive(self, peer: Peer, frame: str | bytes, now: float) -> None:
        if peer not in self.peers:
            return
        try:
            if not peer.may_speak(now):
                raise RefusalError("rate", Phrase("Too many messages."))
            message = messages.decode(messages.FROM_CLIENT, frame)
            if peer.place:
                self._play(peer, *peer.place, message, now)
            else:
                self._greet(peer, message, now)
        except RefusalError as refusal:
            self._dismiss(peer, refusal, now)
        except ParlorError as error:
            peer.wire.send(messages.encode(messages.Refused("move", str(error))))

    def tick(self, now: float) -> None:
        for peer in [peer for peer in self._unseated if peer.greet_by <= now]:
            self._dismiss(peer, RefusalError("idle", Phrase("No hello came in time.")), now)
        for room in [room for room in self.rooms.values() if room.deadline <= now]:
            if room.clock_runs:
                self._announce(room, room.time_out(now), now)
            else:
                self._free(room, now)
        for code in self._results.drop_old(now):
            if self.listener:
                self.listener.freed(code)

    @property
    def awaits_receipt(self) -> bool:
        """Whether a game on a player's own server has ended without the friend confirming the result.

        This may be called from any thread.
        """
        tables = [room.guests for room in list(self.rooms.values()) if room.is_finished]
        return any(map(self._wants_receipt, tables + [room.guests for room in self._results.all()]))

    def _wants_receipt(self, players: list[Guest]) -> bool:
        guests = (each for each in players if self.host_token not in (None, each.token))
        return any(not (guest.has_result or guest.left) for guest in guests)

    def _worth_saving(self, room: Room) -> bool:
        """Return whether a room must be saved to survive a restart of the server.

        It needn't be if it is only waiting for a random opponent, or if both players have its result.
        """
        if room.is_finished:
            is_missed = len(self._present(room)) < sum(not guest.left for guest in room.guests)
            return is_missed or self._wants_receipt(room.guests)
        return not self._is_queued(room)

    def _greet(self, peer: Peer, message: messages.FromClient, now: float) -> None:
        if isinstance(message, messages.Rejoin):
            room = self._find(message.room, now)
            if (seat := room.seat_of(message.token)) is None:
                raise RefusalError("token", Phrase("That token has no seat in this room."))
            room.wake(now)
        elif isinstance(message, messages.Hello) and (place := self._former_place(message)):
            room, seat = place
        elif isinstance(message, messages.Hello):
            if len(self.peers) - len(self._unseated) >= self.limits.connections:
                raise RefusalError("busy", _FULL)
            try:
                name = clean_name(message.name)
            except ParlorError as error:
                raise RefusalError("name", error.phrase) from None
            room = self._room_for(message, now)
            seat = room.admit(name, message.nonce_hash, now, None if room.guests else self.host_token)
        else:
            raise RefusalError("malformed", Phrase("Begin with hello or rejoin."))
        if earlier := self._seated.get((room.code, seat)):
            self._forget(earlier)
            _turn_away(earlier, RefusalError("replaced", Phrase("This game was opened somewhere else.")))
        self._seat(peer, room, seat)
        self._send_states(room, now)

    def _former_place(self, hello: messages.Hello) -> tuple[Room, Seat] | None:
        room = self.rooms.get(hello.room or "") if hello.want == "join" else None
        seat = room.readmit(hello.nonce_hash) if room else None
        return (room, seat) if room and seat is not None else None

    def _room_for(self, hello: messages.Hello, now: float) -> Room:
        if hello.want == "join":
            room = self._find(hello.room or "", now)
            if room.is_finished:
                raise RefusalError("finished", Phrase("That room's game is finished."))
            if room.is_full:
                raise RefusalError("full", Phrase("That room is full."))
            self._check_salts(hello)
            if room.rules not in (hello.cards or messages.FIRST_CARDS):
                raise RefusalError(
                    "version", Phrase("This room plays a newer card: upgrade Pip Parlor to join it.")
                )
            self._take_off_queue(room)
            return room
        if self.host_token and not (
            hello.want == "invite" and compare_digest(hello.room or "", self.host_token)
        ):
            raise RefusalError(
                "private", Phrase("This is a player's own game, and no server. Ask them for its link.")
            )
        if hello.want == "match" and hello.rules in self._open_rooms:
            return self._open_rooms.pop(hello.rules)
        chosen = hello.move_seconds if hello.want == "invite" else None
        if clocks.is_slow(chosen):
            self._make_slow_space(now)
        if len(self.rooms) >= self.limits.rooms:
            self._make_space(now)
        room = self._new_room(hello.rules, now, chosen)
        if hello.want == "match":
            self._open_rooms[hello.rules], room.from_queue = room, True
        return room

    def _check_salts(self, message: messages.Hello | messages.Rematch) -> None:
        if self.host_token and not message.salts:
            raise RefusalError(
                "version", Phrase("This room needs your help to deal its dice: upgrade Pip Parlor.")
            )

    def _make_space(self, now: float) -> None:
        deserted = filter(self._may_make_way, self.rooms.values())
        # An invite that nobody waits on goes first, and a game that may yet go on last.
        room = min(deserted, key=lambda room: (room.game is not None, not room.is_finished), default=None)
        if room is None:
            raise RefusalError("busy", Phrase("The server has no room free. Try again later."))
        self._free(room, now)

    def _make_slow_space(self, now: float) -> None:
        slow = [room for room in self.rooms.values() if room.is_slow]
        if len(slow) >= self.limits.slow_rooms:
            if (room := next(filter(self._may_make_way, slow), None)) is None:
                raise RefusalError(
                    "busy", Phrase("The server has no room free with so slow a clock. Try 2 minutes.")
                )
            self._free(room, now)

    def _may_make_way(self, room: Room) -> bool:
        """Return whether a room with nobody in it may be closed, to make space for a new one.

        A game with a long time for each move usually has nobody connected, so it is never closed.
        """
        return not (room.clock_runs or self._present(room) or (room.is_slow and room.is_in_play))

    def _find(self, code: str, now: float) -> Room:
        if result := self._results.take(code):
            self.restore([result], now)
        if code in self.rooms:
            return self.rooms[code]
        if code in self._finished_codes:
            raise RefusalError("finished", Phrase("That room's game is finished."))
        raise RefusalError("unknown", Phrase("That room is unknown to this server."))

    def _play(self, peer: Peer, room: Room, seat: Seat, message: messages.FromClient, now: float) -> None:
        match message:
            case messages.RollRequest() | messages.WriteRequest():
                self._announce(room, room.move(seat, message, now), now)
            case messages.Salt():
                self._announce(room, room.salt(seat, message, now), now)
            case messages.Hold():
                held = messages.encode(room.hold(seat, message))
                if other := self._seated.get((room.code, SEATS[1 - seat])):
                    other.wire.send(held)
            case messages.Reveal():
                room.reveal(seat, message.nonce, now)
                if room.game:
                    self._send_states(room, now)
            case messages.Resign():
                room.resign(seat, now)
                self._announce(room, [], now)
            case messages.Rematch():
                self._check_salts(message)
                room.offer_rematch(seat, message.nonce_hash)
                self._send_states(self._rematch(room, now) or room, now)
            case messages.Receipt() if room.is_finished:
                room.guests[seat].has_result = True
                self._send_states(room, now)
            case messages.Leave():
                self._leave(peer, room, seat, now)
            case _:
                raise ParlorError("You have a seat already.")

    def _rematch(self, old: Room, now: float) -> Room | None:
        peers = self._present(old)
        if len(peers) < len(SEATS) or not all(guest.next_nonce_hash for guest in old.guests):
            return None
        room = self._new_room(old.rules, now, old.chosen_seconds)
        for seat in reversed(SEATS):
            guest, peer = old.guests[seat], self._seated.pop((old.code, seat))
            guest.left, token = True, guest.token if guest.token == self.host_token else None
            self._seat(peer, room, room.admit(guest.name, guest.next_nonce_hash or "", now, token))
        self._free(old, now)
        return room

    def _leave(self, peer: Peer, room: Room, seat: Seat, now: float) -> None:
        if room.is_in_play:
            raise ParlorError("A game in play is left by resigning.")
        room.guests[seat].left = True
        self._forget(peer)
        peer.wire.close()
        if room.is_finished and not all(guest.left for guest in room.guests):
            self._send_states(room, now)
        else:
            self._free(room, now)

    def _announce(self, room: Room, moves: list[messages.Moved], now: float) -> None:
        if self.listener and moves:
            self.listener.moved(room, len(moves))
        if self.listener and room.fixed:
            self.listener.changed(room)
        self._ask_for_salt(room)
        for text in map(messages.encode, moves):
            for peer in self._present(room):
                peer.wire.send(text)
        if room.is_finished and (game := room.game):
            scores = ", ".join(
                f"{name!r} {card.total}" for name, card in zip(game.setup.names, game.cards, strict=True)
            )
            how = (
                f"{game.setup.names[room.forfeit.seat]!r} {room.forfeit.reason}"
                if room.forfeit
                else "played out"
            )
            log.info("game %s %s: %s; %s", room.code[:6], room.rules, scores, how)
            self._send_states(room, now)

    def _send_states(self, room: Room, now: float) -> None:
        if self.host_token and len(self._present(room)) < len(SEATS):
            room.pause()
        if self.listener and not self._is_queued(room):
            self.listener.changed(room)
        for seat in SEATS:
            if peer := self._seated.get((room.code, seat)):
                state = room.state(seat, (room.code, 1 - seat) in self._seated, now)
                if self.host_token:
                    wants_receipt = room.is_finished and self._wants_receipt(room.guests)
                    state = replace(state, hosted=True, wants_receipt=wants_receipt or UNSET)
                peer.wire.send(messages.encode(state))
        self._ask_for_salt(room)

    def _ask_for_salt(self, room: Room) -> None:
        if room.fixed and room.salter is not None and len(self._present(room)) == len(SEATS):
            fixed = messages.Fixed(len(room.moves), room.fixed.held)
            self._seated[room.code, room.salter].wire.send(messages.encode(fixed))

    def _present(self, room: Room) -> list[Peer]:
        return [peer for seat in SEATS if (peer := self._seated.get((room.code, seat)))]

    def _new_room(self, rules: Rules, now: float, chosen_seconds: float | None) -> Room:
        room = Room(rules, self._move_seconds, now, chosen_seconds)
        self.rooms[room.code] = room
        return room

    def _seat(self, peer: Peer, room: Room, seat: Seat) -> None:
        self._unseated.discard(peer)
        self._seated[room.code, seat] = peer
        peer.place = (room, seat)
        if self.host_token and room.game is None and room.guests[seat].token != self.host_token:
            room.salter = seat

    def _forget(self, peer: Peer) -> tuple[Room, Seat] | None:
        place, peer.place = peer.place, None
        self.peers.discard(peer)
        self._unseated.discard(peer)
        if place:
            del self._seated[place[0].code, place[1]]
        return place

    def _dismiss(self, peer: Peer, refusal: RefusalError, now: float) -> None:
        self.disconnect(peer, now)
        _turn_away(peer, refusal)

    def _is_queued(self, room: Room) -> bool:
        return self._open_rooms.get(room.rules) is room

    def _take_off_queue(self, room: Room) -> None:
        if self._is_queued(room):
            del self._open_rooms[room.rules]

    def _free(self, room: Room, now: float) -> None:
        del self.rooms[room.code]
        if room.is_finished and self._worth_saving(room):
            self._results.keep(room.save(), now)
        elif self.listener:
            self.listener.freed(room.code)
        self._take_off_queue(room)
        if room.is_finished:
            self._finished_codes.append(room.code)
        for peer in self._present(room):
            self._forget(peer)
            reason = (
                Phrase("The room has closed.")
                if room.game
                else Phrase("The room closed before a game began.")
            )
            _turn_away(peer, RefusalError("closed", reason))


def _turn_away(peer: Peer, refusal: RefusalError) -> None:
    peer.wire.send(messages.encode(messages.Refused(refusal.code, str(refusal))))
    peer.wire.close()
