"""Lists the game's modes, such as Solo, Daily and Online, with one table of how they differ."""

from enum import StrEnum
from typing import NamedTuple

from pipparlor_core.phrase import Phrase


class Mode(StrEnum):
    SOLO = "solo"
    RIVAL = "rival"
    FRIENDS = "friends"
    DAILY = "daily"
    ONLINE = "online"

    @property
    def label(self) -> Phrase:
        return _LABELS[self]


_LABELS = {
    Mode.SOLO: Phrase("Solo"),
    Mode.RIVAL: Phrase("Rival"),
    Mode.FRIENDS: Phrase("Friends"),
    Mode.DAILY: Phrase("Daily"),
    Mode.ONLINE: Phrase("Online"),
}


class DiceSource(StrEnum):
    SEED = "seed"
    SERVER = "server"
    """The dice are dealt from a seed that the server reveals at the end."""
    TYPED = "typed"
    """The dice are real, and their faces are typed in."""


class ModeTraits(NamedTuple):
    seats: tuple[int, ...]
    dice_sources: tuple[DiceSource, ...] = (DiceSource.SEED,)
    """The ways in which this mode can get its dice. The first is the default."""
    computers: int = 0
    boosts: bool = False
    help: bool = False
    """Whether the solver may give advice before the review, and a box may be taken back."""
    chases_best: bool = False
    pays_for_best: bool = False
    once_a_day: bool = False
    """Whether only one attempt counts for each date, and adds to the streak."""
    one_person: bool = True
    """Whether the person at the keyboard plays exactly one card, so that the game shows how well they play.
    """
    open_seats: bool = False
    """Whether all but one of the seats may be given to rivals, and a person may leave."""
    scorepad_seats: int = 0
    """The most seats on a scorepad, if that is more than the mode usually has."""


_SEED_OR_TYPED = (DiceSource.SEED, DiceSource.TYPED)
MODES = {
    Mode.SOLO: ModeTraits((1,), _SEED_OR_TYPED, boosts=True, help=True, chases_best=True, pays_for_best=True),
    Mode.RIVAL: ModeTraits((2,), computers=1, boosts=True, help=True),
    Mode.FRIENDS: ModeTraits(
        (2, 3, 4, 5, 6), _SEED_OR_TYPED, help=True, one_person=False, open_seats=True, scorepad_seats=8
    ),
    Mode.DAILY: ModeTraits((1,), chases_best=True, once_a_day=True),
    Mode.ONLINE: ModeTraits((2,), (DiceSource.SERVER,)),
}
