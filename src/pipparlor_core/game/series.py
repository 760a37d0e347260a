"""Keeps the running count of wins over a series of rematches between the same players."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

GameId = Annotated[str, Meta(pattern=r"\A[0-9a-z-]{1,64}\Z")]
"""A game's id. Its characters are safe in the name of a file."""
_Games = Annotated[int, Meta(ge=0, le=999_999)]


class Series(Struct, frozen=True, omit_defaults=True):
    wins: tuple[_Games, ...]
    """The number of games that each seat has won."""
    games: _Games
    last: GameId | None = None
    """The id of the latest game, if it had real dice. A correction can still change who won that game."""

    def after(self, winner: int | None, game_id: str | None) -> "Series":
        wins = tuple(wins + (1 if seat == winner else 0) for seat, wins in enumerate(self.wins))
        return Series(wins, self.games + 1, game_id)

    def of_seats(self, seats: list[int]) -> "Series":
        return replace(self, wins=tuple(self.wins[seat] for seat in seats))

    def turned(self) -> "Series":
        """Return the series with its players in the next game's order, in which the first
        player moves last.
        """
        return replace(self, wins=(*self.wins[1:], self.wins[0]))
