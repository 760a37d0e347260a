"""A screen that is one form, with a line that explains the field in focus."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.events import DescendantFocus
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Input

from pipparlor_core.errors import ParlorError
from pipparlor_core.phrase import Phrase
from pipparlor_tui.screens.common.parlor_screen import ParlorScreen
from pipparlor_tui.text.language import tr, worded
from pipparlor_tui.widgets.button import ButtonRow, ParlorButton
from pipparlor_tui.widgets.fields import Chooser, Field, TextInput
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose
from pipparlor_tui.widgets.stylesheets import stylesheets


class Form(VerticalScroll, can_focus=False, inherit_bindings=False):
    """A list of fields.

    Home and End jump to the first and last, except in a text field, where they move the cursor.
    """

    BINDINGS = [
        Binding("home,pageup", "jump(0)", show=False),
        Binding("end,pagedown", "jump(-1)", show=False),
    ]

    def action_jump(self, index: int) -> None:
        self.query(Field)[index].focus_control()


class FormScreen(ParlorScreen):
    CSS_PATH = stylesheets("buttons", "form")
    BINDINGS = [bind("down", "app.focus_next", "Move", "↑↓"), bind("up", "app.focus_previous")]
    SUBMIT: Phrase
    """The button's label. The screen binds Enter to `submit` under the same word."""
    error = var("", init=False)

    def heading(self) -> Iterable[Widget]:
        raise NotImplementedError

    def fields(self) -> Iterable[Widget]:
        raise NotImplementedError

    def more_buttons(self) -> Iterable[ParlorButton]:
        return ()

    def follow_fields(self) -> None:
        """Update whatever depends on the form's values. This is called after any field changes."""

    def note_on(self, field: Field) -> str:
        return field.note

    def submit(self) -> None:
        """Act on the form, or raise ParlorError to say what is wrong with it."""
        raise NotImplementedError

    def body(self) -> ComposeResult:
        self._note = Prose(classes="note")
        yield from self.heading()
        yield Form(*self.fields())
        yield self._note
        yield ButtonRow(ParlorButton(self.SUBMIT, self.action_submit, "-lit"), *self.more_buttons())

    @on(DescendantFocus)
    def watch_error(self) -> None:
        field = next((field for field in self.query(Field) if field.has_focus_within), None)
        self._note.text = self.error or (self.note_on(field) if field else "")
        self._note.set_class(bool(self.error), "-error")

    @on(Input.Changed)
    @on(Chooser.Changed)
    def _follow_change(self) -> None:
        self.error = ""
        self.watch_error()
        self.follow_fields()

    @on(TextInput.Refused)
    def _refuse_paste(self) -> None:
        self.error = tr("That text has control characters in it, so it was left out.")

    def action_submit(self) -> None:
        with self.showing_errors():
            self.submit()

    @contextmanager
    def showing_errors(self) -> Iterator[None]:
        try:
            yield
        except ParlorError as error:
            self.error = worded(error)
