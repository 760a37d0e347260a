"""The dialog that asks for one line of text, such as a name."""

from collections.abc import Callable
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.screen import ModalScreen

from pipparlor_core.errors import ParlorError
from pipparlor_tui.screens.common.footer import ParlorFooter
from pipparlor_tui.screens.common.size_notice import SizeNotice
from pipparlor_tui.text.language import tr, worded
from pipparlor_tui.widgets.button import ButtonRow, ParlorButton
from pipparlor_tui.widgets.fields import TextField
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose
from pipparlor_tui.widgets.stylesheets import stylesheets


class TextQuestion(NamedTuple):
    title: str
    label: str
    note: str
    take: Callable[[str], object]
    """Acts on the answer, or raises ParlorError to say what is wrong with it."""
    value: str = ""


class TextDialog(ModalScreen[bool]):
    """Asks for one line of text. It closes with True once an answer has been accepted."""

    CSS_PATH = stylesheets("buttons", "confirm", "form")
    BINDINGS = [bind("enter", "submit", "Go on"), bind("escape", "dismiss(False)", "Cancel", "Esc")]

    def __init__(self, question: TextQuestion) -> None:
        super().__init__()
        self._question = question
        self._field, self._note = (
            TextField(question.label, question.value, question.note),
            Prose(question.note),
        )

    def compose(self) -> ComposeResult:
        button = ButtonRow(ParlorButton(tr("Go on"), self.action_submit, "-lit", focusable=False))
        yield VerticalGroup(
            Prose(self._question.title, "question"), self._field, self._note, button, id="dialog"
        )
        yield ParlorFooter()
        yield SizeNotice(None)

    def action_submit(self) -> None:
        if not self.is_active:
            return
        try:
            self._question.take(self._field.value)
        except ParlorError as error:
            self._note.text = worded(error)
        else:
            self.dismiss(True)
