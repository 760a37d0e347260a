"""The first lesson, which has four turns on fixed dice and accepts only the next move of its script."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from msgspec.structs import replace

from pipparlor_core.errors import IllegalMoveError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import Dice, is_five_alike
from pipparlor_core.game.game import Game
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.moves import Move, Nudge, Roll, Write
from pipparlor_core.game.parsing import positions_to_hold
from pipparlor_core.game.position import Boosts
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.setup import Player, Setup
from pipparlor_core.game.start import Start
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.table.mover import Destination, Mover, played
from pipparlor_core.strategy.playbook.rules import PLAYBOOK, PlaybookRule, Sight
from pipparlor_core.strategy.solver.advice import Option

_SEEDS = ("lesson-53", "lesson-5", "lesson-72", "lesson-1208")
"""Each turn has its own seed, since no single seed deals all that the lesson needs."""
LESSON_TURNS = len(_SEEDS)
_OFF_SCRIPT = Phrase("A real game allows that, but the lesson has a plan.")
_WRITTEN = {Box.TWOS: 6, Box.THREES: 9, Box.FOURS: 16, Box.SIXES: 18, Box.CHANCE: 22}
"""These boxes start filled, so that a few turns are enough to win the bonus and to need a scratch."""


class Task(NamedTuple):
    topic: str
    """The key by which a front end finds its words for this task."""
    move: Literal["roll", "hint", "extra", "nudge", "score"]
    hold: Dice = ()
    """The faces to hold. For a nudge, these are the dice that stay as they are."""
    box: Box | None = None


SCRIPT = (
    Task("goal", "roll"),
    Task("hold", "roll", (5, 5)),
    Task("last roll", "roll", (5, 5, 5)),
    Task("write", "score", box=Box.FIVES),
    Task("bonus", "roll"),
    Task("run", "roll", (2, 3, 4, 5)),
    Task("straight", "score", box=Box.LARGE_STRAIGHT),
    Task("turn three", "roll"),
    Task("sets", "roll", (6, 6)),
    Task("miss", "roll", (6, 6)),
    Task("scratch", "score", box=Box.ONES),
    Task("turn four", "roll"),
    Task("hint", "hint", (6, 6)),
    Task("follow", "roll", (6, 6)),
    Task("third six", "roll", (6, 6, 6)),
    Task("extra", "extra", (6, 6, 6)),
    Task("nudge", "nudge", (6, 6, 6, 6)),
    Task("five", "score", box=Box.FIVE_KIND),
)


class _Script(Destination):
    def __init__(self, on_finish: Callable[[], object]) -> None:
        self.done, self._on_finish = 0, on_finish

    @property
    def task(self) -> Task | None:
        return SCRIPT[self.done] if self.done < len(SCRIPT) else None

    @property
    def turn(self) -> int:
        return min(LESSON_TURNS, 1 + sum(task.move == "score" for task in SCRIPT[: self.done]))

    def check_open(self) -> None:
        if self.task is None:
            raise IllegalMoveError("The lesson is over.")

    def take(self, mover: Mover, move: Move) -> None:
        task, after = self.task, played(mover.game, move)
        assert task
        match move:
            case Roll():
                held = tuple(sorted(mover.game.dice[position] for position in move.held))
                asked = (task.move, task.hold) == ("extra" if move.extra else "roll", held)
            case Nudge():
                asked = task.move == "nudge" and is_five_alike(after.dice)
            case Write():
                asked = move.box is task.box
        if not asked:
            raise IllegalMoveError(_OFF_SCRIPT)
        self.done += 1
        mover.advance(replace(after, setup=replace(after.setup, seed=_SEEDS[self.turn - 1])))
        if self.task is None:
            self._on_finish()


class Lesson(Mover):
    """The guided first lesson while it is being played.

    It needs no solver, and only its completion is stored.
    """

    def __init__(self, name: str, on_finish: Callable[[], object]) -> None:
        start = Start((Card.of(PARLOR, _WRITTEN),), (Boosts(extra_roll=True, nudge=True),))
        setup = Setup(Mode.SOLO, (Player(name),), PARLOR, _SEEDS[0], boosts=True, practice=True, start=start)
        self._script = _Script(on_finish)
        self._hinted: Game | None = None
        super().__init__(Game.start(setup), self._script)

    @property
    def task(self) -> Task | None:
        """The next task, or None once the lesson is finished."""
        return self._script.task

    @property
    def turn(self) -> int:
        return self._script.turn

    @property
    def wanted_hold(self) -> tuple[int, ...]:
        """The positions of the dice that the task asks the player to hold."""
        return tuple(positions_to_hold(self.task.hold if self.task else (), self.game.dice, self.held))

    @property
    def move(self) -> Option | None:
        """The move that the lesson's current step asks the player to make, or None before the dice are
        rolled.
        """
        if (task := self.task) is None or not (dice := self.game.dice):
            return None
        if task.box:
            return Option("score", 0, task.box, self.game.legal_boxes[task.box], label=PARLOR.label(task.box))
        if task.move == "nudge":
            return Option("nudge", 0, dice=(min(dice), task.hold[0]))
        return Option("extra" if task.move == "extra" else "keep", 0, dice=task.hold)

    @property
    def rule(self) -> PlaybookRule | None:
        """The rule of thumb that the lesson's current move illustrates, or None if no rule covers it."""
        if (move := self.move) is None or move.move in ("extra", "nudge"):
            return None
        game = self.game
        return PLAYBOOK.choose(Sight(game.card).see(game.dice, game.rolls_left))[0]

    @property
    def shows_hint(self) -> bool:
        return self._hinted is self.game

    def hint(self) -> None:
        self._script.check_open()
        self.game.check_rolled()
        self._hinted = self.game
        if self.task and self.task.move == "hint":
            self._script.done += 1
