"""What takes a person's moves: a match, the lesson, or one position that is posed."""

from collections.abc import Collection
from typing import NamedTuple

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Move, Nudge, Roll, Write, held_after


class Step(NamedTuple):
    """One move, as the game before it and the game after."""

    before: Game
    after: Game


class Mover:
    """A command that can't act raises IllegalMoveError, which says why."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._held: tuple[int, ...] = ()
        self._steps: list[Step] = []

    @property
    def held(self) -> tuple[int, ...]:
        return self._held

    def is_mine(self, seat: int) -> bool:
        """Whether it is played at this keyboard."""
        return True

    def take_steps(self) -> list[Step]:
        """The moves made since the last call, for a front end to show."""
        steps, self._steps = self._steps, []
        return steps

    def toggle_hold(self, die: int) -> None:
        self.check_my_move()
        self.game.check_hold()
        self._hold(tuple(sorted({*self.held} ^ {die})))

    def roll(self, held: Collection[int], *, extra: bool = False) -> None:
        self.check_my_move()
        self._advance(self.game.roll(held, extra=extra))

    def nudge(self, die: int, face: int) -> None:
        self.make(Nudge(die, face))

    def write(self, box: Box) -> None:
        self.make(Write(box))

    def make(self, move: Move) -> None:
        """The same choice as a move from elsewhere; a roll's dice fall afresh."""
        if isinstance(move, Roll):
            self.roll(move.held, extra=move.extra)
        else:
            self.check_my_move()
            self._advance(self.game.play(move))

    def check_my_move(self) -> None:
        raise NotImplementedError

    def _hold(self, held: tuple[int, ...]) -> None:
        self._held = held

    def _advance(self, game: Game) -> None:
        self._steps.append(Step(self.game, game))
        self.game, self._held = game, held_after(game.moves[-1], self.held)
