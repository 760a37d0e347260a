"""Sends the player's moves in an Online game to the server."""

from collections.abc import Callable

from pipparlor_core.errors import IllegalMoveError
from pipparlor_core.game.moves import Move, Roll, Write
from pipparlor_core.game.record import Request
from pipparlor_core.online import messages
from pipparlor_core.play.table.mover import Destination, Mover

Asked = messages.RollRequest | messages.WriteRequest | messages.Resign


class ToServer(Destination):
    """Sends each move to the server. The game changes only when the server sends the move back."""

    def __init__(
        self, send: Callable[[messages.FromClient], None], note: Callable[[Request | None], None]
    ) -> None:
        """Set up the sending of moves through `send`.

        `note` is called first, to store each move that is asked for (None for resigning), so that the
        server's answer can be checked even after a crash.
        """
        self.is_started = self.is_paused = False
        self.pending: Asked | None = None
        """The request that the server has not answered yet."""
        self._send, self._note = send, note

    def check_open(self) -> None:
        self._check_not_paused()
        if self.pending or not self.is_started:
            raise IllegalMoveError("Waiting for the server.")

    def take(self, mover: Mover, move: Move) -> None:
        at = len(mover.game.moves)
        if isinstance(move, Write):
            self._ask(messages.WriteRequest(at, move.box), Request(at, box=move.box))
        else:
            assert isinstance(move, Roll)  # An Online game has no boosts.
            self._ask(messages.RollRequest(at, move.held), Request(at, move.held))

    def note_hold(self, mover: Mover) -> None:
        self._send(messages.Hold(len(mover.game.moves), mover.held))

    def resign(self, mover: Mover) -> None:
        self._check_not_paused()
        self._ask(messages.Resign(), None)

    def ask_again(self) -> None:
        if self.pending:
            self._send(self.pending)

    def _check_not_paused(self) -> None:
        if self.is_paused:
            raise IllegalMoveError("The game waits until you are both here.")

    def _ask(self, message: Asked, request: Request | None) -> None:
        self._note(request)
        self.pending = message
        self._send(message)
