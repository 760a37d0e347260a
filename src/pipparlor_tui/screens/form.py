"""A screen that is one form, with a line that explains the field in focus."""

from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.events import DescendantFocus
from textual.widgets import Input

from pipparlor_core.address import DEFAULT_PORT
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.rules import Rules
from pipparlor_tui.drawing.spans import Span, Spans, centred, wrapped
from pipparlor_tui.screens.base import BACK, ParlorScreen, bind
from pipparlor_tui.widgets.bars import Key
from pipparlor_tui.widgets.buttons import button_row
from pipparlor_tui.widgets.form import Chooser, Form, TextField, TextInput
from pipparlor_tui.widgets.painted import Picture

Field = Chooser[Any] | TextField

RULES = {
    Rules.PARLOR: ("Parlor", "A second five alike pays 100 and may go in any open box."),
    Rules.CLASSIC: ("Classic", "A second five alike pays 100 and must go in its upper box if that is open."),
}
BOOSTS = {
    True: ("On", "One Extra roll and one Lucky nudge a game. Bests with and without are kept apart."),
    False: ("Off", "Just you and the dice. Bests with and without boosts are kept apart."),
}
NAME_NOTE = "1 to 12 characters, in any script."
SERVER_NOTE = f"An address such as ws://host:{DEFAULT_PORT}. It is remembered."


class FormScreen(ParlorScreen):
    BINDINGS = [
        bind("up shift+tab", "field(-1)"),
        bind("down tab", "field(1)"),
        bind("left", "step(-1)"),
        bind("right space", "step(1)"),
        Binding("enter", "submit"),  # no priority, so that it waits for the letters typed before it
    ]
    AUTO_FOCUS = "Chooser, TextInput"
    SUBMIT = "Start"
    SPACED = True
    """Whether the smallest screen has room for a blank line between fields."""

    def __init__(self) -> None:
        super().__init__()
        self._fields: list[Field] = []
        self.error = ""

    def fields(self) -> list[Field]:
        raise NotImplementedError

    def heading(self, width: int) -> list[Spans]:
        raise NotImplementedError

    async def submit(self, values: dict[str, Any]) -> None:
        """Act on the form, or raise ParlorError to say what is wrong with it."""
        raise NotImplementedError

    def values(self) -> dict[str, Any]:
        return {field.key: field.value for field in self._fields}

    def keys(self) -> list[Key]:
        submit = Key("Enter", self.SUBMIT, "submit")
        return [Key("↑↓", "Move", "field(1)"), Key("←→", "Change", "step(1)"), submit, BACK]

    def body(self) -> ComposeResult:
        self._fields = self.fields()
        yield Picture(self.heading)
        yield Form(*self._fields, classes="spaced" if self.SPACED else "")
        yield Picture(self._foot)

    def _focused_field(self) -> Field | None:
        return next((f for f in self._fields if self.focused and f in self.focused.ancestors_with_self), None)

    def _foot(self, width: int) -> list[Spans]:
        field = self._focused_field()
        note, pen = (self.error, "bold alert") if self.error else (field.note if field else "", "chalk")
        lines = [*wrapped(note, width, pen), [Span("")], [Span("")]][:2]
        return [*(centred(line, width) for line in lines), *button_row([(self.SUBMIT, "submit")], 0, width)]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # In a text field, the left and right keys move the cursor.
        return action != "step" or len(parameters) > 1 or isinstance(self.focused, Chooser)

    @on(DescendantFocus)
    def _follow_focus(self) -> None:
        self.redraw()

    @on(Input.Changed)
    def _clear_error(self) -> None:
        self.error = ""
        self.redraw()

    @on(TextInput.Refused)
    def _refuse_paste(self) -> None:
        self.error = "That text has control characters in it, so it was left out."
        self.redraw()

    def action_field(self, step: int) -> None:
        self.focus_next() if step > 0 else self.focus_previous()

    def action_step(self, by: int, key: str = "") -> None:
        field = next((f for f in self._fields if f.key == key), self._focused_field())
        if isinstance(field, Chooser):
            self.set_focus(field)
            field.step(by)
            self.error = ""
            self.redraw()

    @on(Input.Submitted)
    def _submit_from_text(self) -> None:
        self.parlor_app.act(self, "submit")

    async def action_submit(self) -> None:
        try:
            await self.submit(self.values())
        except ParlorError as error:
            self.error = str(error)
            self.redraw()
