"""All that is fixed before a game's first roll."""

from msgspec import Struct

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.modes import MODES, DiceSource, ModeTraits
from pipparlor_core.game.modes import Mode as Mode
from pipparlor_core.game.names import check_distinct, check_seed, clean_name
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import Rules

# Release 1.0 had these in place of the table.
SEATS = {mode: traits.seats for mode, traits in MODES.items()}
BOOSTED_MODES = tuple(mode for mode, traits in MODES.items() if traits.boosts)
HELPED_MODES = tuple(mode for mode, traits in MODES.items() if traits.help)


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
        seats = self.traits.seats
        if len(self.players) not in seats:
            allowed = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else seats[0]
            raise ParlorError(f"{self.mode.title()} seats {allowed} players, not {len(self.players)}.")
        if self.boosts and not self.traits.boosts:
            raise ParlorError(f"{self.mode.title()} has no boosts.")
        if sum(player.computer is not None for player in self.players) != self.traits.computers:
            raise ParlorError("The computer takes one seat in a Rival game, and none in any other.")
        check_distinct(self.names)
        if self.seed is not None or DiceSource.SERVER not in self.traits.dice_sources:
            check_seed(self.seed or "")

    @property
    def traits(self) -> ModeTraits:
        return MODES[self.mode]

    @property
    def people(self) -> int:
        return len(self.players) - self.traits.computers

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def computer(self) -> Computer | None:
        return next((player.computer for player in self.players if player.computer), None)

    @property
    def allows_help(self) -> bool:
        """Whether the solver may speak before the review, and a box may be taken back."""
        return self.traits.help
