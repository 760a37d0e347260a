"""Everything that a choice of move may depend on. It leaves out the seed and the other players' cards."""

from msgspec import Struct

from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import Dice


class Boosts(Struct, frozen=True):
    """Which of the two one-time helps a player still has: an extra roll, and a nudge that changes one die."""

    extra_roll: bool = False
    nudge: bool = False

    def __bool__(self) -> bool:
        return self.extra_roll or self.nudge


class Position(Struct, frozen=True):
    card: Card
    dice: Dice
    rolls_left: int
    boosts: Boosts = Boosts()
    is_first_roll: bool = False
    """Whether first-roll points are on offer. It is always false on a card that has none."""
