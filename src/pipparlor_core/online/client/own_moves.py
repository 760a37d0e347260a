"""Checks that a server plays this seat only as asked, or as a time-out allows. Times are passed in."""

from math import inf

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Move, Roll, Write
from pipparlor_core.game.record import Record, Request
from pipparlor_core.online.messages import TIMEOUTS_TO_LOSE

STALL_SECONDS = 10
"""A message can't have been longer on its way than this, or the pings would have ended the connection."""
_DRIFT = 0.98


class OwnMoves:
    def __init__(self, now: float, *, from_the_start: bool) -> None:
        self._asked_at = self._caused_at = now
        """When the last request left, and the last that was answered: the server's clock started after it."""
        self._earliest = -inf
        """No time-out can come before this."""
        self._rolled_for_me = False
        """A time-out's roll is followed at once by its box."""
        self._timeouts = 0 if from_the_start else TIMEOUTS_TO_LOSE - 1

    def note_request(self, now: float) -> None:
        self._asked_at = now

    def forget_clock(self) -> None:
        """For a server that has come back with another."""
        self._earliest = -inf

    def note_clock(self, seconds: float, quiet_at: float) -> None:
        """The server gave so many seconds, in a message that had not yet come at `quiet_at`."""
        if not self._rolled_for_me:
            self._earliest = max(
                self._earliest, max(self._caused_at, quiet_at - STALL_SECONDS) + _DRIFT * seconds
            )

    def check(self, record: Record, game: Game, move: Move, now: float) -> None:
        """`game` is as it stands before the move."""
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
        self._timeouts += box is not None

    def check_forfeit(self, record: Record, reason: str) -> None:
        assert record.ticket
        true = record.ticket.resigned if reason == "resigned" else self._timeouts >= TIMEOUTS_TO_LOSE
        if not true and record.ticket.sent is not None:
            raise ParlorError("It says that you gave up the game, and you did not.")
