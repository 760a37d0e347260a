"""All that is fixed before a game's first roll."""

from enum import StrEnum

from msgspec import Struct

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.names import check_distinct, check_seed, clean_name
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import Rules


class Mode(StrEnum):
    SOLO = "solo"
    RIVAL = "rival"
    FRIENDS = "friends"
    DAILY = "daily"
    ONLINE = "online"


SEATS = {Mode.SOLO: (1,), Mode.RIVAL: (2,), Mode.FRIENDS: (2, 3, 4), Mode.DAILY: (1,), Mode.ONLINE: (2,)}
BOOSTED_MODES = (Mode.SOLO, Mode.RIVAL)
HELPED_MODES = (Mode.SOLO, Mode.RIVAL, Mode.FRIENDS)


class Computer(Struct, frozen=True):
    rival: Rival
    level: Level


class Player(Struct, frozen=True, omit_defaults=True):
    name: str
    computer: Computer | None = None

    def __post_init__(self) -> None:
        if clean_name(self.name) != self.name:
            raise ParlorError("A name can't start or end with a space.")


class Setup(Struct, frozen=True):
    mode: Mode
    players: tuple[Player, ...]
    rules: Rules
    seed: str | None
    """None in an Online game, until the server reveals it at the end."""
    boosts: bool = False
    practice: bool = False

    def __post_init__(self) -> None:
        seats = SEATS[self.mode]
        if len(self.players) not in seats:
            allowed = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else seats[0]
            raise ParlorError(f"{self.mode.title()} seats {allowed} players, not {len(self.players)}.")
        if self.boosts and self.mode not in BOOSTED_MODES:
            raise ParlorError(f"{self.mode.title()} has no boosts.")
        if sum(player.computer is not None for player in self.players) != (self.mode is Mode.RIVAL):
            raise ParlorError("The computer takes one seat in a Rival game, and none in any other.")
        check_distinct(self.names)
        if self.seed is not None or self.mode is not Mode.ONLINE:
            check_seed(self.seed or "")

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def computer(self) -> Computer | None:
        return next((player.computer for player in self.players if player.computer), None)

    @property
    def allows_help(self) -> bool:
        """Whether the solver may speak before the review, and a box may be taken back."""
        return self.mode in HELPED_MODES
