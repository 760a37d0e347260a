"""The wins in games that are joined by Play again or Rematch."""

from typing import Annotated

from msgspec import Meta, Struct

_Games = Annotated[int, Meta(ge=0, le=999_999)]


class Series(Struct, frozen=True):
    wins: tuple[_Games, ...]
    """By seat."""
    games: _Games

    def after(self, winner: int | None) -> "Series":
        return Series(tuple(wins + (seat == winner) for seat, wins in enumerate(self.wins)), self.games + 1)

    def of_seats(self, seats: list[int]) -> "Series":
        return Series(tuple(self.wins[seat] for seat in seats), self.games)

    def turned(self) -> "Series":
        """As the next game seats them, with the first seat last."""
        return Series((*self.wins[1:], self.wins[0]), self.games)
