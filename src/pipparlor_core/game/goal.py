"""What a player is playing for."""

from itertools import starmap, zip_longest

from msgspec import Struct

from pipparlor_core.game.card import Card
from pipparlor_core.game.game import Game
from pipparlor_core.game.rivals import Level
from pipparlor_core.game.setup import Computer

EXACT_BOXES = 5
"""A card is played for the goal once no card has more boxes open than this."""
COUNTING_BOXES = 3
"""With no more open than this, a player is told the points that they need."""


class Goal(Struct, frozen=True):
    """To end on `target` or more, or else to beat the `others`, with a tie for first counting half."""

    target: int | None = None
    others: tuple[Card, ...] = ()
    computers: tuple[Computer | None, ...] = ()
    """The rival who plays each of the others, or None for a person. Left out, all are people."""
    own_computer: Computer | None = None
    """The rival whose goal this is. It plays on as ever, blind to the goal."""

    @classmethod
    def in_game(cls, game: Game, best: int | None) -> "Goal | None":
        """That of the seat to move: to win, or alone, to beat the best if there is one."""
        players, seats = game.setup.players, [seat for seat in game.seats_in if seat != game.seat]
        if seats:
            computers = tuple(players[seat].computer for seat in seats)
            return cls(
                None, tuple(game.cards[seat] for seat in seats), computers, players[game.seat].computer
            )
        return None if best is None or game.left else cls(best + 1)

    @property
    def seats(self) -> list[tuple[Card, Computer | None]]:
        """The other cards, each with its rival."""
        return list(zip_longest(self.others, self.computers))

    def is_near_for(self, card: Card) -> bool:
        """Whether the last turns have come, when the goal has a say in the advice."""
        return all(each.turns_left <= EXACT_BOXES for each in (card, *self.others))

    def is_exact_for(self, card: Card) -> bool:
        return self.is_near_for(card) and all(starmap(has_exact_spread, self.seats))

    def points_needed(self, card: Card) -> int:
        """To reach the target, or to pass the other cards as they stand."""
        target = max(other.total for other in self.others) + 1 if self.target is None else self.target
        return max(0, target - card.total)


def has_exact_spread(card: Card, computer: Computer | None) -> bool:
    """Below Hard, a rival's whims hang on every number on its card, and there are too many cards to try."""
    whimsical = computer is not None and computer.level is not Level.HARD
    return card.turns_left <= (1 if whimsical else EXACT_BOXES)
