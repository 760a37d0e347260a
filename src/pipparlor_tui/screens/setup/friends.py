from collections.abc import Iterable

from textual.widget import Widget

from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.routes import Play
from pipparlor_tui.screens.common.form_screen import FormScreen
from pipparlor_tui.text.settings import DICE_ENTRY, GLOWS, NAME_NOTE, RULES
from pipparlor_tui.widgets.dice_heading import DiceHeading, Heading
from pipparlor_tui.widgets.fields import Chooser, Field, TextField
from pipparlor_tui.widgets.keys import bind

_MOST_OFFERED = 4
_CAPTION = "Who is playing? The first name rolls first."


class FriendsSetup(FormScreen):
    SUBMIT = "Start"
    BINDINGS = [bind("enter", "enter", "Next name, then start")]

    def __init__(self, parlor: Parlor) -> None:
        super().__init__(parlor, "Friends", "Set-up")
        names = [*(parlor.settings.friends or ("Player 1", "Player 2")), "", "", ""]
        known = parlor.known_names()
        note = (
            f"Played before: {', '.join(known[:_MOST_OFFERED])}.\nType the start of one, and → completes it."
            if known
            else NAME_NOTE
        )
        self._seats = [
            TextField(f"Player {seat + 1}", names[seat], note, "" if seat < 2 else "empty seat", known)
            for seat in range(4)
        ]
        self._glow = Chooser("Glow", GLOWS, parlor.settings.glow)
        self._rules = Chooser("Rules", RULES, parlor.settings.rules)
        self._dice = Chooser("Dice", DICE_ENTRY, "screen")
        self._heading = DiceHeading(Heading(len(self._names()), _CAPTION))

    def heading(self) -> Iterable[Widget]:
        return [self._heading]

    def fields(self) -> Iterable[Field]:
        return *self._seats, self._rules, self._dice, self._glow

    def follow_fields(self) -> None:
        self._heading.view = Heading(len(self._names()), _CAPTION)

    def _names(self) -> list[str]:
        names = [seat.value for seat in self._seats]
        return names[:2] + [name for name in names[2:] if name.strip()]

    def action_enter(self) -> None:
        """An empty seat with none taken after it ends the names."""
        at = next(
            (seat for seat, field in enumerate(self._seats) if field.has_focus_within), len(self._seats)
        )
        more_may_follow = at < 2 or any(field.value.strip() for field in self._seats[at:])
        if at + 1 < len(self._seats) and more_may_follow:
            self._seats[at + 1].focus_control()
        else:
            self.action_submit()

    def submit(self) -> None:
        if self._dice.value == "screen":
            match = self.parlor.friends(self._names(), self._rules.value)
        else:
            match = self.parlor.real_dice(
                self._names(), self._rules.value, scorepad=self._dice.value == "scorepad"
            )
        self.parlor.change_settings(rules=self._rules.value, glow=self._glow.value)
        self.go(Play(match))
