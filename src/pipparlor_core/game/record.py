"""A game as it is stored and passed around."""

from datetime import date, datetime
from typing import Annotated

from msgspec import Meta, Struct

from pipparlor_core.game.card import Card
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Move
from pipparlor_core.game.setup import Setup


class Record(Struct, frozen=True, kw_only=True):
    version: int = 1
    id: Annotated[str, Meta(pattern=r"\A[0-9a-z-]{1,64}\Z")]
    day: date
    """The local date on which the game began."""
    played: Annotated[datetime, Meta(tz=True)]
    """The time of the last move."""
    setup: Setup
    moves: tuple[Move, ...] = ()
    held: tuple[int, ...] = ()
    held_at_write: tuple[int, ...] = ()
    """The holds that Take back restores."""
    hints: Annotated[int, Meta(ge=0)] = 0

    @property
    def own_seats(self) -> list[int]:
        """The seats that were played at this keyboard."""
        return [seat for seat, player in enumerate(self.setup.players) if not player.computer]

    def own_card(self, game: Game) -> Card:
        """The card that counts for the player; among friends, the highest."""
        return max((game.cards[seat] for seat in self.own_seats), key=lambda card: card.total)

    def winner(self, game: Game) -> int | None:
        return game.winner

    def ends(self, game: Game) -> bool:
        """Whether this record's game is finished."""
        return game.is_over

    def replay(self) -> Game:
        """The game so far. Raises ParlorError if the record breaks a rule."""
        game = Game.replay(self.setup, self.moves)
        game.check_held(self.held)
        return game
