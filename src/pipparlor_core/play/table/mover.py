"""Checks a player's commands against the rules. A legal move is then played, sent to a server, or judged."""

from collections.abc import Collection
from typing import NamedTuple

from pipparlor_core.errors import IllegalMoveError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Move, Nudge, Roll, Write, held_after
from pipparlor_core.game.scoreboard import Scoreboard


class Step(NamedTuple):
    """One move that was made, held as the states of the game before and after it."""

    before: Game
    after: Game


class Destination:
    """Decides what happens to a move.

    This base class plays it at once, and subclasses send it to a server or judge it.
    """

    def check_open(self) -> None:
        """Raise IllegalMoveError if no move can be accepted now, as while waiting for a server."""

    def take(self, mover: "Mover", move: Move) -> None:
        """Play a legal move, or pass it on to a server or a judge.

        If it is a roll, its dice have not been dealt yet.
        """
        mover.advance(played(mover.game, move))

    def note_hold(self, mover: "Mover") -> None:
        pass

    def resign(self, mover: "Mover") -> None:
        raise IllegalMoveError("Only an Online game can be resigned. This one is saved when you quit.")


def played(game: Game, move: Move) -> Game:
    return game.roll(move.held, extra=move.extra) if isinstance(move, Roll) else game.play(move)


class Mover:
    """Turns a player's commands, such as hold, roll and write, into moves of a game.

    One that can't be obeyed raises IllegalMoveError with the reason, and changes nothing.
    """

    def __init__(self, game: Game, destination: Destination) -> None:
        self.game, self._destination = game, destination
        self._held: tuple[int, ...] = ()
        self._steps: list[Step] = []

    @property
    def held(self) -> tuple[int, ...]:
        return self._held

    @property
    def scoreboard(self) -> Scoreboard:
        return Scoreboard(self.game)

    @property
    def is_my_move(self) -> bool:
        return True

    def is_mine(self, seat: int) -> bool:
        """Return whether this seat is played at this keyboard."""
        return True

    def take_steps(self) -> list[Step]:
        """Return the moves that were made since the last call, for a front end to show."""
        steps, self._steps = self._steps, []
        return steps

    def toggle_hold(self, die: int) -> None:
        self.check_my_move()
        self.game.check_hold()
        self.game.check_held(held := tuple(sorted({*self.held} ^ {die})))
        self.set_held(held)
        self._destination.note_hold(self)

    def roll(self, held: Collection[int], *, extra: bool = False) -> None:
        self.make(Roll((), tuple(sorted(held)), extra))

    def nudge(self, die: int, face: int) -> None:
        self.make(Nudge(die, face))

    def write(self, box: Box) -> None:
        self.make(Write(box))

    def make(self, move: Move) -> None:
        """Check that a move is legal, and then play it or send it on. A roll's dice are dealt afresh."""
        self.check_my_move()
        if isinstance(move, Roll):
            self.game.check_roll(move.held, move.extra)
        else:
            self.game.play(move)
        self._destination.take(self, move)

    def resign(self) -> None:
        self._destination.resign(self)

    def check_my_move(self) -> None:
        self._destination.check_open()
        if not self.is_my_move and not self.game.is_over:
            raise IllegalMoveError("It is {name}'s turn.", name=self.game.name)

    def set_held(self, held: tuple[int, ...]) -> None:
        """Set which dice are held, without checking that it is allowed. Front ends must not call this."""
        self._held = held

    def advance(self, game: Game) -> None:
        """Replace the current game with `game`, which has one more move, and note that move for the front end
        to show.
        """
        self._steps.append(Step(self.game, game))
        self.game, self._held = game, held_after(game.moves[-1], self.held) if game.dice else ()
