from collections.abc import Iterable

from textual.widget import Widget

from pipparlor_core.game.rivals import Rival
from pipparlor_core.game.setup import Computer
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.strategy.figures import measured
from pipparlor_tui.routes import Play
from pipparlor_tui.screens.common.form_screen import FormScreen
from pipparlor_tui.text.game import duel_words
from pipparlor_tui.text.rivals import CHARACTERS
from pipparlor_tui.text.settings import BOOSTS, GLOWS, LEVELS, NAME_NOTE, RULES
from pipparlor_tui.widgets.fields import Chooser, Field, TextField
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose
from pipparlor_tui.widgets.rival_gallery import Gallery, RivalGallery

_RIVAL_NOTE = "Your wins and losses are kept for each level, with and without boosts."


class RivalSetup(FormScreen):
    SUBMIT = "Start"
    BINDINGS = [bind("enter", "submit", SUBMIT)]

    def __init__(self, parlor: Parlor) -> None:
        super().__init__(parlor, "Rival", "Set-up")
        settings, self._totals = parlor.settings, parlor.known_totals()
        self._rival = Chooser(
            "Rival", {rival: (rival.title(), _RIVAL_NOTE) for rival in Rival}, settings.rival
        )
        self._level = Chooser("Level", LEVELS, settings.level)
        self._glow = Chooser("Glow", GLOWS, parlor.settings.glow)
        self._rules = Chooser("Rules", RULES, settings.rules)
        self._boosts = Chooser("Boosts", BOOSTS, settings.boosts)
        self._player = TextField("Your name", settings.name, NAME_NOTE)
        self._gallery = RivalGallery(self._line_up())

    def heading(self) -> Iterable[Widget]:
        return self._gallery, Prose("Boosts are a head start of about 79 points: rivals have none.", "remark")

    def fields(self) -> Iterable[Field]:
        return self._rival, self._level, self._rules, self._boosts, self._glow, self._player

    def take_news(self) -> None:
        self._totals = self._totals or self.parlor.known_totals()
        self.follow_fields()

    def follow_fields(self) -> None:
        self._gallery.view = self._line_up()

    def on_rival_gallery_picked(self, picked: RivalGallery.Picked) -> None:
        self._rival.choose(picked.rival)

    def _line_up(self) -> Gallery:
        return Gallery(self._rival.value, {rival: self._caption(rival) for rival in Rival})

    def _caption(self, rival: Rival) -> tuple[str, ...]:
        computer = Computer(rival, self._level.value)
        duels = self._totals.duels_with(computer, self._boosts.value) if self._totals else None
        return (
            CHARACTERS[rival].style,
            f"averages {measured(self._rules.value, computer).mean:.0f}",
            f"you {duel_words(duels)}" if duels else "not played" if self._totals else "counting...",
        )

    def submit(self) -> None:
        computer, rules, boosts = (
            Computer(self._rival.value, self._level.value),
            self._rules.value,
            self._boosts.value,
        )
        match = self.parlor.rival(self._player.value, computer, rules, boosts)
        self.parlor.change_settings(name=match.game.name, rules=rules, boosts=boosts, glow=self._glow.value)
        self.go(Play(match))
