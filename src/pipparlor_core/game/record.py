"""A game as it is stored and passed around."""

from datetime import date, datetime
from hashlib import sha256
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType, json

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.game import Game
from pipparlor_core.game.modes import DiceSource
from pipparlor_core.game.moves import Fix, Move
from pipparlor_core.game.scoreboard import Scoreboard
from pipparlor_core.game.series import GameId, Series
from pipparlor_core.game.setup import Player, Setup

if TYPE_CHECKING:
    from pipparlor_core.game.challenge import Challenge

Seat = Literal[0, 1]


class Forfeit(Struct, frozen=True):
    seat: Seat
    reason: Literal["resigned", "timed out"]


class Request(Struct, frozen=True, omit_defaults=True):
    """A move that was sent to a server: a box, or else a roll with these holds."""

    at: int
    held: tuple[int, ...] = ()
    box: Box | None = None


class GivenSalt(Struct, frozen=True):
    """It binds the host: the move at this place is a roll, with these holds and this salt."""

    at: int
    held: tuple[int, ...]
    salt: str


class Ticket(Struct, frozen=True):
    """What it takes to rejoin an Online game, and to check its dice at the end."""

    server: str
    room: str
    token: str
    nonce: str
    secret_hash: str
    nonce_hashes: tuple[str, ...]
    hosting: bool
    """Whether this player's own copy of the game is the server."""
    sent: tuple[Request, ...] | None = None
    """What was asked for and is not yet answered. None in a game from release 1.0, which kept no note."""
    resigned: bool = False
    move_seconds: float | None = None
    """None in a game from release 1.1 or before."""
    hosted: bool = False
    """Whether either player's copy is the server."""
    salts: bool = False
    """Whether this player is a host's guest, and so salts each roll."""
    given: GivenSalt | None = None
    """The latest."""
    addresses: tuple[str, ...] = ()
    """The one at which it listens, if it is hosting. A game from release 1.2 has none, or several."""
    is_gone: bool = False
    """The server was last found to have no such room."""


class Record(Struct, frozen=True, kw_only=True):
    id: GameId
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
    seat: Seat | None = None
    """The player's own seat in an Online game."""
    forfeit: Forfeit | None = None
    ticket: Ticket | None = None
    """Present until an Online game has ended and its dice have been checked."""
    unaided: bool | UnsetType = UNSET
    """Whether the solver has not spoken. A record from release 1.1 or before doesn't say."""
    no_coach: bool | UnsetType = UNSET
    """The solver speaks only when asked, whatever the settings."""
    keeps_name: bool | UnsetType = UNSET
    """The name on the card was chosen for this game, so its code has that name and not the person's."""
    star: Annotated[int, Meta(ge=1, le=3)] | UnsetType = UNSET
    """Which of its rival's stars it is played for."""
    slip_at: int | UnsetType = UNSET
    """The index of the latest box that the coach has called a slip, which can't be taken back."""

    def __post_init__(self) -> None:
        online = self.setup.dice_source is DiceSource.SERVER
        if online != (self.seat is not None) or (self.forfeit and not online):
            raise ParlorError("Online games, and no others, have a seat and may have a forfeit.")
        if (self.ticket is not None) != (online and self.setup.seed is None):
            raise ParlorError("An Online game has a ticket until it has a seed, and no other game has one.")

    @property
    def is_unaided(self) -> bool:
        return not self.setup.allows_help or bool(self.unaided and not self.hints)

    @property
    def is_counted_daily(self) -> bool:
        """Whether it is the first attempt at a Daily, begun on that Daily's own date."""
        return self.setup.traits.once_a_day and not self.setup.practice

    @property
    def own_seats(self) -> list[int]:
        """The seats that were played at this keyboard."""
        if self.seat is not None:
            return [self.seat]
        return [seat for seat, player in enumerate(self.setup.players) if not player.computer]

    @property
    def named_seats(self) -> list[int]:
        """Those that go into somebody's record by who sat there: among friends, or across a server."""
        if self.seat is not None:
            return [1 - self.seat]
        return [] if self.setup.traits.one_person else self.own_seats

    @property
    def named_players(self) -> list[Player]:
        return [self.setup.players[seat] for seat in self.named_seats]

    @property
    def turns(self) -> tuple[Move, ...]:
        """The moves without the corrections."""
        return tuple(move for move in self.moves if not isinstance(move, Fix))

    @property
    def fingerprint(self) -> str:
        """Tells one playing of a game from any other, whatever its id and wherever it is stored."""
        return sha256(json.encode((self.played.timestamp(), self.setup.seed, self.turns))).hexdigest()[:12]

    def own_card(self, game: Game) -> Card:
        """The card that counts for the player; among friends, the highest of a person who stayed."""
        cards = (game.cards[seat] for seat in self.own_seats if seat not in game.left)
        return max(cards, key=lambda card: card.total, default=Card.of(self.setup.rules))

    def winner(self, game: Game) -> int | None:
        return 1 - self.forfeit.seat if self.forfeit else Scoreboard(game).winner

    def series_after(self, game: Game, before: Series | None) -> Series:
        """With this finished game counted."""
        series = before or Series((0,) * len(game.cards), 0)
        return series.after(self.winner(game), self.id if self.setup.has_real_dice else None)

    def ends(self, game: Game) -> bool:
        """Whether this record's game is finished."""
        return self.ticket is None and (game.is_over or self.forfeit is not None)

    def challenge(self) -> "Challenge | None":
        """The game that this one is played beside."""
        if not self.setup.challenge:
            return None
        from pipparlor_core.game.challenge_code import read_code  # the menu opens sooner without it

        if (sent := read_code(self.setup.challenge)).game.setup.dice_key != self.setup.dice_key:
            raise ParlorError("Its challenge has other dice.")
        return sent

    def replay(self) -> Game:
        """The game so far. Raises ParlorError if the record breaks a rule."""
        game = Game.replay(self.setup, self.moves)
        game.check_held(self.held)
        self.challenge()
        return game


AnyRecord = TypeVar("AnyRecord", bound=Record)
