"""The row of buttons under the dice: Roll, Extra roll, Nudge and Take back.

While a die is being nudged to another face, it shows the faces to choose from.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive, var
from textual.style import Style

from pipparlor_core.game.dice import FACES, ROLLS_A_TURN
from pipparlor_tui.drawing.ink import ink_of
from pipparlor_tui.drawing.pens import Pen, bold
from pipparlor_tui.drawing.spans import Span
from pipparlor_tui.text.language import tr
from pipparlor_tui.widgets.button import ButtonRow, ParlorButton

KeyState = Literal["urged", "ready", "idle", "spent", "absent"]


class ControlsView(NamedTuple):
    mine: bool = False
    roll_stands_out: bool = False
    rolls_left: int = ROLLS_A_TURN
    choosing_face: bool = False
    extra_roll: KeyState = "absent"
    nudge: KeyState = "absent"
    take_back: KeyState = "absent"
    label: str = ""
    """The text of the Roll button when it does something other than rolling."""
    leave: KeyState = "absent"


class SideKey(ParlorButton):
    """A small button beside the Roll button, such as Take back.

    If it can't be used now, pressing it says why.
    """

    state: reactive[KeyState] = reactive("idle")

    def __init__(self, cap: str, name: str, on_press: Callable[[], object]) -> None:
        super().__init__(f"{cap} {name}", on_press, focusable=False)
        self._cap, self._words = cap, f" {name}"
        self.styles.line_pad = 0

    def watch_state(self, state: KeyState) -> None:
        self.display = state != "absent"

    def render(self) -> Content:
        spans = [Span(self._cap, "haze"), Span(self._words, "haze")]
        if self.state == "urged":
            spans = [Span(self._cap + self._words, bold("dark", "gold"))]
        elif self.state == "ready":
            spans = [Span(self._cap, bold("gold")), Span(self._words)]
        elif self.state == "spent":
            spans = [Span("×", "haze"), Span(self._words, Pen("haze", style="strike"))]
        ink = ink_of(self)
        return Content.assemble(*((text, Style.from_rich_style(ink.style(pen))) for text, pen in spans))


class TurnControls(Horizontal):
    """The row of buttons for Roll, the boosts and Take back.

    They take no focus, since Space and Enter have their own meanings during a game.
    """

    class RollPressed(Message):
        pass

    class ExtraRollPressed(Message):
        pass

    class NudgePressed(Message):
        pass

    class LeavePressed(Message):
        pass

    class TakeBackPressed(Message):
        pass

    @dataclass
    class FacePressed(Message):
        face: int

    view = var(ControlsView(), init=False)

    def __init__(self) -> None:
        super().__init__()
        self._roll = ParlorButton(tr("Roll"), self._posts(self.RollPressed), "roll", focusable=False)
        self._keys = (
            SideKey("E", tr("Extra roll"), self._posts(self.ExtraRollPressed)),
            SideKey("N", tr("Lucky nudge"), self._posts(self.NudgePressed)),
            SideKey("V", tr("Leave game"), self._posts(self.LeavePressed)),
            SideKey("U", tr("Take back"), self._posts(self.TakeBackPressed)),
        )
        self._side = Vertical(*self._keys, classes="side")

    def compose(self) -> ComposeResult:
        self.watch_view()
        yield self._roll
        yield self._side
        with ButtonRow(classes="faces"):
            for face in FACES:
                yield ParlorButton(str(face), self._posts(partial(self.FacePressed, face)), focusable=False)

    def watch_view(self) -> None:
        mine, roll_stands_out, left, choosing_face, extra_roll, nudge, take_back, instead, leave = self.view
        states = (extra_roll, nudge, leave, take_back)
        label = (
            tr("Roll")
            if left == ROLLS_A_TURN
            else tr("Roll, {left} left", left=left)
            if left
            else tr("No rolls left")
        )
        self._roll.label = Content(
            instead or f"{label}  {' '.join('●' * left + '○' * (ROLLS_A_TURN - left))}"
        )
        self._roll.set_class(roll_stands_out, "-lit")
        self._side.set_class(set(states) == {"absent"}, "-empty")
        for key, state in zip(self._keys, states, strict=True):
            key.state = state
        self.set_class(states.count("absent") < 2, "-full")
        self.set_class(choosing_face, "-nudging")
        self.set_class(not mine, "-waiting")

    def _posts(self, message: Callable[[], Message]) -> Callable[[], object]:
        return lambda: self.post_message(message())
