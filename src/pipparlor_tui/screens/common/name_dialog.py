"""Asks someone who still has the default name for their own."""

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.screen import ModalScreen

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.names import clean_name
from pipparlor_core.store.settings import public_name
from pipparlor_tui.screens.common.footer import ParlorFooter
from pipparlor_tui.screens.common.size_notice import SizeNotice
from pipparlor_tui.text.game import ASK_NAME
from pipparlor_tui.text.language import tr, worded
from pipparlor_tui.text.settings import NAME_NOTE
from pipparlor_tui.widgets.button import ButtonRow, ParlorButton
from pipparlor_tui.widgets.fields import TextField
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose
from pipparlor_tui.widgets.stylesheets import stylesheets


class NameDialog(ModalScreen[str | None]):
    CSS_PATH = stylesheets("buttons", "confirm", "form")
    BINDINGS = [bind("enter", "submit", "Go on"), bind("escape", "dismiss(None)", "Cancel", "Esc")]

    def __init__(self) -> None:
        super().__init__()
        self._field, self._note = TextField(tr("Your name"), "", NAME_NOTE), Prose(NAME_NOTE)

    def compose(self) -> ComposeResult:
        button = ButtonRow(ParlorButton(tr("Go on"), self.action_submit, "-lit", focusable=False))
        yield VerticalGroup(Prose(ASK_NAME, "question"), self._field, self._note, button, id="dialog")
        yield ParlorFooter()
        yield SizeNotice(None)

    def action_submit(self) -> None:
        try:
            name = public_name(clean_name(self._field.value))
        except ParlorError as error:
            self._note.text = worded(error)
        else:
            if self.is_active:
                self.dismiss(name)
