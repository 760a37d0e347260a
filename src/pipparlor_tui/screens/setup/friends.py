from collections.abc import Iterable

from textual.widget import Widget

from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.routes import Play
from pipparlor_tui.screens.common.form_screen import FormScreen
from pipparlor_tui.text.settings import NAME_NOTE, RULES
from pipparlor_tui.widgets.dice_heading import DiceHeading, Heading
from pipparlor_tui.widgets.fields import Chooser, Field, TextField
from pipparlor_tui.widgets.keys import bind

_CAPTION = "Who is playing? The first name rolls first."


class FriendsSetup(FormScreen):
    SUBMIT = "Start"
    BINDINGS = [bind("enter", "submit", SUBMIT)]

    def __init__(self, parlor: Parlor) -> None:
        super().__init__(parlor, "Friends", "Set-up")
        names = [*(parlor.settings.friends or ("Player 1", "Player 2")), "", "", ""]
        self._seats = [
            TextField(f"Player {seat + 1}", names[seat], NAME_NOTE, "" if seat < 2 else "empty seat")
            for seat in range(4)
        ]
        self._rules = Chooser("Rules", RULES, parlor.settings.rules)
        self._heading = DiceHeading(Heading(len(self._names()), _CAPTION))

    def heading(self) -> Iterable[Widget]:
        return [self._heading]

    def fields(self) -> Iterable[Field]:
        return *self._seats, self._rules

    def follow_fields(self) -> None:
        self._heading.view = Heading(len(self._names()), _CAPTION)

    def _names(self) -> list[str]:
        names = [seat.value for seat in self._seats]
        return names[:2] + [name for name in names[2:] if name.strip()]

    def submit(self) -> None:
        match = self.parlor.friends(self._names(), self._rules.value)
        self.parlor.change_settings(rules=self._rules.value)
        self.go(Play(match))
