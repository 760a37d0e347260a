"""All that is fixed before a game's first roll."""

from hashlib import sha256

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import force_setattr, replace

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.dice import ROLLS_A_TURN
from pipparlor_core.game.identity import Identity
from pipparlor_core.game.modes import MODES, DiceSource, Mode, ModeTraits
from pipparlor_core.game.names import check_distinct, check_name, check_seed
from pipparlor_core.game.position import Boosts
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR, Rules
from pipparlor_core.game.series import Series
from pipparlor_core.game.start import Start
from pipparlor_core.phrase import Phrase

ONLY_BUILT_IN = Phrase("Online games take the built-in cards, and no house card.")


class Computer(Struct, frozen=True):
    rival: Rival
    level: Level

    @property
    def title(self) -> str:
        """The rival and its level in English, as they are stored and typed."""
        return str(self.label)

    @property
    def label(self) -> Phrase:
        return Phrase("{rival} ({level})", rival=self.rival.title(), level=self.level.label)


class Player(Struct, frozen=True, omit_defaults=True):
    name: str
    computer: Computer | None = None
    id: Identity = ""

    def __post_init__(self) -> None:
        check_name(self.name)

    @classmethod
    def of(cls, computer: Computer) -> "Player":
        return cls(computer.rival.title(), computer)


class Setup(Struct, frozen=True):
    mode: Mode
    players: tuple[Player, ...]
    rules: Rules
    seed: str | None
    """The seed of the dice. It is None with real dice, and in an Online game until the server reveals it."""
    boosts: bool = False
    practice: bool = False
    dice_source: DiceSource = DiceSource.SEED
    """Where the dice come from. If a record leaves it out, it is the mode's default."""
    start: Start | None = None
    series: Series | None = None
    """The score of the series before this game. It is None for the first game."""
    scorepad: bool = False
    """With real dice, this says whether only the final dice of each turn are typed."""
    challenge: str | UnsetType = UNSET
    """In a challenge, this is the code of the friend's game."""

    def __post_init__(self) -> None:
        self._check_seats()
        if self.mode is Mode.ONLINE and not self.rules.is_built_in:
            raise ParlorError(ONLY_BUILT_IN)
        if self.traits.once_a_day and self.rules != PARLOR:
            raise ParlorError("The Daily is played on {name}.", name=PARLOR.name)
        if self.boosts and not self.traits.boosts:
            raise ParlorError("{mode} has no boosts.", mode=self.mode.label)
        check_distinct(self.names)
        if self.dice_source is DiceSource.SEED:
            force_setattr(self, "dice_source", self.traits.dice_sources[0])
        self._check_dice_source()
        if self.series and len(self.series.wins) != len(self.players):
            raise ParlorError("A series has a count of wins for each player.")
        if self.start:
            self._check_start(self.start)
        if self.challenge and not self.has_code:
            raise ParlorError("Only a whole game alone, on seeded dice, can be a challenge.")

    def _check_seats(self) -> None:
        traits, rivals = self.traits, [player.computer.rival for player in self.players if player.computer]
        fewest, most = traits.seats[0], max(traits.seats[-1], traits.scorepad_seats * self.scorepad)
        if not fewest <= len(self.players) <= most:
            count = len(self.players)
            if most == fewest:
                raise ParlorError("{mode} can't be played by {count}.", mode=self.mode.label, count=count)
            seats = Phrase(
                "{mode} seats {fewest} to {most} players, not {count}.",
                mode=self.mode.label,
                fewest=fewest,
                most=most,
                count=count,
            )
            if count > most < traits.scorepad_seats:
                seats = Phrase.joined([seats, Phrase("A scorepad seats {most}.", most=traits.scorepad_seats)])
            raise ParlorError(seats)
        if not traits.open_seats and len(rivals) != traits.computers:
            raise ParlorError("The computer takes one seat in a Rival game, and any in Friends alone.")
        if len(rivals) == len(self.players):
            raise ParlorError("At least one seat is a person's.")
        if len(set(rivals)) < len(rivals):
            raise ParlorError("{rival} can sit only once.", rival=max(rivals, key=rivals.count).title())
        if rivals and self.has_real_dice:
            raise ParlorError("A rival can't roll real dice, so it sits only where the game rolls them.")

    def _check_dice_source(self) -> None:
        if self.dice_source not in self.traits.dice_sources:
            raise ParlorError("{mode} can't be played with these dice.", mode=self.mode.label)
        if self.scorepad and not self.has_real_dice:
            raise ParlorError("A scorepad is for real dice.")
        if self.has_real_dice:
            if self.seed is not None or self.boosts or not self.practice:
                raise ParlorError("A game with real dice is practice, with no seed and no boosts.")
        elif self.seed is not None or self.dice_source is DiceSource.SEED:
            check_seed(self.seed or "")

    def _check_start(self, start: Start) -> None:
        if len(start.cards) != len(self.players):
            raise ParlorError("A start has a card for each player.")
        # A card that release 1.2 stored doesn't name its rules.
        if {card.rules for card in start.cards} != {self.rules}:
            cards = tuple(replace(card, rules=self.rules) for card in start.cards)
            force_setattr(self, "start", replace(start, cards=cards))
        if not self.practice:
            raise ParlorError("A game from a position is practice.")
        too_many = any(
            held and not dealt for held, dealt in zip(start.boosts, self.boosts_dealt, strict=True)
        )
        if too_many or (start.rolls_used > ROLLS_A_TURN and not self.boosts_dealt[start.seat]):
            raise ParlorError("The start gives a boost to a player who has none in this game.")

    @property
    def boosts_dealt(self) -> tuple[Boosts, ...]:
        """Which one-time helps, the extra roll and the nudge, each seat starts with. Rivals get none."""
        both = Boosts(self.boosts, self.boosts)
        return tuple(Boosts() if player.computer else both for player in self.players)

    def first_seat_of(self, seat: int) -> int:
        """Return where this seat's player sat in the first game of the series."""
        return (seat + (self.series.games if self.series else 0)) % len(self.players)

    def with_ids(self, ids: dict[int, str]) -> "Setup":
        """Return this set-up with ids for its players. `ids` maps a seat to its id."""
        players = (replace(each, id=ids.get(seat, each.id)) for seat, each in enumerate(self.players))
        return replace(self, players=tuple(players))

    @property
    def has_real_dice(self) -> bool:
        return self.dice_source is DiceSource.TYPED

    @property
    def has_code(self) -> bool:
        """Whether the finished game can be sent to a friend as a code, so that they can play
        the same dice.
        """
        return (
            len(self.players) == 1 and self.seed is not None and self.start is None and self.rules.is_built_in
        )

    @property
    def dice_key(self) -> str:
        """A key that is equal for games with the same seed and rules, so that their scores can be compared.

        It is empty for a game that can't be sent to a friend.
        """
        deal = f"{self.rules} {self.boosts} {self.seed}"
        return sha256(deal.encode()).hexdigest()[:16] if self.has_code else ""

    @property
    def is_challenge(self) -> bool:
        """Whether this game is played on a friend's dice, against their score.

        It is false for a Daily, which counts as a Daily even then.
        """
        return bool(self.challenge) and not self.traits.once_a_day

    @property
    def kind(self) -> Phrase:
        return Phrase("Challenge") if self.is_challenge else self.mode.label

    @property
    def traits(self) -> ModeTraits:
        return MODES[self.mode]

    @property
    def people(self) -> int:
        return sum(player.computer is None for player in self.players)

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def computer(self) -> Computer | None:
        """The opponent in a Rival game, or None in any other mode."""
        computers = (player.computer for player in self.players if player.computer)
        return next(computers, None) if self.traits.computers else None

    @property
    def allows_help(self) -> bool:
        """Whether the player may get advice during the game, and take back a written box."""
        return self.traits.help and not self.challenge
