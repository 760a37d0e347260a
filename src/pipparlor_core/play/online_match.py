"""A match whose moves go to a server, and count only when they come back."""

from collections.abc import Callable, Collection
from time import monotonic, time

from msgspec.structs import replace

from pipparlor_core.errors import IllegalMoveError, ParlorError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.moves import Move, Write
from pipparlor_core.game.record import Record, Request
from pipparlor_core.online import messages
from pipparlor_core.online.client import verify
from pipparlor_core.online.client.own_moves import OwnMoves
from pipparlor_core.play.match import Clock, Match
from pipparlor_core.store.store import Store
from pipparlor_core.strategy.pool import AdvisorPool

WARNING_SECONDS = 10


class OnlineMatch(Match):
    def __init__(
        self,
        record: Record,
        store: Store,
        supply: AdvisorPool,
        now: Clock,
        send: Callable[[messages.FromClient], None],
    ) -> None:
        super().__init__(record, store, supply, now)
        self.started = bool(record.moves)
        self.other = "away"
        """Whether the other player is here, away, has left or wants a rematch."""
        self.pending: messages.RollRequest | messages.WriteRequest | messages.Resign | None = None
        """A move that the server has not answered yet."""
        self._send = send
        self._deadline: float | None = None
        self._remarks: list[str] = []
        self._own_moves = OwnMoves(time(), from_the_start=not record.moves)
        self._rung_for: tuple[int, bool] | None = None

    @property
    def other_name(self) -> str:
        return self.game.setup.names[1 - self.record.own_seats[0]]

    @property
    def is_my_move(self) -> bool:
        return self.started and not self.game.is_over and super().is_my_move

    @property
    def seconds_left(self) -> float | None:
        return None if self._deadline is None else max(0.0, self._deadline - monotonic())

    def take_remarks(self) -> list[str]:
        """Refusals and time-outs since the last call."""
        remarks, self._remarks = self._remarks, []
        return remarks

    def take_bell(self) -> bool:
        """True once as the game begins, once as each of my turns comes, and once as my time runs short."""
        seconds = self.seconds_left
        if self.is_over or seconds is None or not (self.is_my_move or self._rung_for is None):
            return False
        short = self.is_my_move and seconds <= WARNING_SECONDS
        moment = (len(self.game.moves) if short else self.game.turn if self.is_my_move else 0, short)
        rings = moment != self._rung_for and (short or self._rung_for is None or not self.game.dice)
        self._rung_for = moment
        return rings

    def toggle_hold(self, die: int) -> None:
        super().toggle_hold(die)
        self._send(messages.Hold(len(self.game.moves), self.held))

    def roll(self, held: Collection[int], *, extra: bool = False) -> None:
        self.check_my_move()
        self.game.check_roll(tuple(sorted(held)), extra)
        self._ask(messages.RollRequest(len(self.game.moves), tuple(sorted(held))))

    def write(self, box: Box) -> None:
        self.check_my_move()
        self.game.check_write(box)
        self._ask(messages.WriteRequest(len(self.game.moves), box))

    def resign(self) -> None:
        self._ask(messages.Resign())

    def stop_clock(self) -> None:
        self._deadline = None

    def follow_state(self, state: messages.State, quiet_at: float, *, rejoined: bool) -> None:
        self.other = state.other
        if self.is_over:
            return
        for move in verify.new_moves(self.record, state):
            self._follow(move)
        self.started, self._deadline = state.started, monotonic() + state.seconds if state.started else None
        self._own_moves.note_clock(state.seconds, quiet_at)
        if state.ending:
            if (forfeit := state.ending.forfeit) and forfeit.seat == self.record.seat:
                self._own_moves.check_forfeit(self.record, forfeit.reason)
            self.record, self.game = verify.checked(self.record, self.game, state.ending)
            self.pending = None
            self._save(held=())
            return
        if (ticket := self.record.ticket) and ticket.sent is None:
            self._save(ticket=replace(ticket, sent=()))
        if not self.is_my_move or not self.record.moves:
            self.game.check_held(state.held)
            self._save(held=state.held)
        if rejoined and self.pending:
            self._send(self.pending)

    def follow_move(self, moved: messages.Moved, quiet_at: float) -> None:
        if moved.at != len(self.game.moves) or self.is_over:
            raise ParlorError("It sent a move out of order.")
        if moved.timed_out and isinstance(moved.move, Write):
            self._remarks.append(f"Time ran out for {self.game.name}. Three turns in a row lose the game.")
        self._follow(moved.move)
        self._deadline = monotonic() + moved.seconds
        self._own_moves.note_clock(moved.seconds, quiet_at)

    def follow_hold(self, held: messages.Held) -> None:
        if held.at == len(self.game.moves) and not self.is_my_move and not self.is_over:
            self.game.check_held(held.held)
            self._save(held=held.held)

    def follow_refusal(self, reason: str) -> None:
        self.pending = None
        self._remarks.append(reason)

    def _follow(self, move: Move) -> None:
        after = self.game.play(move)
        self._own_moves.check(self.record, self.game, move, time())
        self._advance(after)
        if not isinstance(self.pending, messages.Resign):
            self.pending = None

    def _ask(self, message: messages.RollRequest | messages.WriteRequest | messages.Resign) -> None:
        """It is noted on disk first, so that the answer can be checked even after a crash."""
        ticket, at = self.record.ticket, len(self.game.moves)
        if ticket is None:
            raise IllegalMoveError("The game is over.")
        if isinstance(message, messages.Resign):
            self._save(ticket=replace(ticket, resigned=True))
        else:
            request = (
                Request(at, box=message.box)
                if isinstance(message, messages.WriteRequest)
                else Request(at, message.held)
            )
            unanswered = [each for each in ticket.sent or () if each.at == at]
            if not unanswered:
                self._own_moves.note_request(time())
            self._save(ticket=replace(ticket, sent=(*unanswered, request)))
        self.pending = message
        self._send(message)

    def check_my_move(self) -> None:
        if self.pending or not self.started:
            raise IllegalMoveError("Waiting for the server.")
        super().check_my_move()
