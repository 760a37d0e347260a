"""The rival at the table: its turn, played in view, and its portrait and remarks."""

from collections.abc import Callable

from textual.screen import Screen
from textual.timer import Timer

from pipparlor_core.play.match import Match, Step
from pipparlor_core.play.opponent import Opponent
from pipparlor_core.store.settings import Pace
from pipparlor_tui.drawing.portraits import portrait
from pipparlor_tui.drawing.spans import Span, Spans, beside, centred, padded, wrapped
from pipparlor_tui.text.rivals import CHARACTERS, remark

_STEP_SECONDS = {Pace.SLOW: 1.4, Pace.NORMAL: 0.8, Pace.FAST: 0.4}


class RivalSeat:
    def __init__(
        self, screen: Screen[None], match: Match, opponent: Opponent, pace: Pace, on_step: Callable[[], None]
    ) -> None:
        self._screen, self._on_step = screen, on_step
        self._match, self._opponent, self._pace = match, opponent, pace
        self._timer: Timer | None = None
        self._remark = "" if match.game.turn > 1 else CHARACTERS[opponent.computer.rival].hello

    def keep_going(self) -> None:
        """See that its next step is on its way, if it is to move and has its table."""
        if self._timer or not self._match.game.computer_to_move or not self._opponent.is_ready:
            return
        if self._pace is Pace.INSTANT:
            self.skip()
        else:
            self._timer = self._screen.set_timer(_STEP_SECONDS[self._pace], self._step)

    def skip(self) -> None:
        self.stop()
        if self._opponent.is_ready:
            self._match.finish_computer_turn()
            self._on_step()

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None

    def hear(self, step: Step) -> None:
        person_rolls_afresh = not step.before.dice and not step.before.computer_to_move
        self._remark = remark(self._opponent.computer.rival, step) or (
            "" if person_rolls_afresh else self._remark
        )

    def lines(self, width: int, scale: int, solid: bool) -> list[Spans]:
        rival, level = self._opponent.computer.rival, self._opponent.computer.level
        face, column = portrait(rival, scale, solid), min(width - 2, 64)
        said = f'"{self._remark}"' if self._remark else ""
        if self._match.game.computer_to_move and not self._opponent.is_ready:
            said = f"is thinking... {self._opponent.percent}%"
        words = [[Span(rival.title(), f"bold {rival}"), Span(f"  {level.title()}", "haze")]]
        words += wrapped(said, column - 8 * scale - 2, f"italic {rival}")
        return [
            centred(padded(line, column), width) for line in beside([face, [[]] * (scale - 1) + words], 2)
        ]

    def _step(self) -> None:
        if self._timer:  # a skip may have come in while this call was queued
            self._timer = None
            self._match.step_computer()
            self._on_step()
