"""Packs a finished one-player game into one number: its set-up, and then each choice that was made.
docs/challenges.md describes the format.

It is released, so nothing here may change its meaning.
"""

import re
from collections.abc import Callable
from math import prod
from typing import NamedTuple

from msgspec.structs import replace

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import DICE_COUNT, FACES, POSITIONS
from pipparlor_core.game.game import Game
from pipparlor_core.game.identity import ID_DIGITS
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.moves import Move, Nudge, Roll, Write
from pipparlor_core.game.names import SEED_LETTERS, apart_from, clean_name
from pipparlor_core.game.rules import BUILT_IN, Rules
from pipparlor_core.game.scoreboard import Scoreboard, SentCard
from pipparlor_core.game.setup import Player, Setup

_CARDS = 8
"""A code has room for this many built-in cards. Version 1 had room for two."""
_WIDTHS = (0x80, 0x1000, 0x20000, 0x110000)
_LENGTHS = 256
_DRAWN_SEED = re.compile(rf"[{SEED_LETTERS}]{{4}}-[{SEED_LETTERS}]{{4}}")
_PRINTABLE = "".join(map(chr, range(0x20, 0x7F)))
_IDS = 16**ID_DIGITS
_HOLDS = [tuple(die for die in POSITIONS if mask >> die & 1) for mask in range(2**DICE_COUNT - 1)]
Digit = tuple[int, int]
"""One value to pack into the number, together with the count of values that were possible."""


class Challenge(NamedTuple):
    game: Game
    unaided: bool
    counted: bool | None = None
    """Whether it was a Daily that counted for its player. A code before version 3 can't say."""
    is_renamed: bool = False
    """Whether the sender has changed their name since the game.

    Of two codes for one game, this marks the newer.
    """

    @property
    def version(self) -> int:
        """The oldest version of the challenge code format that can hold everything in this challenge."""
        if not self.sender:
            return 1
        return 2 if self.counted is None else 3

    @property
    def name(self) -> str:
        return self.game.name

    @property
    def sender(self) -> str:
        """The sender's id. It is empty in a code of version 1."""
        return self.game.setup.players[0].id

    @property
    def score(self) -> int:
        return self.game.card.total

    def named(self, name: str, sender: str | None = None) -> "Challenge":
        player = Player(name, id=self.sender if sender is None else sender)
        setup = replace(self.game.setup, players=(player,))
        return self._replace(game=replace(self.game, setup=setup))

    def apart_from(self, game: Game) -> "Challenge":
        """Return this challenge with its sender renamed, as in "Sam 2", if the player of `game` has the same
        name.
        """
        return self.named(apart_from(self.name, game.name))

    def beside(self, own: Game) -> Scoreboard:
        """Return the player's card next to the card of the friend who sent this challenge.

        The friend's card shows only as many turns as the player has played, so that nothing is given away.
        """
        written = [move.box for move in self.game.moves if isinstance(move, Write)][: own.card.turns_played]
        extras = sum(box in written for _, box in self.game.extra_fives)
        rules, points = own.setup.rules, {box: self.game.card[box] or 0 for box in written}
        card = Card.of(rules, points, rules.terms.extra_five * extras)
        return Scoreboard(own, SentCard(self.name, card), own_seat=0)

    def as_number(self) -> int:
        setup = self.game.setup
        digits = [
            (BUILT_IN.index(setup.rules.key), _CARDS if self.sender else 2),
            (setup.boosts, 2),
            (self.unaided, 2),
        ]
        if self.version >= 3:
            digits += [(bool(self.counted), 2), (self.is_renamed, 2)]
        seed = setup.seed or ""
        digits += [(int(self.sender, 16), _IDS), *_seed_digits(seed)] if self.sender else _text_digits(seed)
        digits += _text_digits(self.name)
        for before, move in self.game.history():
            if before.dice:
                choices = _choices(before)
                digits.append(
                    (choices.index(replace(move, dice=()) if isinstance(move, Roll) else move), len(choices))
                )
        number = 0
        for value, radix in reversed(digits):
            number = number * radix + value
        return number

    @classmethod
    def from_number(cls, number: int, version: int) -> "Challenge":
        """Unpack a game from the large integer that its challenge code spells out.

        Raise ParlorError if its name or seed is not allowed. Each move is stored as an index into the moves
        that were legal, so the moves can never be illegal.
        """

        def take(radix: int) -> int:
            nonlocal number
            number, value = divmod(number, radix)
            return value

        has_sender = version >= 2
        if (place := take(_CARDS if has_sender else 2)) >= len(BUILT_IN):
            raise ParlorError("Its scorecard is from a newer version of Pip Parlor; upgrade to take it.")
        rules, boosts, unaided = Rules(BUILT_IN[place]), bool(take(2)), bool(take(2))
        counted, is_renamed = (bool(take(2)), bool(take(2))) if version >= 3 else (None, False)
        sender = f"{take(_IDS):0{ID_DIGITS}x}" if has_sender else ""
        seed = _read_seed(take) if has_sender else _read_text(take)
        player = Player(clean_name(_read_text(take)), id=sender)
        game = Game.start(Setup(Mode.SOLO, (player,), rules, seed, boosts, practice=True))
        while not game.is_over:
            choices = _choices(game) if game.dice else [Roll(())]
            move = choices[take(len(choices))]
            game = game.roll(move.held, extra=move.extra) if isinstance(move, Roll) else game.play(move)
        if number:
            raise ParlorError("It has more moves than a game.")
        return cls(game, unaided, counted, is_renamed)


def _choices(game: Game) -> list[Move]:
    boosts = game.boosts[0]
    choices: list[Move] = [Write(box) for box in game.legal_boxes]
    if game.rolls_left or boosts.extra_roll:
        choices += (Roll((), held, not game.rolls_left) for held in _HOLDS)
    if boosts.nudge:
        choices += (Nudge(die, face) for die in POSITIONS for face in FACES if face != game.dice[die])
    return choices


def _seed_digits(seed: str) -> list[Digit]:
    """Encode a game's seed as digits for its challenge code. The usual kinds of seed take fewer digits."""
    if _DRAWN_SEED.fullmatch(seed):
        return [(0, 3), *((SEED_LETTERS.index(char), len(SEED_LETTERS)) for char in seed.replace("-", ""))]
    if set(seed) <= set(_PRINTABLE):
        return [(1, 3), (len(seed), _LENGTHS), *((_PRINTABLE.index(char), len(_PRINTABLE)) for char in seed)]
    return [(2, 3), *_text_digits(seed)]


def _read_seed(take: Callable[[int], int]) -> str:
    def letters(alphabet: str, length: int) -> str:
        return "".join(alphabet[take(len(alphabet))] for _ in range(length))

    match take(3):
        case 0:
            return f"{letters(SEED_LETTERS, 4)}-{letters(SEED_LETTERS, 4)}"
        case 1:
            return letters(_PRINTABLE, take(_LENGTHS))
    return _read_text(take)


def _text_digits(text: str) -> list[Digit]:
    """Encode a text, such as a name, as digits for a challenge code.

    A long text that uses few characters lists those first, which makes it shorter.
    """

    def spelt(chars: str) -> list[Digit]:
        width = next(width for width in _WIDTHS if ord(max(chars)) < width)
        return [
            (len(chars), _LENGTHS),
            (_WIDTHS.index(width), len(_WIDTHS)),
            *((ord(c), width) for c in chars),
        ]

    alphabet = "".join(dict.fromkeys(text))
    places = [(alphabet.index(char), len(alphabet)) for char in text]
    ways = [(0, 2), *spelt(text)], [(1, 2), *spelt(alphabet), (len(text), _LENGTHS), *places]
    return min(ways, key=lambda digits: prod(radix for _, radix in digits))


def _read_text(take: Callable[[int], int]) -> str:
    is_alphabet, length, width = take(2), take(_LENGTHS), _WIDTHS[take(len(_WIDTHS))]
    chars = [chr(take(width)) for _ in range(length)]
    return "".join([chars[take(length)] for _ in range(take(_LENGTHS))] if is_alphabet and chars else chars)
