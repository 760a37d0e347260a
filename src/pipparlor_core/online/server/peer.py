"""One client's connection, as the lobby sees it."""

from typing import NamedTuple, Protocol

from pipparlor_core.game.record import Seat
from pipparlor_core.online.server.room import Room


class Limits(NamedTuple):
    rooms: int = 4000
    slow_rooms: int = 1000
    """The most rooms that may have a long time per move, so that the rest stay free for quick games."""
    results: int = 2000
    """How many finished games are kept for a player who hasn't seen the result. They don't count as rooms."""
    connections: int = 4000
    rejoining: int = 400
    """How many connections are allowed beyond the limit, only for taking a seat again."""
    messages_a_second: int = 40
    burst: int = 200
    greeting_seconds: int = 10


class Wire(Protocol):
    """The connection to one client. Neither of its methods may block."""

    def send(self, text: str) -> None: ...

    def close(self) -> None: ...


class Peer:
    def __init__(self, wire: Wire, limits: Limits, now: float) -> None:
        self.wire = wire
        self.place: tuple[Room, Seat] | None = None
        self.greet_by = now + limits.greeting_seconds
        self._limits = limits
        self._allowance, self._counted_at = float(limits.burst), now

    def may_speak(self, now: float) -> bool:
        earned = (now - self._counted_at) * self._limits.messages_a_second
        self._allowance, self._counted_at = min(self._limits.burst, self._allowance + earned) - 1, now
        return self._allowance >= 0
