"""A position from which a game begins, in place of empty cards."""

from msgspec import Struct

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import DICE_COUNT, FACES, ROLLS_A_TURN, Dice
from pipparlor_core.game.position import Boosts


class Start(Struct, frozen=True):
    """The cards and dice with which a game begins. Only a position that real play can reach is accepted."""

    cards: tuple[Card, ...]
    boosts: tuple[Boosts, ...]
    """What each seat has in hand."""
    dice: Dice = ()
    rolls_used: int = 0
    is_nudged: bool = False
    """Whether a nudge has forfeited the points of this turn's first roll."""

    def __post_init__(self) -> None:
        if not self.cards or len(self.boosts) != len(self.cards):
            raise ParlorError("A start has a card and its boosts for each seat.")
        for card in self.cards:
            card.check_possible()
        turns = [card.turns_played for card in self.cards]
        if turns != sorted(turns, reverse=True) or turns[0] - turns[-1] > 1:
            raise ParlorError("The cards are out of turn: each seat writes one box, in order.")
        if self.cards[-1].is_full:
            raise ParlorError("All the boxes are filled, so there is no move left.")
        if self.dice and (len(self.dice) != DICE_COUNT or any(face not in FACES for face in self.dice)):
            raise ParlorError("A roll is five dice, each from 1 to 6.")
        most = ROLLS_A_TURN if self.boosts[self.seat].extra_roll else ROLLS_A_TURN + 1
        if self.rolls_used not in (range(1, most + 1) if self.dice else (0,)):
            raise ParlorError("The rolls used don't fit the dice and the boosts in hand.")

    @property
    def seat(self) -> int:
        """The seat to move, which is the first of those with the fewest boxes filled."""
        return min(range(len(self.cards)), key=lambda seat: self.cards[seat].turns_played)
