"""Plays a rival's turn on screen, a step at a time, and shows the rival's remarks."""

from collections.abc import Callable

from textual.screen import Screen
from textual.timer import Timer

from pipparlor_core.game.setup import Computer
from pipparlor_core.play.table.match import Match
from pipparlor_core.play.table.mover import Step
from pipparlor_core.play.table.opponent import Opponent
from pipparlor_core.store.settings import Pace
from pipparlor_tui.text.language import tr, worded
from pipparlor_tui.text.rivals import CHARACTERS, remark

_STEP_SECONDS = {Pace.SLOW: 1.4, Pace.NORMAL: 0.8, Pace.FAST: 0.4}


class RivalTurn:
    def __init__(
        self, screen: Screen[None], match: Match, opponent: Opponent, pace: Pace, on_step: Callable[[], None]
    ) -> None:
        self._screen, self._on_step = screen, on_step
        self._match, self._opponent, self._pace = match, opponent, pace
        self._is_duel = match.game.setup.computer is not None
        self._timer: Timer | None = None
        self._remark = self._greeting() if self._is_duel or match.game.computer_to_move else ""

    @property
    def speaker(self) -> Computer:
        """The rival whose portrait and remark are shown: the one who is moving, or who moved last."""
        return self._opponent.computer

    @property
    def is_in_view(self) -> bool:
        """Whether to show the rival's portrait.

        Among friends it shows only on the rival's turn, and while it has a remark.
        """
        return self._is_duel or self._match.game.computer_to_move or bool(self._remark)

    def _greeting(self) -> str:
        return worded(CHARACTERS[self.speaker.rival].hello) if self._match.game.turn == 1 else ""

    def keep_going(self) -> None:
        """Schedule the rival's next hold, roll or box, if it is the rival's turn and the solver is ready."""
        if self._timer or not self._match.game.computer_to_move or not self._opponent.solution.ready:
            return
        if self._pace is Pace.INSTANT:
            self.skip()
        else:
            self._timer = self._screen.set_timer(_STEP_SECONDS[self._pace], self._step)

    def skip(self) -> None:
        self.stop()
        if self._opponent.solution.ready:
            self._match.finish_computer_turn()
            self._on_step()

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None

    def hear(self, step: Step) -> None:
        person_rolls_afresh = not step.before.dice and not step.before.computer_to_move
        mover = step.before.setup.players[step.before.seat].computer
        if mover and not self._is_duel and not step.before.dice:
            self._opponent = self._match.opponents[step.before.seat]
            self._remark = self._greeting()
        said = remark(self.speaker.rival, step) if mover or self._is_duel else ""
        self._remark = said or ("" if person_rolls_afresh else self._remark)
        if step.after.computer_to_move and not self._remark:
            self._opponent = self._match.opponents[step.after.seat]

    @property
    def words(self) -> str:
        if self._match.game.computer_to_move and not self._opponent.solution.ready:
            return tr("Thinking... {percent}%", percent=self._opponent.solution.percent)
        return f'"{self._remark}"' if self._remark else ""

    def _step(self) -> None:
        if self._timer:  # A skip may have come in while this call was queued.
            self._timer = None
            self._match.step_computer()
            self._on_step()
