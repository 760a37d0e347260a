"""Turns a player's commands into moves, and tracks a half-made one, such as a box that is being chosen."""

from collections.abc import Callable
from typing import Protocol

from pipparlor_core.coach.box_mark import BoxMark
from pipparlor_core.errors import IllegalMoveError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.dice import POSITIONS
from pipparlor_core.game.parsing import positions_to_hold
from pipparlor_core.play.table.mover import Mover
from pipparlor_core.strategy.solver.advice import Option
from pipparlor_tui.screens.table.dice_entry import DiceEntry


class Highlights(Protocol):
    """The advice that a screen displays: whether boxes show their scores, the hinted move, and the suggested
    box.
    """

    @property
    def shows_scores(self) -> bool: ...

    @property
    def hinted_move(self) -> Option | None: ...

    @property
    def unasked_mark(self) -> BoxMark | None: ...


class OnlyHints:
    """The advice for a screen that shows a move only when a hint is asked for, and never suggests a box by
    itself.
    """

    shows_scores, unasked_mark = True, None

    def __init__(self, hinted: Callable[[], Option | None]) -> None:
        self._hinted = hinted

    @property
    def hinted_move(self) -> Option | None:
        return self._hinted()


class MoveInput:
    """Turns key presses into moves, and remembers a half-made one, such as a box that is selected but not yet
    written.

    A command that can't be obeyed raises ParlorError.
    """

    def __init__(self, mover: Mover, highlights: Highlights, entry: DiceEntry | None = None) -> None:
        self.mover, self.highlights, self.entry = mover, highlights, entry or DiceEntry()
        self.pick: Box | None = None
        self.nudging = False
        self.nudged_die: int | None = None
        self.news = ""
        self.sorts_dice = False

    @property
    def shown_order(self) -> list[int]:
        """The dice's positions from left to right on the screen.

        Dice that are still being typed aren't sorted.
        """
        dice = self.mover.game.dice
        is_sorted = self.sorts_dice and dice and not self.entry.awaits_faces
        return sorted(POSITIONS, key=dice.__getitem__) if is_sorted else list(POSITIONS)

    @property
    def mark(self) -> BoxMark | None:
        """The box to highlight on the scorecard as the suggested one, if any.

        It is None while a hint names a roll or a boost, so that no box looks like the hinted move.
        """
        hinted = self.highlights.hinted_move
        return None if hinted and not hinted.box else self._mark

    @property
    def glow(self) -> Box | None:
        """The suggested box, if any, on which the cursor starts when the player begins to choose a box."""
        return mark.box if (mark := self._mark) else None

    @property
    def _mark(self) -> BoxMark | None:
        if self.entry.awaits_faces:
            return None
        hinted = self.highlights.hinted_move
        return BoxMark(hinted.box, hinted.move) if hinted and hinted.box else self.highlights.unasked_mark

    def drop(self) -> bool:
        """Cancel a half-made move, such as a selected box or partly typed dice, and return whether there was
        one.
        """
        busy = self.entry.drop() or self.pick is not None or self.nudging
        self.pick, self.nudging, self.nudged_die = None, False, None
        return busy

    def roll(self) -> None:
        self.entry.roll(self.mover)
        self.pick = None

    def extra_roll(self) -> None:
        self.mover.roll(self.mover.held, extra=True)

    def nudge(self) -> None:
        self.mover.game.check_nudge()
        starting = not self.nudging
        self.drop()
        self.nudging = starting

    def digit(self, number: int) -> None:
        if self.entry.picks_without_dice:
            self.pick = None
        if self.entry.take_digit(number):
            return
        if self.nudged_die is not None:
            self.mover.nudge(self.nudged_die, number)
        else:
            self.click_die(number - 1)

    def click_die(self, place: int) -> None:
        self._check_dice_are_in()
        if place not in POSITIONS:
            raise IllegalMoveError("The dice are 1 to 5, from the left.")
        position = self.shown_order[place]
        if self.nudging:
            self.nudged_die = position
        else:
            self.mover.toggle_hold(position)

    def _pickable(self) -> list[Box]:
        if self.entry.picks_without_dice:
            return list(self.mover.game.card.writable_boxes)
        self._check_may_pick()
        return list(self.mover.game.legal_boxes)

    def move_pick(self, step: int) -> None:
        boxes = self._pickable()
        start = self.pick or self.glow
        index = boxes.index(start) + step if start else min(step, 0)
        self.drop()
        self.pick = boxes[index % len(boxes)]

    def jump_pick(self, step: int) -> None:
        """Move the scorecard's cursor, in the direction of `step`, to the next box that would pay points."""
        self._check_may_pick()
        pays = self.mover.game.legal_boxes
        if not any(pays.values()):
            raise IllegalMoveError("No box pays for these dice. Pick one with ↑↓.")
        self.move_pick(step)
        while self.pick and not pays[self.pick]:
            self.move_pick(step)

    def follow_hint(self) -> None:
        """Set up the hinted move, so that one more key makes it."""
        if (hinted := self.highlights.hinted_move) is None:
            raise IllegalMoveError("A follows a hint: press H first.")
        dice, held = self.mover.game.dice, self.mover.held
        self.drop()
        if hinted.box:
            self.pick = hinted.box
        elif hinted.move == "nudge":
            self.nudging, self.nudged_die = True, dice.index(hinted.dice[0])
        else:
            for position in {*positions_to_hold(hinted.dice, dice, held)} ^ {*held}:
                self.mover.toggle_hold(position)

    def pick_end(self, index: int) -> None:
        boxes = self._pickable()
        self.drop()
        self.pick = boxes[index]

    def enter(self) -> None:
        if self.entry.take_box(self.pick):
            return
        self._check_may_pick()
        box = self.pick or self.glow or next(iter(self.mover.game.legal_boxes))
        if self.mover.game.setup.rules.terms.in_order:
            self.pick = box  # There is nothing to choose, so one Enter writes it.
        self.click_box(box)

    def click_box(self, box: Box) -> None:
        if self.entry.take_box(box):
            return
        self._check_may_pick()
        self.mover.game.check_write(box)
        locking = box is self.pick
        self.drop()
        if locking:
            self.entry.write(self.mover, box)
        else:
            self.pick = box

    def write(self, box: Box) -> None:
        if not self.entry.take_box(box):
            self._check_may_pick()
            self.entry.write(self.mover, box)

    def _check_dice_are_in(self) -> None:
        if self.entry.awaits_faces:
            raise IllegalMoveError("Type the dice first.")

    def _check_may_pick(self) -> None:
        self._check_dice_are_in()
        self.mover.check_my_move()
        self.mover.game.check_rolled()
