"""The moves that make up a game. Dice positions count from 0."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.dice import Dice


class _Move(Struct, frozen=True, tag_field="move", omit_defaults=True, gc=False):
    pass


class Roll(_Move, frozen=True, tag="roll"):
    dice: Dice
    held: tuple[int, ...] = ()
    extra: bool = False
    salt: Annotated[str, Meta(pattern=r"\A([0-9a-f]{32})?\Z")] = ""
    """The random text that the guest added to the seed for this roll, in a game that one player hosts.

    It is given once the holds are fixed, so that the host can't know the roll in advance.
    """

    @property
    def held_faces(self) -> Dice:
        return tuple(self.dice[position] for position in self.held)

    @property
    def fallen_faces(self) -> Dice:
        return tuple(face for position, face in enumerate(self.dice) if position not in self.held)


class Nudge(_Move, frozen=True, tag="nudge"):
    die: int
    face: int


class Write(_Move, frozen=True, tag="write"):
    box: Box
    first_roll: bool = False
    """On a scorepad, the player's word that the typed dice were the turn's first roll."""


class Points(_Move, frozen=True, tag="points"):
    """A move that writes points in a box directly, for when the game only keeps score for real dice."""

    box: Box
    points: int
    extra: bool = False
    """Whether the turn also earned the points for an extra five."""


class Fix(_Move, frozen=True, tag="fix"):
    """Corrects a box that was written with real dice. It uses no turn, and may come after the game's end."""

    seat: int
    box: Box
    entry: Points
    """What should have been written. It may be for the same box, or for one that is open."""
    at: Annotated[datetime, Meta(tz=True)] | None = None
    """When the correction was made. It is None in a record before version 4."""


class Leave(_Move, frozen=True, tag="leave"):
    seat: int


Move = Roll | Nudge | Write | Points | Fix | Leave


def held_after(move: Move, held: tuple[int, ...]) -> tuple[int, ...]:
    return move.held if isinstance(move, Roll) else () if isinstance(move, Write | Points) else held
