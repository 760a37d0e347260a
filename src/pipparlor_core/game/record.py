"""Defines the record of a game, which is what is saved to a file and exported: its set-up,
moves and dates.
"""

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
    """A move that the player asked a server to make. It writes a box, or else rolls with these holds."""

    at: int
    held: tuple[int, ...] = ()
    box: Box | None = None


class GivenSalt(Struct, frozen=True):
    """The random text (salt) that a hosted game's guest added to the seed for one roll.

    The host must then make exactly that roll, with these holds.
    """

    at: int
    held: tuple[int, ...]
    salt: str


class Ticket(Struct, frozen=True):
    """The secrets and hashes that let a player rejoin an Online game, and verify at its end that the dice
    were fair.
    """

    server: str
    room: str
    token: str
    nonce: str
    secret_hash: str
    nonce_hashes: tuple[str, ...]
    hosting: bool
    """Whether this player's own copy of the game is the server."""
    sent: tuple[Request, ...] | None = None
    """The moves that were sent to the server and not answered yet. It is None in a game from release 1.0."""
    resigned: bool = False
    move_seconds: float | None = None
    """The time for a move. It is None in a game from release 1.1 or before."""
    hosted: bool = False
    """Whether one of the two players hosts the game."""
    salts: bool = False
    """Whether this player is a hosted game's guest, and so adds random text (a salt) to each roll's seed."""
    given: GivenSalt | None = None
    """The random text (salt) that this player last added to a roll's seed, with that roll's holds."""
    addresses: tuple[str, ...] = ()
    """The address at which this player hosts the game. A game from release 1.2 may have none, or several."""
    is_gone: bool = False
    """Whether the server said that it had no such room, the last time that it was asked."""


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
    """What is needed to rejoin an Online game.

    It is removed once the game has ended and its dice are checked.
    """
    unaided: bool | UnsetType = UNSET
    """Whether the solver has given no advice. It is unset in a record from release 1.1 or before."""
    no_coach: bool | UnsetType = UNSET
    """If true, the solver gives advice in this game only when asked, whatever the settings say."""
    keeps_name: bool | UnsetType = UNSET
    """Whether the name on the card was chosen for this game, so that its code keeps that name."""
    star: Annotated[int, Meta(ge=1, le=3)] | UnsetType = UNSET
    """Which of a rival's three stars the player is trying to win in this game."""
    slip_at: int | UnsetType = UNSET
    """The index of the latest box that the coach called a slip. That move can't be taken back."""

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
        """Whether this game is the Daily that counts: the first attempt, begun on the Daily's own date."""
        return self.setup.traits.once_a_day and not self.setup.practice

    @property
    def own_seats(self) -> list[int]:
        """The seats that were played at this keyboard."""
        if self.seat is not None:
            return [self.seat]
        return [seat for seat, player in enumerate(self.setup.players) if not player.computer]

    @property
    def named_seats(self) -> list[int]:
        """The seats whose results are credited to a named player in the statistics.

        They are the people at a Friends game, or the opponent in an Online game.
        """
        if self.seat is not None:
            return [1 - self.seat]
        return [] if self.setup.traits.one_person else self.own_seats

    @property
    def named_players(self) -> list[Player]:
        return [self.setup.players[seat] for seat in self.named_seats]

    @property
    def turns(self) -> tuple[Move, ...]:
        """The game's moves, leaving out any later corrections of wrongly written boxes."""
        return tuple(move for move in self.moves if not isinstance(move, Fix))

    @property
    def fingerprint(self) -> str:
        """A short hash that identifies this playing of the game, whatever its id and wherever
        it is stored.
        """
        return sha256(json.encode((self.played.timestamp(), self.setup.seed, self.turns))).hexdigest()[:12]

    def own_card(self, game: Game) -> Card:
        """Return the scorecard that counts in the person's own statistics.

        In a Friends game, it is the highest-scoring card among the human players who stayed to the end.
        """
        cards = (game.cards[seat] for seat in self.own_seats if seat not in game.left)
        return max(cards, key=lambda card: card.total, default=Card.of(self.setup.rules))

    def winner(self, game: Game) -> int | None:
        return 1 - self.forfeit.seat if self.forfeit else Scoreboard(game).winner

    def series_after(self, game: Game, before: Series | None) -> Series:
        """Return the score of the series once this finished game is added."""
        series = before or Series((0,) * len(game.cards), 0)
        return series.after(self.winner(game), self.id if self.setup.has_real_dice else None)

    def ends(self, game: Game) -> bool:
        """Return whether the game is completely over.

        An Online game's rolls must also have been verified as fair.
        """
        return self.ticket is None and (game.is_over or self.forfeit is not None)

    def challenge(self) -> "Challenge | None":
        """Return the friend's game that this one is played against, if it is a challenge."""
        if not self.setup.challenge:
            return None
        from pipparlor_core.game.challenge_code import read_code  # The menu opens sooner without it.

        if (sent := read_code(self.setup.challenge)).game.setup.dice_key != self.setup.dice_key:
            raise ParlorError("Its challenge has other dice.")
        return sent

    def replay(self) -> Game:
        """Replay the moves and return the game, or raise ParlorError if a move breaks a rule."""
        game = Game.replay(self.setup, self.moves)
        game.check_held(self.held)
        self.challenge()
        return game


AnyRecord = TypeVar("AnyRecord", bound=Record)
