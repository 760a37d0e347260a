"""What the person at the keyboard is in the middle of, and what each of their commands does."""

from pipparlor_core.coach.box_mark import BoxMark
from pipparlor_core.coach.counsel import Counsel
from pipparlor_core.errors import IllegalMoveError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.dice import POSITIONS
from pipparlor_core.game.game import Game
from pipparlor_core.play.match import Match
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.store.settings import Glow
from pipparlor_core.strategy.advice import Option


class TurnInput:
    """A command that can't act raises ParlorError, which says why."""

    def __init__(self, match: Match, parlor: Parlor) -> None:
        self.match = match
        self._parlor = parlor
        self.pick: Box | None = None
        self.nudging = False
        self.nudged_die: int | None = None
        self.news = ""
        self._hinted: Game | None = None

    @property
    def shows_scores(self) -> bool:
        return self._parlor.settings.show_scores

    @property
    def glows_by_solver(self) -> bool:
        return self._parlor.settings.glow is Glow.SOLVER and self.match.coach.allowed

    @property
    def wants_hint(self) -> bool:
        return self._hinted is self.match.game

    @property
    def counsel(self) -> Counsel | None:
        """What may be said unasked."""
        speaks = self.shows_scores and self.glows_by_solver and self.match.is_my_move
        return self.match.coach.counsel(self.match.game) if speaks else None

    @property
    def hinted_move(self) -> Option | None:
        counsel = self.match.coach.counsel(self.match.game) if self.wants_hint else None
        return counsel.best if counsel else None

    @property
    def mark(self) -> BoxMark | None:
        game = self.match.game
        if (hinted := self.hinted_move) and hinted.box:
            return BoxMark(hinted.box, hinted.move)
        if not game.dice or not self.shows_scores or not self.match.is_my_move:
            return None
        return self.match.coach.mark(game, by_solver=self.glows_by_solver)

    @property
    def glow(self) -> Box | None:
        return mark.box if (mark := self.mark) else None

    def hint(self) -> None:
        self.match.count_hint()
        self._hinted = self.match.game

    def drop(self) -> bool:
        """Drop the pick or the nudge; False if there was neither."""
        busy = self.pick is not None or self.nudging
        self.pick, self.nudging, self.nudged_die = None, False, None
        return busy

    def roll(self) -> None:
        self.match.roll(self.match.held)

    def extra_roll(self) -> None:
        self.match.roll(self.match.held, extra=True)

    def nudge(self) -> None:
        self.match.game.check_nudge()
        starting = not self.nudging
        self.drop()
        self.nudging = starting

    def digit(self, number: int) -> None:
        if self.nudged_die is not None:
            self.match.nudge(self.nudged_die, number)
        else:
            self.click_die(number - 1)

    def click_die(self, position: int) -> None:
        if position not in POSITIONS:
            raise IllegalMoveError("The dice are 1 to 5, from the left.")
        if self.nudging:
            self.nudged_die = position
        else:
            self.match.toggle_hold(position)

    def move_pick(self, step: int) -> None:
        self._check_may_pick()
        boxes = list(self.match.game.legal_boxes)
        start = self.pick or self.glow
        index = boxes.index(start) + step if start else min(step, 0)
        self.drop()
        self.pick = boxes[index % len(boxes)]

    def pick_end(self, index: int) -> None:
        self._check_may_pick()
        self.drop()
        self.pick = list(self.match.game.legal_boxes)[index]

    def enter(self) -> None:
        self._check_may_pick()
        self.click_box(self.pick or self.glow or next(iter(self.match.game.legal_boxes)))

    def click_box(self, box: Box) -> None:
        self._check_may_pick()
        self.match.game.check_write(box)
        locking = box is self.pick
        self.drop()
        if locking:
            self.match.write(box)
        else:
            self.pick = box

    def take_back(self) -> None:
        self.match.take_back()
        self.drop()
        self.news = "Taken back."

    def toggle_scores(self) -> None:
        self._parlor.change_settings(show_scores=not self.shows_scores)
        self.news = f"Show scores is {'on' if self.shows_scores else 'off'}."

    def _check_may_pick(self) -> None:
        self.match.check_my_move()
        self.match.game.check_rolled()
