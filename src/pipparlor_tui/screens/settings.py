from typing import Any

from pipparlor_core.career.looks import DiceSet, Look, Theme
from pipparlor_core.store.settings import Glow, Pace, parse_setting
from pipparlor_tui.drawing.spans import Span, Spans, centred
from pipparlor_tui.screens.form import BOOSTS, NAME_NOTE, RULES, SERVER_NOTE, Field, FormScreen
from pipparlor_tui.widgets.form import Chooser, TextField

_GLOWS = {
    Glow.SOLVER: ("Best box", "The box that is best for your final score glows."),
    Glow.POINTS: ("Most points", "The box that pays the most right now glows."),
}
_PACES = {pace: (pace.title(), "How fast a rival plays its turn. Any key skips it.") for pace in Pace}
_TYPED = ("name", "server")


def _switch(note: str) -> dict[bool, tuple[str, str]]:
    return {True: ("On", note), False: ("Off", note)}


class SettingsScreen(FormScreen):
    SUBMIT = "Done"
    SPACED = False

    def titles(self) -> tuple[str, str]:
        return "Settings", ""

    def heading(self, width: int) -> list[Spans]:
        return [centred([Span("Changes are kept at once, in settings.toml.", "haze")], width)]

    def fields(self) -> list[Field]:
        settings, (theme, dice) = self.parlor.settings, self.parlor.looks()
        scores = _switch("What each box would pay, the glow and all unasked advice.")
        return [
            TextField("name", "Your name", settings.name, NAME_NOTE),
            Chooser("rules", "Rules", RULES, settings.rules),
            Chooser("boosts", "Boosts", BOOSTS, settings.boosts),
            Chooser("show_scores", "Show scores", scores, settings.show_scores),
            Chooser("glow", "Glow", _GLOWS, settings.glow),
            Chooser("pace", "Rival's pace", _PACES, settings.pace),
            Chooser("animation", "Animation", _switch("Tumbling dice and celebrations."), settings.animation),
            Chooser("theme", "Table", self._owned([*Theme]), theme),
            Chooser("dice", "Dice", self._owned([*DiceSet]), dice),
            TextField("server", "Online server", settings.server, SERVER_NOTE, "none"),
        ]

    def _owned(self, looks: list[Look]) -> dict[Look, tuple[str, str]]:
        owns = self.parlor.owns
        return {look: (look.title(), "Coins buy more under Looks.") for look in looks if owns(look)}

    def action_step(self, by: int, key: str = "") -> None:
        super().action_step(by, key)
        chosen = {key: value for key, value in self.values().items() if key not in _TYPED}
        self.parlor.change_settings(**chosen)
        self.parlor_app.apply_settings()

    async def submit(self, values: dict[str, Any]) -> None:
        for key in _TYPED:
            self.parlor.change_settings(**{key: parse_setting(key, values[key])})
        await self.app.pop_screen()

    async def action_back(self) -> None:
        """Keep what was typed. If it is wrong, say so once; the next Esc drops it."""
        await (super().action_back() if self.error else self.action_submit())
