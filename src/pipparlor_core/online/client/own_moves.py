"""Checks that a server makes only the moves that this player asked for, or that a time-out allows."""

from math import inf

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Move, Roll, Write
from pipparlor_core.game.record import Record, Request
from pipparlor_core.online.messages import TIMEOUTS_TO_LOSE

STALL_SECONDS = 10
"""The most seconds that a message can spend on its way before missed pings end the connection."""
_DRIFT = 0.98


class OwnMoves:
    def __init__(self, now: float, *, from_the_start: bool) -> None:
        self._asked_at = self._caused_at = now
        """The times at which the latest request, and the latest answered request, were sent.

        The server started timing the current move after the second of these.
        """
        self._earliest = -inf
        """The earliest time at which the server may fairly make a move for this player."""
        self._rolled_for_me = False
        """Whether the server has just rolled for this player after a time-out, in which case it writes a box
        next.
        """
        self._timeouts = 0 if from_the_start else TIMEOUTS_TO_LOSE - 1

    def note_request(self, now: float) -> None:
        self._asked_at = now

    def forget_clock(self) -> None:
        """Stop checking that the next time-out isn't too early, since a restarted server's clock begins
        afresh.
        """
        self._earliest = -inf

    def note_clock(self, seconds: float, quiet_at: float) -> None:
        """Record how many seconds the server has allowed for a move, to catch a server that times out too
        early.

        The server's message arrived at some moment after `quiet_at`.
        """
        if not self._rolled_for_me:
            self._earliest = max(
                self._earliest, max(self._caused_at, quiet_at - STALL_SECONDS) + _DRIFT * seconds
            )

    def check(self, record: Record, game: Game, move: Move, now: float) -> None:
        """Raise an error if the server made a move for this player that it shouldn't have.

        `game` is the game before the move.
        """
        assert record.ticket
        if game.seat != record.seat or record.ticket.sent is None:
            return
        held, box = move.held if isinstance(move, Roll) else (), move.box if isinstance(move, Write) else None
        if Request(len(game.moves), held, box) in record.ticket.sent:
            self._caused_at, self._rolled_for_me = self._asked_at, False
            self._timeouts = 0 if box else self._timeouts
            return
        if game.dice and box is not game.richest_box:
            raise ParlorError("It made a move for you that you did not ask for.")
        if now < self._earliest:
            raise ParlorError("It moved for you before your time had run out.")
        self._rolled_for_me = box is None
        if box is not None:
            self._timeouts += 1

    def check_forfeit(self, record: Record, reason: str) -> None:
        assert record.ticket
        true = record.ticket.resigned if reason == "resigned" else self._timeouts >= TIMEOUTS_TO_LOSE
        if not true and record.ticket.sent is not None:
            raise ParlorError("It says that you gave up the game, and you did not.")
