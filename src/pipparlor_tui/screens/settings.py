from collections.abc import Iterable
from contextlib import suppress
from typing import Any, TypeVar

from textual.widget import Widget

from pipparlor_core.career.looks import DiceSet, Theme
from pipparlor_core.errors import ParlorError
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.store.settings import parse_setting
from pipparlor_tui.screens.common.card_chooser import CardChooser
from pipparlor_tui.screens.common.form_screen import FormScreen
from pipparlor_tui.screens.common.messages import SettingsChanged
from pipparlor_tui.text.language import languages, own_name, tr, tr_in
from pipparlor_tui.text.language_choice import follow_setting, force_language, shipped
from pipparlor_tui.text.settings import (
    PAGE_NOTE,
    SERVER_NOTE,
    boosts_choices,
    glow_choices,
    look_name,
    pace_choices,
    switch,
)
from pipparlor_tui.widgets.button import ParlorButton
from pipparlor_tui.widgets.fields import Chooser, Field, NameField, SlidingChooser, TextField
from pipparlor_tui.widgets.keys import bind

AnyLook = TypeVar("AnyLook", Theme, DiceSet)


def _languages() -> dict[str, tuple[str, str]]:
    note = tr("The first choice follows this computer. The translations are made by a model.")
    return {"": (tr_in("language", "Auto"), note)} | {each: (own_name(each), note) for each in languages()}


class SettingsScreen(FormScreen):
    SUBMIT = Phrase.within("footer", "Done")
    BINDINGS = [bind("enter", "submit", SUBMIT)]

    def __init__(self, parlor: Parlor) -> None:
        super().__init__(parlor, tr("Settings"))
        settings, (theme, dice) = parlor.settings, parlor.profile.looks()
        scores = switch(tr("What each box would pay, the glow and all unasked advice."))
        self._typed = {
            "name": NameField(tr("Your name"), settings.name),
            "server": TextField(tr("Online server"), settings.server, SERVER_NOTE, tr("none")),
            "page": TextField(tr("Phone page"), settings.page, PAGE_NOTE, tr("none")),
        }
        self._language = SlidingChooser(
            tr("Language"), _languages(), settings.language and shipped([settings.language])
        )
        self._opened_in = self._language.value
        self._chosen: dict[str, Chooser[Any] | CardChooser] = {
            "rules": CardChooser(parlor),
            "boosts": Chooser(tr("Boosts"), boosts_choices(), settings.boosts),
            "show_scores": Chooser(tr("Show scores"), scores, settings.show_scores),
            "glow": Chooser(tr("Glow"), glow_choices(), settings.glow),
            "sort_dice": Chooser(
                tr("Sort dice"),
                switch(tr("Shows them from low to high after each roll.")),
                settings.sort_dice,
            ),
            "pace": Chooser(tr("Rival's pace"), pace_choices(), settings.pace),
            "animation": Chooser(
                tr("Animation"), switch(tr("Tumbling dice and celebrations.")), settings.animation
            ),
            "bell": Chooser(
                tr("Bell"),
                switch(tr("Online: an opponent arrives, your turn comes, or time runs short.")),
                settings.bell,
            ),
            "theme": SlidingChooser(tr("Table"), self._owned(Theme), theme),
            "dice": SlidingChooser(tr("Dice"), self._owned(DiceSet), dice),
        }

    def heading(self) -> Iterable[Widget]:
        return ()

    def fields(self) -> Iterable[Field]:
        name, *addresses = self._typed.values()
        return name, self._language, *self._chosen.values(), *addresses

    def more_buttons(self) -> Iterable[ParlorButton]:
        return [ParlorButton(tr("Export, import or reset"), self.action_move_games)]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Let Enter press a button that has the focus, and otherwise submit the form."""
        return action != "submit" or not isinstance(self.focused, ParlorButton)

    def action_move_games(self) -> None:
        with self.showing_errors():
            self._keep_typed()
            self.go("export import")

    def _owned(self, looks: Iterable[AnyLook]) -> dict[AnyLook, tuple[str, str]]:
        return {
            look: (look_name(look), tr("Coins buy more under Looks."))
            for look in looks
            if self.parlor.profile.owns(look)
        }

    def on_chooser_changed(self) -> None:
        if self._language.value != self._opened_in:
            self._change_language()
            return
        self.parlor.profile.change_settings(**{key: field.value for key, field in self._chosen.items()})
        self.post_message(SettingsChanged())

    def _change_language(self) -> None:
        """Save the new language, and open the screen again in it."""
        with suppress(ParlorError):
            self._keep_typed()
        self.parlor.profile.change_settings(language=self._language.value)
        force_language(None)
        follow_setting(self._language.value)
        self.go("language")

    def submit(self) -> None:
        self._keep_typed()
        self.back()

    def _keep_typed(self) -> None:
        for key, field in self._typed.items():
            self.parlor.profile.change_settings(**{key: parse_setting(key, field.value)})

    def action_back(self) -> None:
        """Save the form and leave. If a value is wrong, say so and stay; the next Esc leaves without it."""
        if self.error:
            self.back()
        else:
            self.action_submit()


class LanguageSettings(SettingsScreen):
    """The settings screen when it reopens in a newly chosen language, with the Language field in focus."""

    AUTO_FOCUS = "Dots"
