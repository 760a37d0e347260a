"""The server's state for one two-player game. It has no clock or socket of its own, so it is easy to test."""

import base64
import secrets
from math import inf
from typing import Literal

from msgspec import UNSET, Struct

from pipparlor_core.errors import IllegalMoveError
from pipparlor_core.game import clocks
from pipparlor_core.game.game import Game
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.moves import Move, Write
from pipparlor_core.game.names import apart_from
from pipparlor_core.game.record import Forfeit, Seat
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Player, Setup
from pipparlor_core.online import messages
from pipparlor_core.online.fairness import hash_of, joint_seed, new_random
from pipparlor_core.phrase import Phrase

SEATS: tuple[Seat, Seat] = (0, 1)
WAITING_SECONDS = 30 * 60
PAIRING_SECONDS = 30
STRANGER_SECONDS = 3
"""How long a pairing from the queue waits for a player who has dropped."""
KEPT_SECONDS = 60 * 60
"""How long a finished room, or one restored after a restart, waits for its players."""
_MOVES_KEPT = 7
"""A restored game waits for the time of this many moves, if that is longer than KEPT_SECONDS."""


class Guest(Struct):
    name: str
    nonce_hash: str
    token: str
    nonce: str | None = None
    timeouts: int = 0
    next_nonce_hash: str | None = None
    """The hash of this player's part of the next game's seed. It is set when they offer a rematch."""
    left: bool = False
    has_result: bool = False
    """Whether this player has confirmed that they saved the result."""


class FixedRoll(Struct, frozen=True):
    held: tuple[int, ...]
    timed_out: bool


class SavedRoom(Struct):
    code: str
    rules: Rules
    secret: str
    guests: list[Guest]
    moves: tuple[Move, ...]
    held: tuple[int, ...]
    forfeit: Forfeit | None
    chosen_seconds: float | None = None
    salter: Seat | None = None
    fixed: FixedRoll | None = None


class Room:
    def __init__(
        self, rules: Rules, move_seconds: float, now: float, chosen_seconds: float | None = None
    ) -> None:
        """Open an empty room.

        The time for a move is `chosen_seconds` if the inviter chose one, else `move_seconds`.
        """
        self.chosen_seconds = chosen_seconds
        self.code = base64.b32encode(secrets.token_bytes(10)).decode().lower()
        self.rules = rules
        self.guests: list[Guest] = []
        self.game: Game | None = None
        self.held: tuple[int, ...] = ()
        self.forfeit: Forfeit | None = None
        self.deadline = now + max(WAITING_SECONDS, chosen_seconds or 0)
        self.clock_runs = False
        """Whether a move is being timed.

        If so, `deadline` ends that move, and otherwise it closes the room.
        """
        self.from_queue = self.is_paused = False
        self.salter: Seat | None = None
        """In a hosted room, the seat of the guest, who adds random text (a salt) to each roll's seed."""
        self.fixed: FixedRoll | None = None
        """The roll that is waiting for the guest to add random text (a salt) to its seed.

        The move's clock is stopped meanwhile.
        """
        self._secret = new_random()
        self._move_seconds = chosen_seconds or move_seconds

    @classmethod
    def restore(cls, saved: SavedRoom, move_seconds: float, now: float) -> "Room":
        room = cls(saved.rules, move_seconds, now, saved.chosen_seconds)
        room.code, room._secret, room.guests = saved.code, saved.secret, saved.guests
        room.held, room.forfeit, room.salter, room.fixed = (
            saved.held,
            saved.forfeit,
            saved.salter,
            saved.fixed,
        )
        if room._all_revealed:
            room.game = Game.replay(room._setup(), saved.moves)
        moves_seconds = 0 if room.is_finished else _MOVES_KEPT * (saved.chosen_seconds or 0)
        room.deadline = now + max(KEPT_SECONDS, moves_seconds)
        return room

    def save(self) -> SavedRoom:
        return SavedRoom(
            self.code,
            self.rules,
            self._secret,
            self.guests,
            self.moves,
            self.held,
            self.forfeit,
            self.chosen_seconds,
            self.salter,
            self.fixed,
        )

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.game.moves if self.game else ()

    @property
    def is_slow(self) -> bool:
        return clocks.is_slow(self.chosen_seconds)

    @property
    def is_full(self) -> bool:
        return len(self.guests) == len(SEATS)

    @property
    def is_finished(self) -> bool:
        return self.game is not None and (self.game.is_over or self.forfeit is not None)

    @property
    def is_in_play(self) -> bool:
        return self.game is not None and not self.is_finished

    def admit(self, name: str, nonce_hash: str, now: float, token: str | None = None) -> Seat:
        name = apart_from(name, self.guests[0].name) if self.guests else name
        self.guests.append(Guest(name, nonce_hash, token or new_random()))
        if self.is_full:
            self.deadline = now + PAIRING_SECONDS
        return SEATS[len(self.guests) - 1]

    def readmit(self, nonce_hash: str) -> Seat | None:
        """Give a seat back to a player whose connection dropped while they were joining, and return that
        seat.

        They are recognised by the hash that they sent. They get a new secret token, so that nobody else who
        knows the hash can share the seat.
        """
        if not self.is_full or (guest := self.guests[1]).nonce or guest.nonce_hash != nonce_hash:
            return None
        guest.token = new_random()
        return SEATS[1]

    def seat_of(self, token: str) -> Seat | None:
        seats = zip(SEATS, self.guests, strict=False)
        return next((seat for seat, guest in seats if secrets.compare_digest(guest.token, token)), None)

    def wake(self, now: float) -> None:
        """Start the clock of a restored or paused game again."""
        self.is_paused = False
        if self.is_in_play and not (self.clock_runs or self.fixed):
            self._restart_clock(now)

    def pause(self) -> None:
        """Pause a game in play until `wake` is called. It takes no move meanwhile, and no time runs out."""
        if self.is_in_play:
            self.is_paused, self.clock_runs, self.deadline = True, False, inf

    def reveal(self, seat: Seat, nonce: str, now: float) -> None:
        if not self.is_full or self.game:
            raise IllegalMoveError("This is not the time for a nonce.")
        if hash_of(nonce) != self.guests[seat].nonce_hash:
            raise IllegalMoveError("That nonce does not match its hash.")
        self.guests[seat].nonce = nonce
        if self._all_revealed:
            self.game = Game.start(self._setup())
            self._restart_clock(now)

    def hold(self, seat: Seat, message: messages.Hold) -> messages.Held:
        self._game_to_move(seat, message.at).check_held(message.held)
        self.held = message.held
        return messages.Held(message.at, message.held)

    def move(
        self, seat: Seat, message: messages.RollRequest | messages.WriteRequest, now: float
    ) -> list[messages.Moved]:
        if self.fixed and message == messages.RollRequest(len(self.moves), self.fixed.held):
            return []  # The salt was sent again after a dropped connection.
        game = self._game_to_move(seat, message.at)
        if isinstance(message, messages.RollRequest):
            return self._ask_for(FixedRoll(message.held, timed_out=False), now)
        moved = self._advance(game.play(Write(message.box)), now, timed_out=False)
        self.guests[seat].timeouts = 0
        return [moved]

    def salt(self, seat: Seat, message: messages.Salt, now: float) -> list[messages.Moved]:
        if seat != self.salter or self.fixed is None or message.at != len(self.moves):
            raise IllegalMoveError("No roll waits for that salt.")
        return self._roll(self.fixed, message.salt, now)

    def time_out(self, now: float) -> list[messages.Moved]:
        game = self._game_in_play()
        if not game.dice:
            return self._ask_for(FixedRoll((), timed_out=True), now)
        moved = self._advance(game.play(Write(game.richest_box)), now, timed_out=True)
        self.guests[game.seat].timeouts += 1
        if self.guests[game.seat].timeouts == messages.TIMEOUTS_TO_LOSE:
            self._give_up(SEATS[game.seat], "timed out", now)
        return [moved]

    def resign(self, seat: Seat, now: float) -> None:
        self._game_in_play()
        self._give_up(seat, "resigned", now)

    def offer_rematch(self, seat: Seat, nonce_hash: str) -> None:
        if not self.is_finished:
            raise IllegalMoveError("A rematch comes after the game.")
        self.guests[seat].next_nonce_hash = nonce_hash

    def state(self, seat: Seat, other_is_here: bool, now: float) -> messages.State:
        """Return everything about the room that one seat is allowed to know."""
        other, ending = self.guests[1 - seat] if self.is_full else None, None
        if self.is_finished:
            ending = messages.Ending(self._secret, self._nonces(), self.forfeit)
        presence: Literal["here", "away", "left", "rematch"] = "here" if other_is_here else "away"
        if other and (other.left or (other.next_nonce_hash and other_is_here)):
            presence = "left" if other.left else "rematch"
        return messages.State(
            self.code,
            self.guests[seat].token,
            seat,
            self.rules,
            tuple(guest.name for guest in self.guests),
            hash_of(self._secret),
            tuple(guest.nonce_hash for guest in self.guests),
            self.game is not None,
            self.moves,
            self.held,
            round(max(0.0, self.deadline - now), 2) if self.clock_runs else 0.0,
            presence,
            ending,
            self._move_seconds,
            salted=UNSET if self.salter is None else True,
        )

    @property
    def _all_revealed(self) -> bool:
        return self.is_full and all(guest.nonce for guest in self.guests)

    def _nonces(self) -> tuple[str, str]:
        first, second = (guest.nonce or "" for guest in self.guests)
        return first, second

    def _setup(self) -> Setup:
        players = tuple(Player(guest.name) for guest in self.guests)
        return Setup(Mode.ONLINE, players, self.rules, joint_seed(self._secret, self._nonces()))

    def _game_in_play(self) -> Game:
        if self.game is None or self.is_finished:
            raise IllegalMoveError(
                Phrase("The game is over.") if self.game else Phrase("The game has not begun.")
            )
        if self.is_paused:
            raise IllegalMoveError("The game waits until you are both here.")
        return self.game

    def _game_to_move(self, seat: Seat, at: int) -> Game:
        game = self._game_in_play()
        if game.seat != seat:
            raise IllegalMoveError("It is not your turn.")
        if at != len(game.moves) or self.fixed:
            raise IllegalMoveError("That move came too late: the game has gone on.")
        return game

    def _ask_for(self, roll: FixedRoll, now: float) -> list[messages.Moved]:
        if self.salter is None:
            return self._roll(roll, "", now)
        self._game_in_play().check_roll(roll.held, extra=False)
        self.fixed, self.clock_runs, self.deadline = roll, False, inf
        return []

    def _roll(self, roll: FixedRoll, salt: str, now: float) -> list[messages.Moved]:
        rolled, self.fixed = self._game_in_play().roll(roll.held, salt=salt), None
        moved = self._advance(rolled, now, timed_out=roll.timed_out)
        return [moved, *self.time_out(now)] if roll.timed_out else [moved]

    def _advance(self, game: Game, now: float, *, timed_out: bool) -> messages.Moved:
        self.game, self.held = game, getattr(game.moves[-1], "held", ())
        self._restart_clock(now)
        return messages.Moved(len(game.moves) - 1, game.moves[-1], self._move_seconds, timed_out)

    def _give_up(self, seat: Seat, reason: Literal["resigned", "timed out"], now: float) -> None:
        self.forfeit, self.fixed = Forfeit(seat, reason), None
        self._restart_clock(now)

    def _restart_clock(self, now: float) -> None:
        self.clock_runs = not self.is_finished
        self.deadline = now + (self._move_seconds if self.clock_runs else KEPT_SECONDS)
