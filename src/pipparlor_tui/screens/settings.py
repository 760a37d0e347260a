from collections.abc import Iterable
from typing import Any, TypeVar

from textual.widget import Widget

from pipparlor_core.career.looks import DiceSet, Theme
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.store.settings import parse_setting
from pipparlor_tui.screens.common.card_chooser import card_chooser
from pipparlor_tui.screens.common.form_screen import FormScreen
from pipparlor_tui.screens.common.messages import SettingsChanged
from pipparlor_tui.text.settings import BOOSTS, GLOWS, NAME_NOTE, PACES, SERVER_NOTE, switch
from pipparlor_tui.widgets.button import ParlorButton
from pipparlor_tui.widgets.fields import Chooser, Field, TextField
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose

AnyLook = TypeVar("AnyLook", Theme, DiceSet)


class SettingsScreen(FormScreen):
    SUBMIT = "Done"
    BINDINGS = [bind("enter", "submit", SUBMIT)]

    def __init__(self, parlor: Parlor) -> None:
        super().__init__(parlor, "Settings")
        settings, (theme, dice) = parlor.settings, parlor.profile.looks()
        scores = switch("What each box would pay, the glow and all unasked advice.")
        self._typed = {
            "name": TextField("Your name", settings.name, NAME_NOTE),
            "server": TextField("Online server", settings.server, SERVER_NOTE, "none"),
        }
        self._chosen: dict[str, Chooser[Any]] = {
            "rules": card_chooser(parlor),
            "boosts": Chooser("Boosts", BOOSTS, settings.boosts),
            "show_scores": Chooser("Show scores", scores, settings.show_scores),
            "glow": Chooser("Glow", GLOWS, settings.glow),
            "sort_dice": Chooser(
                "Sort dice", switch("Shows them from low to high after each roll."), settings.sort_dice
            ),
            "pace": Chooser("Rival's pace", PACES, settings.pace),
            "animation": Chooser("Animation", switch("Tumbling dice and celebrations."), settings.animation),
            "bell": Chooser(
                "Bell",
                switch("Online: an opponent arrives, your turn comes, or time runs short."),
                settings.bell,
            ),
            "theme": Chooser("Table", self._owned(Theme), theme),
            "dice": Chooser("Dice", self._owned(DiceSet), dice),
        }

    def heading(self) -> Iterable[Widget]:
        return [Prose("Changes are kept at once, in settings.toml.", "aside")]

    def fields(self) -> Iterable[Field]:
        return self._typed["name"], *self._chosen.values(), self._typed["server"]

    def more_buttons(self) -> Iterable[ParlorButton]:
        return [ParlorButton("Export, import or reset", self.action_move_games)]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """On a button, Enter presses it."""
        return action != "submit" or not isinstance(self.focused, ParlorButton)

    def action_move_games(self) -> None:
        with self.showing_errors():
            self._keep_typed()
            self.go("export import")

    def _owned(self, looks: Iterable[AnyLook]) -> dict[AnyLook, tuple[str, str]]:
        return {
            look: (look.title(), "Coins buy more under Looks.")
            for look in looks
            if self.parlor.profile.owns(look)
        }

    def on_chooser_changed(self) -> None:
        self.parlor.profile.change_settings(**{key: field.value for key, field in self._chosen.items()})
        self.post_message(SettingsChanged())

    def submit(self) -> None:
        self._keep_typed()
        self.back()

    def _keep_typed(self) -> None:
        for key, field in self._typed.items():
            self.parlor.profile.change_settings(**{key: parse_setting(key, field.value)})

    def action_back(self) -> None:
        """Keep what was typed. If it is wrong, say so once; the next Esc drops it."""
        if self.error:
            self.back()
        else:
            self.action_submit()
