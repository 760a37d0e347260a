"""A match whose moves go to a server, and count only when they come back."""

from collections.abc import Callable, Collection
from time import monotonic

from pipparlor_core.errors import IllegalMoveError, ParlorError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.moves import Move, Write
from pipparlor_core.game.record import Record
from pipparlor_core.online import messages
from pipparlor_core.online.client import verify
from pipparlor_core.play.match import Clock, Match
from pipparlor_core.store.store import Store
from pipparlor_core.strategy.pool import AdvisorPool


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

    def follow_state(self, state: messages.State, *, rejoined: bool) -> None:
        self.other = state.other
        if self.is_over:
            return
        for move in verify.new_moves(self.record, state):
            self._follow(move)
        self.started, self._deadline = state.started, monotonic() + state.seconds if state.started else None
        if state.ending:
            self.record, self.game = verify.checked(self.record, self.game, state.ending)
            self.pending = None
            self._save(held=())
            return
        if not self.is_my_move or not self.record.moves:
            self.game.check_held(state.held)
            self._save(held=state.held)
        if rejoined and self.pending:
            self._send(self.pending)

    def follow_move(self, moved: messages.Moved) -> None:
        if moved.at != len(self.game.moves) or self.is_over:
            raise ParlorError("It sent a move out of order.")
        if moved.timed_out and isinstance(moved.move, Write):
            self._remarks.append(f"Time ran out for {self.game.name}. Three turns in a row lose the game.")
        self._follow(moved.move)
        self._deadline = monotonic() + moved.seconds

    def follow_hold(self, held: messages.Held) -> None:
        if held.at == len(self.game.moves) and not self.is_my_move and not self.is_over:
            self.game.check_held(held.held)
            self._save(held=held.held)

    def follow_refusal(self, reason: str) -> None:
        self.pending = None
        self._remarks.append(reason)

    def _follow(self, move: Move) -> None:
        self._advance(self.game.play(move))
        if not isinstance(self.pending, messages.Resign):
            self.pending = None

    def _ask(self, message: messages.RollRequest | messages.WriteRequest | messages.Resign) -> None:
        self.pending = message
        self._send(message)

    def check_my_move(self) -> None:
        if self.pending or not self.started:
            raise IllegalMoveError("Waiting for the server.")
        super().check_my_move()
