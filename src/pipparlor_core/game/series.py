"""The wins in games that are joined by Play again or Rematch."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

GameId = Annotated[str, Meta(pattern=r"\A[0-9a-z-]{1,64}\Z")]
"""Safe as a file's name."""
_Games = Annotated[int, Meta(ge=0, le=999_999)]


class Series(Struct, frozen=True, omit_defaults=True):
    wins: tuple[_Games, ...]
    """By seat."""
    games: _Games
    last: GameId | None = None
    """The latest of them, if it had real dice: a correction can still change who won it."""

    def after(self, winner: int | None, game_id: str | None) -> "Series":
        wins = tuple(wins + (seat == winner) for seat, wins in enumerate(self.wins))
        return Series(wins, self.games + 1, game_id)

    def of_seats(self, seats: list[int]) -> "Series":
        return replace(self, wins=tuple(self.wins[seat] for seat in seats))

    def turned(self) -> "Series":
        """As the next game seats them, with the first seat last."""
        return replace(self, wins=(*self.wins[1:], self.wins[0]))
