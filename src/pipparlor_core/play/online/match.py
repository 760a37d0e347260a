"""An Online game in play.

It follows what the server says, and sends the player's moves through `ToServer`.
"""

from collections.abc import Callable
from time import monotonic

from msgspec.structs import replace

from pipparlor_core.errors import IllegalMoveError, ParlorError
from pipparlor_core.game import clocks
from pipparlor_core.game.moves import Move, Write
from pipparlor_core.game.record import Record, Request
from pipparlor_core.online import messages
from pipparlor_core.online.client import verify
from pipparlor_core.online.client.own_moves import OwnMoves
from pipparlor_core.online.client.steady_clock import steady_time
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.online.to_server import Asked, ToServer
from pipparlor_core.play.table.match import Match
from pipparlor_core.store.store import Store
from pipparlor_core.strategy.solver.solutions import Solutions

WARNING_SECONDS = 10


class OnlineMatch(Match):
    def __init__(
        self,
        record: Record,
        store: Store,
        solutions: Solutions,
        send: Callable[[messages.FromClient], None],
    ) -> None:
        self._server = ToServer(send, self._note_request)
        self._server.is_started = bool(record.moves)
        super().__init__(record, store, solutions, self._server)
        self.other = "away"
        """Whether the other player is here, away, has left or wants a rematch."""
        self._deadline: float | None = None
        self._remarks: list[Phrase] = []
        self._own_moves = OwnMoves(steady_time(), from_the_start=not record.moves)
        self._rung_for: tuple[int, bool] | None = None

    @property
    def started(self) -> bool:
        return self._server.is_started

    @property
    def pending(self) -> Asked | None:
        return self._server.pending

    @property
    def is_slow(self) -> bool:
        return self.record.ticket is not None and clocks.is_slow(self.record.ticket.move_seconds)

    @property
    def is_paused(self) -> bool:
        """Whether this is a hosted game that is waiting for the other player to come back."""
        return self._server.is_paused and not self.is_over

    @property
    def other_name(self) -> str:
        return self.game.setup.names[1 - self.record.own_seats[0]]

    @property
    def is_my_move(self) -> bool:
        return self.started and not (self.is_paused or self.game.is_over) and super().is_my_move

    @property
    def seconds_left(self) -> float | None:
        return None if self._deadline is None else max(0.0, self._deadline - monotonic())

    def take_remarks(self) -> list[Phrase]:
        """Return the messages about refused moves and time-outs that the server has sent since
        the last call.
        """
        remarks, self._remarks = self._remarks, []
        return remarks

    def take_bell(self) -> bool:
        """Return whether to ring the bell now.

        It rings once when the game begins, once when the player's turn comes, and once when their time runs
        short.
        """
        seconds = self.seconds_left
        if self.is_over or seconds is None or not (self.is_my_move or self._rung_for is None):
            return False
        short = self.is_my_move and seconds <= WARNING_SECONDS
        moment = (len(self.game.moves) if short else self.game.turn if self.is_my_move else 0, short)
        rings = moment != self._rung_for and (short or self._rung_for is None or not self.game.dice)
        self._rung_for = moment
        return rings

    def stop_clock(self) -> None:
        self._deadline = None

    def note_room(self, **changes: object) -> None:
        if (ticket := self.record.ticket) and (changed := replace(ticket, **changes)) != ticket:
            self.save(ticket=changed)

    def follow_state(self, state: messages.State, quiet_at: float, *, rejoined: bool) -> None:
        self.other = state.other
        if self.is_over:
            return
        if self.record.ticket and self.record.ticket.move_seconds != state.move_seconds:
            self._own_moves.forget_clock()
        self.note_room(is_gone=False, hosted=bool(state.hosted), move_seconds=state.move_seconds)
        was_paused, self._server.is_paused = self.is_paused, bool(state.hosted) and state.other == "away"
        for move in verify.new_moves(self.record, state):
            self._follow(move)
        self._server.is_started = state.started
        self._deadline = monotonic() + state.seconds if state.seconds else None
        self._own_moves.note_clock(state.seconds, quiet_at)
        if state.ending:
            if (forfeit := state.ending.forfeit) and forfeit.seat == self.record.seat:
                self._own_moves.check_forfeit(self.record, forfeit.reason)
            self.record, self.game = verify.checked(self.record, self.game, state.ending)
            self._server.pending = None
            self.save(held=())
            return
        if (ticket := self.record.ticket) and ticket.sent is None:
            self.save(ticket=replace(ticket, sent=()))
        if not self.is_my_move or not self.record.moves:
            self.game.check_held(state.held)
            self.save(held=state.held)
        if (rejoined or was_paused) and not self.is_paused:
            self._server.ask_again()

    def follow_move(self, moved: messages.Moved, quiet_at: float) -> None:
        if moved.at != len(self.game.moves) or self.is_over:
            raise ParlorError("It sent a move out of order.")
        if moved.timed_out and isinstance(moved.move, Write):
            self._remarks.append(
                Phrase("Time ran out for {name}. Three turns in a row lose the game.", name=self.game.name)
            )
        self._follow(moved.move)
        self._deadline = monotonic() + moved.seconds
        self._own_moves.note_clock(moved.seconds, quiet_at)

    def follow_hold(self, held: messages.Held) -> None:
        if held.at == len(self.game.moves) and not self.is_my_move and not self.is_over:
            self.game.check_held(held.held)
            self.save(held=held.held)

    def follow_fixed(self, fixed: messages.Fixed) -> messages.Salt:
        """Answer the hosting player's commitment to a roll with random text (a salt), so that they can't
        foresee it.

        The salt is saved before the message that carries it is returned.
        """
        self.game.check_roll(fixed.held, extra=False)
        self.note_room(given=(given := verify.salt_for(self.record, fixed)))
        return messages.Salt(given.at, given.salt)

    def follow_refusal(self, reason: Phrase) -> None:
        if not self.is_paused:  # If the game is paused, the request is sent again when it goes on.
            self._server.pending = None
            self._remarks.append(reason)

    def _follow(self, move: Move) -> None:
        after = self.game.play(move)
        verify.check_salt(self.record, move)
        self._own_moves.check(self.record, self.game, move, steady_time())
        self.advance(after)
        if not isinstance(self.pending, messages.Resign):
            self._server.pending = None

    def _note_request(self, request: Request | None) -> None:
        if (ticket := self.record.ticket) is None:
            raise IllegalMoveError("The game is over.")
        if request is None:
            self.save(ticket=replace(ticket, resigned=True))
            return
        unanswered = [each for each in ticket.sent or () if each.at == request.at]
        if not unanswered:
            self._own_moves.note_request(steady_time())
        self.save(ticket=replace(ticket, sent=(*unanswered, request)))
