"""The finished games that a player has yet to see, after their rooms have closed."""

from collections.abc import Iterator

from pipparlor_core.online.server.room import SavedRoom

RESULT_SECONDS = 30 * 86_400


class Results:
    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._kept: dict[str, tuple[float, SavedRoom]] = {}
        """Maps a room's code to the time at which it is dropped, and to the room. The oldest comes first."""

    def all(self) -> list[SavedRoom]:
        return [room for _, room in list(self._kept.values())]

    def keep(self, room: SavedRoom, now: float) -> None:
        self._kept[room.code] = now + RESULT_SECONDS, room

    def take(self, code: str) -> SavedRoom | None:
        return self._kept.pop(code)[1] if code in self._kept else None

    def drop_old(self, now: float) -> Iterator[str]:
        """Drop the results that have expired or exceed the limit, and yield their rooms' codes."""
        while self._kept:
            code, (until, _) = next(iter(self._kept.items()))
            if until > now and len(self._kept) <= self._limit:
                return
            del self._kept[code]
            yield code
