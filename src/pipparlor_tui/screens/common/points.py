"""The dialog that asks how many points to write in a box, in a game with real dice."""

from functools import partial
from typing import Literal, NamedTuple

from textual.app import ComposeResult
from textual.containers import Grid, VerticalGroup
from textual.content import Content
from textual.reactive import var
from textual.screen import ModalScreen

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.entries import cannot_hold
from pipparlor_core.game.moves import Points
from pipparlor_core.game.rules import Rules
from pipparlor_tui.screens.common.footer import ParlorFooter
from pipparlor_tui.screens.common.size_notice import SizeNotice
from pipparlor_tui.text.language import tr
from pipparlor_tui.widgets.button import ButtonRow, ParlorButton
from pipparlor_tui.widgets.keys import add_keys, bind
from pipparlor_tui.widgets.prose import Prose
from pipparlor_tui.widgets.stylesheets import stylesheets

_MOST_IN_A_ROW = 6


class PointsQuestion(NamedTuple):
    title: str
    rules: Rules
    box: Box
    extra: bool | None
    """Whether "extra five" is ticked when the dialog opens. It is None if this box can't earn one."""
    can_move: bool = False


class PointsDialog(ModalScreen[Points | Literal["move"] | None]):
    """Asks for a box's points.

    A number is accepted without Enter as soon as no other valid score begins with it.
    """

    CSS_PATH = stylesheets("buttons", "confirm")
    BINDINGS = [
        *(bind(str(digit), f"digit({digit})") for digit in range(10)),
        bind("enter", "enter"),
        bind("backspace", "erase"),
        bind("left up", "app.focus_previous"),
        bind("right down", "app.focus_next"),
        bind("e", "toggle_extra"),
        bind("m", "move"),
        bind("f", "first_roll"),
        bind("escape", "cancel", "Cancel", "Esc"),
    ]
    AUTO_FOCUS = ""
    typed = var("", init=False)

    def __init__(self, question: PointsQuestion) -> None:
        super().__init__()
        self._question, self._extra = question, bool(question.extra)
        self._values = sorted(question.rules.possible_points(question.box))
        self._made = question.rules.fixed_points(question.box)
        first_roll = dict(question.rules.terms.first_roll).get(question.box)
        self._made_at_once = self._made + first_roll if self._made and first_roll else None
        self._prompt = Prose(self._asking())
        self._extra_button = ParlorButton(self._extra_label(), self.action_toggle_extra, focusable=False)
        if self._made:
            add_keys(self, [bind("enter", "enter", "Made it"), bind("0", "digit(0)", "Scratch")])
        if self._made_at_once:
            add_keys(self, [bind("f", "first_roll", "First roll")])

    def compose(self) -> ComposeResult:
        labels = (
            {self._made: tr("Made it: {made}", made=self._made), 0: tr("Scratch: 0")} if self._made else {}
        )
        values = [*self._values[1:], self._values[0]] if self._made else self._values
        if self._made_at_once:
            labels[self._made_at_once] = tr("First roll: {points}", points=self._made_at_once)
        buttons = [
            ParlorButton(labels.get(value, str(value)), partial(self._give, value)) for value in values
        ]
        more = [self._extra_button] if self._question.extra is not None else []
        if self._question.can_move:
            more.append(ParlorButton("M  " + tr("Wrong box"), self.action_move, focusable=False))
        with VerticalGroup(id="dialog"):
            yield Prose(self._question.title, "question")
            yield self._prompt
            yield ButtonRow(*buttons) if len(buttons) <= _MOST_IN_A_ROW else Grid(*buttons, classes="values")
            yield ButtonRow(*more)
        yield ParlorFooter()
        yield SizeNotice(None)

    def _asking(self) -> str:
        if self._made_at_once and not self.typed:
            return tr("Enter if it was made, F if on the first roll, or 0 for a scratch.")
        if self._made and not self.typed:
            return tr("Enter if it was made, or 0 for a scratch.")
        return tr("Type the points: {digits}_", digits=self.typed)

    def _extra_label(self) -> str:
        return f"E  {'●' if self._extra else '○'} " + tr(
            "Extra five: {points}", points=self._question.rules.terms.extra_five
        )

    def watch_typed(self) -> None:
        self._prompt.text = self._asking()

    def action_digit(self, digit: int) -> None:
        typed = f"{self.typed}{digit}"
        fitting = [value for value in self._values if str(value).startswith(typed)]
        if fitting == [int(typed)]:
            self._give(int(typed))
        elif fitting:
            self.typed = typed
        else:
            self._refuse(typed)

    def action_enter(self) -> None:
        if self.typed:
            self._give(int(self.typed)) if int(self.typed) in self._values else self._refuse(self.typed)
        elif isinstance(self.focused, ParlorButton):
            self.focused.press()
        elif self._made:
            self._give(self._made)

    def _refuse(self, typed: str) -> None:
        box, self.typed = self._question.box, ""
        self._prompt.text = cannot_hold(self._question.rules, box, typed)

    def action_erase(self) -> None:
        self.typed = self.typed[:-1]

    def action_toggle_extra(self) -> None:
        if self._question.extra is not None:
            self._extra = not self._extra
            self._extra_button.label = Content(self._extra_label())

    def action_first_roll(self) -> None:
        if self._made_at_once:
            self._give(self._made_at_once)

    def action_move(self) -> None:
        if self._question.can_move:
            self._close("move")

    def action_cancel(self) -> None:
        self._close(None)

    def _give(self, points: int) -> None:
        self._close(Points(self._question.box, points, self._extra))

    def _close(self, answer: Points | Literal["move"] | None) -> None:
        if self.is_active:
            self.dismiss(answer)
