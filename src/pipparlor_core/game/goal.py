"""What a player is playing for."""

from msgspec import Struct

from pipparlor_core.game.card import Card
from pipparlor_core.game.game import TURNS, Game

EXACT_BOXES = 5
"""A chance is exact when no card has more boxes open than this."""


class Goal(Struct, frozen=True):
    """To end on `target` or more, or else to beat the `others`, with a tie for first counting half."""

    target: int | None = None
    others: tuple[Card, ...] = ()

    @classmethod
    def in_game(cls, game: Game, best: int | None) -> "Goal | None":
        """That of the seat to move: to win, or alone, to beat the best if there is one."""
        if others := game.cards[: game.seat] + game.cards[game.seat + 1 :]:
            return cls(others=others)
        return None if best is None else cls(best + 1)

    def is_exact_for(self, card: Card) -> bool:
        return all(TURNS - each.turns_played <= EXACT_BOXES for each in (card, *self.others))

    def points_needed(self, card: Card) -> int:
        """To reach the target, or to pass the other cards as they stand."""
        target = max(other.total for other in self.others) + 1 if self.target is None else self.target
        return max(0, target - card.total)
