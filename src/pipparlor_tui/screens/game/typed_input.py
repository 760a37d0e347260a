"""Real dice: the faces are typed where the game would roll."""

from pipparlor_core.coach.box_mark import BoxMark
from pipparlor_core.errors import IllegalMoveError
from pipparlor_core.game.boxes import UPPER_BOXES, Box
from pipparlor_core.game.dice import POSITIONS, Dice
from pipparlor_core.game.moves import Roll
from pipparlor_core.play.match import Match
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.screens.game.turn_input import TurnInput


class TypedInput(TurnInput):
    def __init__(self, match: Match, parlor: Parlor) -> None:
        super().__init__(match, parlor)
        self.typed: Dice = ()
        self._rolling = False

    @property
    def awaits_faces(self) -> bool:
        return not self.match.is_over and (self._rolling or not self.match.game.dice)

    @property
    def loose(self) -> list[int]:
        return [position for position in POSITIONS if position not in self.match.held]

    @property
    def mark(self) -> BoxMark | None:
        return None if self.awaits_faces else super().mark

    def drop(self) -> bool:
        busy, self.typed, self._rolling = self._rolling or bool(self.typed), (), False
        return super().drop() or busy

    def roll(self) -> None:
        if self.awaits_faces:
            raise IllegalMoveError("Roll your own dice, then type their faces.")
        self.match.game.check_roll(self.match.held, extra=False)
        self.drop()
        self._rolling = True

    def digit(self, number: int) -> None:
        if self.awaits_faces:
            self.typed += (number,)
            if len(self.typed) == len(self.loose):
                self.match.typed_roll(self.match.held, self.typed)
        elif self.match.game.setup.scorepad:
            self.write(UPPER_BOXES[number - 1])
        else:
            super().digit(number)

    def write(self, box: Box) -> None:
        self._check_may_pick()
        self.match.write(box)

    def click_die(self, position: int) -> None:
        self._check_may_pick()
        super().click_die(position)

    def erase(self) -> None:
        """The last digit, even of a roll that is complete; before any, the last box."""
        moves = self.match.game.moves
        if self.typed:
            self.typed = self.typed[:-1]
        elif not (self._rolling and self.drop()):
            self.take_back()
            if isinstance(moves[-1], Roll):
                self.typed, self._rolling, self.news = moves[-1].fallen_faces[:-1], True, ""

    def _check_may_pick(self) -> None:
        if self.awaits_faces:
            raise IllegalMoveError("Type the dice first.")
        super()._check_may_pick()
