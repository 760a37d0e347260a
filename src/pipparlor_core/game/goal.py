"""The result that a player is trying for: a target score, or a win."""

from itertools import starmap, zip_longest

from msgspec import Struct

from pipparlor_core.game.card import Card
from pipparlor_core.game.game import Game
from pipparlor_core.game.rivals import Level
from pipparlor_core.game.setup import Computer

EXACT_BOXES = 5
"""The advice takes the goal into account once no card has more boxes open than this."""
COUNTING_BOXES = 3
"""A player is told the points that they need once they have no more boxes open than this."""


class Goal(Struct, frozen=True):
    """What a player is trying to achieve: a score of at least `target`, or else beating the cards in
    `others`.

    A tie for first counts as half a win.
    """

    target: int | None = None
    others: tuple[Card, ...] = ()
    computers: tuple[Computer | None, ...] = ()
    """For each of the other cards, the rival who plays it, or None for a person.

    If this is empty, all are people.
    """
    own_computer: Computer | None = None
    """The rival whose goal this is, or None for a person. A rival plays as usual, whatever the goal."""

    @classmethod
    def in_game(cls, game: Game, best: int | None) -> "Goal | None":
        """Return the goal of the seat to move.

        It is to win, or in a game alone to beat `best`, if there is one.
        """
        players, seats = game.setup.players, [seat for seat in game.seats_in if seat != game.seat]
        if seats:
            computers = tuple(players[seat].computer for seat in seats)
            return cls(
                None, tuple(game.cards[seat] for seat in seats), computers, players[game.seat].computer
            )
        return None if best is None or game.left else cls(best + 1)

    @property
    def seats(self) -> list[tuple[Card, Computer | None]]:
        """Each of the other cards, with the rival who plays it, or with None for a person."""
        return list(zip_longest(self.others, self.computers))

    def is_near_for(self, card: Card) -> bool:
        """Return whether so few boxes are open that advice should play for the win or target, not the
        average.
        """
        return all(each.turns_left <= EXACT_BOXES for each in (card, *self.others))

    def is_exact_for(self, card: Card) -> bool:
        return self.is_near_for(card) and all(starmap(has_exact_spread, self.seats))

    def points_needed(self, card: Card) -> int:
        """Return the points that a card needs to reach the target, or to pass the other cards as they stand
        now.
        """
        target = max(other.total for other in self.others) + 1 if self.target is None else self.target
        return max(0, target - card.total)


def has_exact_spread(card: Card, computer: Computer | None) -> bool:
    """Return whether the probabilities of a card's final scores can be worked out exactly, without
    simulation.

    For an Easy or Normal rival that is possible only in its last turn, because its mistakes depend on every
    number on its card.
    """
    whimsical = computer is not None and computer.level is not Level.HARD
    return card.turns_left <= (1 if whimsical else EXACT_BOXES)
