"""The first lesson: three turns on fixed dice, in which only the next move of the script is taken."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from pipparlor_core.errors import IllegalMoveError
from pipparlor_core.game.boxes import BOXES, Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import Dice, is_five_alike
from pipparlor_core.game.game import Game
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.moves import Move, Nudge, Roll, Write
from pipparlor_core.game.position import Boosts
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Player, Setup
from pipparlor_core.game.start import Start
from pipparlor_core.play.mover import Destination, Mover, played

_SEED = "lesson-30470"
_OFF_SCRIPT = "A real game allows that, but the lesson has a plan."
_WRITTEN = {Box.TWOS: 6, Box.THREES: 9, Box.FOURS: 16, Box.SIXES: 18, Box.CHANCE: 22}
"""So that three turns are enough to win the bonus and to need a scratch."""


class Task(NamedTuple):
    topic: str
    """Names what a front end says about it."""
    move: Literal["roll", "hint", "extra", "nudge", "score"]
    face: int = 0
    """That of the dice to hold, or to nudge to."""
    box: Box | None = None


SCRIPT = (
    Task("goal", "roll"),
    Task("hold", "roll", 5),
    Task("last roll", "roll", 5),
    Task("write", "score", box=Box.FIVES),
    Task("bonus", "roll"),
    Task("sets", "roll", 6),
    Task("miss", "roll", 6),
    Task("scratch", "score", box=Box.ONES),
    Task("turn three", "roll"),
    Task("hint", "hint"),
    Task("follow", "roll", 6),
    Task("third six", "roll", 6),
    Task("extra", "extra", 6),
    Task("nudge", "nudge", 6),
    Task("five", "score", box=Box.FIVE_KIND),
)


class _Script(Destination):
    def __init__(self, on_finish: Callable[[], object]) -> None:
        self.done, self._on_finish = 0, on_finish

    @property
    def task(self) -> Task | None:
        return SCRIPT[self.done] if self.done < len(SCRIPT) else None

    def wanted_hold(self, dice: Dice) -> tuple[int, ...]:
        return tuple(position for position, shown in enumerate(dice) if self.task and shown == self.task.face)

    def check_open(self) -> None:
        if self.task is None:
            raise IllegalMoveError("The lesson is over.")

    def take(self, mover: Mover, move: Move) -> None:
        task, after = self.task, played(mover.game, move)
        assert task
        match move:
            case Roll():
                asked = task.move == ("extra" if move.extra else "roll") and move.held == self.wanted_hold(
                    mover.game.dice
                )
            case Nudge():
                asked = task.move == "nudge" and is_five_alike(after.dice)
            case Write():
                asked = move.box is task.box
        if not asked:
            raise IllegalMoveError(_OFF_SCRIPT)
        mover.advance(after)
        self.done += 1
        if self.task is None:
            self._on_finish()


class Lesson(Mover):
    """Nothing of it is stored but that it was finished, and it needs no solver."""

    def __init__(self, name: str, on_finish: Callable[[], object]) -> None:
        start = Start((Card(tuple(map(_WRITTEN.get, BOXES))),), (Boosts(extra_roll=True, nudge=True),))
        setup = Setup(
            Mode.SOLO, (Player(name),), Rules.PARLOR, _SEED, boosts=True, practice=True, start=start
        )
        self._script = _Script(on_finish)
        super().__init__(Game.start(setup), self._script)

    @property
    def task(self) -> Task | None:
        """None once it is finished."""
        return self._script.task

    @property
    def turn(self) -> int:
        return 1 + sum(task.move == "score" for task in SCRIPT[: min(self._script.done, len(SCRIPT) - 1)])

    @property
    def wanted_hold(self) -> tuple[int, ...]:
        """The dice that show the task's face."""
        return self._script.wanted_hold(self.game.dice)

    def hint(self) -> None:
        if not self.task or self.task.move != "hint":
            raise IllegalMoveError(_OFF_SCRIPT)
        self._script.done += 1
