"""The rules engine: an immutable game, made of its set-up and its moves, which refuses illegal moves."""

from collections.abc import Collection, Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from pipparlor_core.errors import IllegalMoveError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import DICE_COUNT, FACES, POSITIONS, ROLLS_A_TURN, Dice, deal
from pipparlor_core.game.entries import corrected, with_entry
from pipparlor_core.game.modes import DiceSource
from pipparlor_core.game.moves import Fix, Leave, Move, Nudge, Points, Roll, Write
from pipparlor_core.game.position import Boosts, Position
from pipparlor_core.game.scoring import extra_bonus, first_roll_points, joker_note, legal_boxes
from pipparlor_core.game.setup import Setup
from pipparlor_core.phrase import Phrase


class Game(Struct, frozen=True):
    """A game as an immutable value. Every move returns a new game or raises IllegalMoveError.

    Seats count from 0, and so do the positions of the dice.

    >>> from pipparlor_core.game.setup import Mode, Player, Rules
    >>> game = Game.start(Setup(Mode.SOLO, (Player("Ann"),), Rules("parlor"), seed="demo")).roll()
    >>> game.rolls_left, game.roll(held=[0, 1]).rolls_left
    (2, 1)
    >>> game.play(Write(Box.CHANCE)).card.total == sum(game.dice)
    True
    """

    setup: Setup
    cards: tuple[Card, ...]
    boosts: tuple[Boosts, ...]
    moves: tuple[Move, ...] = ()
    seat: int = 0
    dice: Dice = ()
    rolls_used: int = 0
    left: tuple[int, ...] = ()
    """The seats of the players who have left the game."""
    extra_fives: tuple[tuple[int, Box], ...] = ()
    """The seat and box of each turn that earned the points for an extra five."""
    undo_index: int | None = None
    """The index of the move that Take back would undo.

    It is set when a person writes a box or leaves, and cleared when a person rolls.
    """
    is_first_roll: bool = False
    """Whether the dice lie as the turn's first roll left them, on a card that pays first-roll points."""

    @classmethod
    def start(cls, setup: Setup) -> "Game":
        if start := setup.start:
            game = cls(setup, start.cards, start.boosts, (), start.seat, start.dice, start.rolls_used)
            return game.as_first_roll() if start.rolls_used == 1 and not start.is_nudged else game
        return cls(setup, (Card.of(setup.rules),) * len(setup.players), setup.boosts_dealt)

    @classmethod
    def replay(cls, setup: Setup, moves: Iterable[Move]) -> "Game":
        game = cls.start(setup)
        for number, move in enumerate(moves, start=1):
            try:
                game = game.play(move)
            except IllegalMoveError as error:
                raise IllegalMoveError(
                    "Move {number} is not allowed. {error}", number=number, error=error
                ) from None
        return game

    def history(self) -> Iterator[tuple["Game", Move]]:
        """Yield each move, together with the game as it stood before that move."""
        game = Game.start(self.setup)
        for move in self.moves:
            yield game.as_first_roll() if isinstance(move, Write) and move.first_roll else game, move
            game = game.play(move)

    @property
    def card(self) -> Card:
        return self.cards[self.seat]

    @property
    def name(self) -> str:
        return self.setup.players[self.seat].name

    @property
    def computer_to_move(self) -> bool:
        return self.setup.players[self.seat].computer is not None and not self.is_over

    @property
    def turn(self) -> int:
        return min(self.setup.rules.turns, self.card.turns_played + 1)

    @property
    def rolls_left(self) -> int:
        return max(0, ROLLS_A_TURN - self.rolls_used)

    @property
    def position(self) -> Position:
        return Position(self.card, self.dice, self.rolls_left, self.boosts[self.seat], self.is_first_roll)

    def position_of(self, seat: int) -> Position:
        """Return a seat's position. A seat that isn't to move has no dice and all its rolls."""
        return (
            self.position
            if seat == self.seat
            else Position(self.cards[seat], (), ROLLS_A_TURN, self.boosts[seat])
        )

    @property
    def is_over(self) -> bool:
        if not self.left:
            return self.cards[-1].is_full
        return self.is_abandoned or self.cards[self.seats_in[-1]].is_full

    @property
    def seats_in(self) -> list[int]:
        """The seats of the players who have not left."""
        return [seat for seat in range(len(self.cards)) if seat not in self.left]

    @property
    def is_abandoned(self) -> bool:
        return len(self.left) == self.setup.people

    @property
    def legal_boxes(self) -> dict[Box, int]:
        return legal_boxes(self.card, self.dice, self.is_first_roll) if self.dice else {}

    @property
    def first_roll_points(self) -> dict[Box, int]:
        """The extra points that each box pays now, on scorecards that reward scoring on a turn's first roll.

        When the game only keeps score for real dice, it doesn't know which roll it is, so it always offers
        them.
        """
        may_be_first = self.is_first_roll or (self.setup.scorepad and self.dice)
        return first_roll_points(self.card, self.dice) if may_be_first else {}

    def as_first_roll(self) -> "Game":
        """Return this game as if its dice came from the turn's first roll, which pays more on some
        scorecards.
        """
        return replace(self, is_first_roll=self.setup.rules.pays_first_roll)

    @property
    def richest_box(self) -> Box:
        """The box that pays the most points now; the first on the card among equals."""
        self.check_rolled()
        boxes = self.legal_boxes
        return max(boxes, key=boxes.__getitem__)

    @property
    def joker_note(self) -> Phrase | None:
        return joker_note(self.card, self.dice)

    def roll(self, held: Collection[int] = (), *, extra: bool = False, salt: str = "") -> "Game":
        positions = tuple(sorted(held))
        self.check_roll(positions, extra)
        return self._after_roll(Roll(self._deal(positions, salt), positions, extra, salt))

    def typed_roll(self, held: Collection[int], faces: Dice) -> "Game":
        """Return the game after a roll of real dice. `faces` has the faces of the dice that were not held."""
        positions = tuple(sorted(held))
        self.check_roll(positions, extra=False)
        if len(faces) != (loose := DICE_COUNT - len(positions)):
            raise IllegalMoveError(
                Phrase.plural(
                    "{count} die was rolled, not {typed}.",
                    "{count} dice were rolled, not {typed}.",
                    loose,
                    typed=len(faces),
                )
            )
        fallen = iter(faces)
        return self.play(
            Roll(tuple(self.dice[p] if p in positions else next(fallen) for p in POSITIONS), positions)
        )

    def play(self, move: Move) -> "Game":
        match move:
            case Roll():
                self.check_roll(move.held, move.extra)
                self._check_dice(move)
                return self._after_roll(move)
            case Nudge():
                return self._nudge(move)
            case Write():
                return self._write(move)
            case Points():
                self._check_in_play()
                if not self.setup.scorepad:
                    raise IllegalMoveError("Only a scorepad takes a turn by its points.")
                return self._after_turn(move, with_entry(self.card, move))
            case Fix():
                return self._fix(move)
            case Leave():
                return self._leave(move)

    @property
    def take_back_point(self) -> int | None:
        """The index of the move that Take back would undo, or None.

        With real dice it is always the last move.
        """
        if self.setup.has_real_dice and self.moves and not self.is_over:
            return len(self.moves) - 1
        return self.undo_index if self.setup.allows_help and not self.is_over else None

    def take_back(self) -> "Game":
        if self.is_over:
            raise IllegalMoveError("A finished game stays finished.")
        if not self.setup.allows_help:
            raise IllegalMoveError("This game has no take back.")
        if self.take_back_point is None:
            raise IllegalMoveError("Nothing to take back: a box can be taken back until the next roll.")
        return Game.replay(self.setup, self.moves[: self.take_back_point])

    def check_rolled(self) -> None:
        self._check_in_play()
        if not self.dice:
            raise IllegalMoveError("Roll the dice first.")

    def check_roll(self, held: tuple[int, ...], extra: bool) -> None:
        self._check_in_play()
        if extra:
            self._check_boost(self.boosts[self.seat].extra_roll, Phrase("The Extra roll is already spent."))
            if self.rolls_left:
                raise IllegalMoveError("The Extra roll is for when the turn's three rolls are used.")
        elif not self.rolls_left:
            raise IllegalMoveError("No rolls left: write a box.")
        self.check_held(held)
        if len(held) == DICE_COUNT:
            raise IllegalMoveError("All five dice are held: let one go, or write a box.")

    def check_held(self, held: tuple[int, ...]) -> None:
        if held:
            self.check_rolled()
        if list(held) != [position for position in POSITIONS if position in held]:
            raise IllegalMoveError("Held dice are named once each, in order, out of the five.")

    def check_hold(self) -> None:
        self.check_rolled()
        if not self.rolls_left and not self.boosts[self.seat].extra_roll:
            raise IllegalMoveError("No rolls left, so holding changes nothing: write a box.")

    def check_nudge(self) -> None:
        self._check_boost(self.boosts[self.seat].nudge, Phrase("The Lucky nudge is already spent."))
        self.check_rolled()

    def check_write(self, box: Box) -> int:
        """Return what a box pays now, or raise IllegalMoveError if it may not be written."""
        self.check_rolled()
        self.card.check_open(box)
        points = self.legal_boxes.get(box)
        if points is None:
            raise IllegalMoveError("Not {box}. {why}", box=self.setup.rules.label(box), why=self.joker_note)
        return points

    def check_correctable(self) -> None:
        if not self.setup.has_real_dice:
            raise IllegalMoveError("Only a game with real dice can be corrected.")

    def _check_in_play(self) -> None:
        if self.is_over:
            raise IllegalMoveError("The game is over.")

    def _check_boost(self, in_hand: bool, spent: Phrase) -> None:
        if not self.setup.boosts:
            raise IllegalMoveError("This game has no boosts.")
        if not in_hand:
            raise IllegalMoveError(spent)

    def _check_dice(self, move: Roll) -> None:
        if move.salt and self.setup.dice_source is not DiceSource.SERVER:
            raise IllegalMoveError("Only an Online game's rolls are salted.")
        if self.setup.seed is not None:
            if move.dice != self._deal(move.held, move.salt):
                raise IllegalMoveError("The dice disagree with the game's seed.")
        elif len(move.dice) != DICE_COUNT or any(face not in FACES for face in move.dice):
            raise IllegalMoveError("A roll is five dice, each from 1 to 6.")
        elif move.held_faces != tuple(self.dice[position] for position in move.held):
            raise IllegalMoveError("A held die has changed.")

    def _deal(self, held: tuple[int, ...], salt: str) -> Dice:
        if self.setup.seed is None:
            raise IllegalMoveError("This game has no seed to roll from: its dice are given to it.")
        seed = f"{self.setup.seed}:{salt}" if salt else self.setup.seed
        return deal(seed, self.seat + 1, self.turn, self.rolls_used + 1, self.dice, held)

    def _after_roll(self, move: Roll) -> "Game":
        boosts = self._spend("extra_roll") if move.extra else self.boosts
        moves = (*self.moves, move)
        used = ROLLS_A_TURN if self.setup.scorepad else self.rolls_used + 1
        undo = self.undo_index if self.setup.players[self.seat].computer else None
        is_first = used == 1 and self.setup.rules.pays_first_roll
        return replace(
            self,
            moves=moves,
            dice=move.dice,
            rolls_used=used,
            boosts=boosts,
            undo_index=undo,
            is_first_roll=is_first,
        )

    def _write(self, move: Write) -> "Game":
        points = self.check_write(move.box)
        if move.first_roll:
            if not self.setup.scorepad:
                raise IllegalMoveError("Only a scorepad needs to be told which roll it was.")
            if move.box not in self.first_roll_points:
                raise IllegalMoveError(
                    "These dice earn no first-roll points in {box}.", box=self.setup.rules.label(move.box)
                )
            points = self.as_first_roll().legal_boxes[move.box]
        return self._after_turn(
            move, self.card.write(move.box, points, extra_bonus(self.card, self.dice, move.box))
        )

    def _nudge(self, move: Nudge) -> "Game":
        self.check_nudge()
        if move.die not in POSITIONS or move.face not in FACES:
            raise IllegalMoveError("A nudge turns one of the five dice to a face from 1 to 6.")
        if self.dice[move.die] == move.face:
            raise IllegalMoveError("That die already shows {face}.", face=move.face)
        dice = (*self.dice[: move.die], move.face, *self.dice[move.die + 1 :])
        return replace(
            self, moves=(*self.moves, move), dice=dice, boosts=self._spend("nudge"), is_first_roll=False
        )

    def _after_turn(self, move: Write | Points, card: Card) -> "Game":
        earned = ((self.seat, move.box),) if card.extra_points > self.card.extra_points else ()
        return replace(
            self,
            cards=self._with_card(self.seat, card),
            moves=(*self.moves, move),
            seat=self._next_seat(),
            dice=(),
            rolls_used=0,
            is_first_roll=False,
            extra_fives=self.extra_fives + earned,
            undo_index=self.undo_index if self.setup.players[self.seat].computer else len(self.moves),
        )

    def _fix(self, move: Fix) -> "Game":
        self.check_correctable()
        seat, cell = self._checked_seat(move.seat), (move.seat, move.box)
        card = corrected(self.cards[seat], move.box, cell in self.extra_fives, move.entry)
        extras = (
            *(each for each in self.extra_fives if each != cell),
            *[(seat, move.entry.box)] * move.entry.extra,
        )
        return replace(self, cards=self._with_card(seat, card), moves=(*self.moves, move), extra_fives=extras)

    def _leave(self, move: Leave) -> "Game":
        self._check_in_play()
        player = self.setup.players[self._checked_seat(move.seat)]
        if not self.setup.traits.open_seats:
            raise IllegalMoveError("Only in Friends can someone leave. This game is saved when you quit.")
        if player.computer:
            raise IllegalMoveError("{name} is a rival, and stays.", name=player.name)
        if move.seat in self.left:
            raise IllegalMoveError("{name} has left.", name=player.name)
        game = replace(
            self, moves=(*self.moves, move), left=(*self.left, move.seat), undo_index=len(self.moves)
        )
        return (
            replace(game, seat=game._next_seat(), dice=(), rolls_used=0, is_first_roll=False)
            if move.seat == self.seat
            else game
        )

    def _checked_seat(self, seat: int) -> int:
        if seat not in range(len(self.cards)):
            raise IllegalMoveError("There is no such seat.")
        return seat

    def _next_seat(self) -> int:
        seats = self.seats_in or [0]
        return next((seat for seat in seats if seat > self.seat), seats[0])

    def _with_card(self, seat: int, card: Card) -> tuple[Card, ...]:
        return (*self.cards[:seat], card, *self.cards[seat + 1 :])

    def _spend(self, boost: str) -> tuple[Boosts, ...]:
        left = replace(self.boosts[self.seat], **{boost: False})
        return (*self.boosts[: self.seat], left, *self.boosts[self.seat + 1 :])
