from collections.abc import Iterable

from textual.widget import Widget

from pipparlor_core.career.stars import Stars, next_star
from pipparlor_core.game.rivals import Rival
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Computer
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.table.match import Match
from pipparlor_core.strategy.rivals.figures import boosts_worth, measured
from pipparlor_tui.routes import Play
from pipparlor_tui.screens.common.card_chooser import CardChooser
from pipparlor_tui.screens.common.form_screen import FormScreen
from pipparlor_tui.screens.setup.rival_gallery import Ladder, RivalGallery
from pipparlor_tui.text.game import duel_words
from pipparlor_tui.text.language import sentences, tr
from pipparlor_tui.text.rivals import CHARACTERS
from pipparlor_tui.text.settings import glow_choices, level_choices
from pipparlor_tui.text.stars import star_asks, stars_total
from pipparlor_tui.widgets.fields import Chooser, Field, NameField
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose
from pipparlor_tui.widgets.title_bar import Titles


def _boosts_on(rules: Rules) -> dict[bool, tuple[str, str]]:
    worth = (
        tr("On (worth about {points:.0f} points)", points=boosts_worth(rules))
        if rules.is_built_in
        else tr("On (a head start)")
    )
    return {
        True: (worth, tr("One Extra roll and one Lucky nudge for you. Rivals have none.")),
        False: (tr("Off"), tr("Just you, the rival and the dice.")),
    }


class RivalSetup(FormScreen):
    SUBMIT = Phrase.within("footer", "Start")
    BINDINGS = [bind("enter", "submit", SUBMIT), bind("n", "play_for_star", "Play for the next star")]

    def __init__(self, parlor: Parlor) -> None:
        super().__init__(parlor, tr("Rival"), tr("Set-up"))
        settings, self._totals = parlor.settings, parlor.profile.known_totals()
        self._past_games = parlor.trainer.past_games
        self._rival = Chooser(tr("Rival"), {rival: (rival.title(), "") for rival in Rival}, settings.rival)
        self._level = Chooser(tr("Level"), level_choices(), parlor.trainer.opening_level())
        self._glow = Chooser(tr("Glow"), glow_choices(), parlor.settings.glow)
        self._rules = CardChooser(parlor)
        self._boosts = Chooser(tr("Boosts"), _boosts_on(self._rules.value), settings.boosts)
        self._player = NameField(tr("Your name"), settings.name)
        self._stars: Stars | None = None
        self._gallery, self._asks = (
            RivalGallery(Ladder(self._computer, None, self._rules.value.is_built_in)),
            Prose(classes="remark"),
        )

    @property
    def _computer(self) -> Computer:
        return Computer(self._rival.value, self._level.value)

    def heading(self) -> Iterable[Widget]:
        return self._gallery, self._asks

    def fields(self) -> Iterable[Field]:
        return self._rival, self._level, self._rules, self._boosts, self._glow, self._player

    def note_on(self, field: Field) -> str:
        if field is not self._rival:
            return field.note
        computer, boosts = self._computer, self._boosts.value
        duels = self._totals.duels_with(computer, boosts) if self._totals else None
        rules, record = self._rules.value, duel_words(duels)
        return sentences(
            CHARACTERS[computer.rival].style,
            tr("Average: {score:.0f}.", score=measured(rules, computer).mean) if rules.is_built_in else "",
            tr("So far: {record}.", record=record) if duels else "",
        )

    def take_news(self) -> None:
        self._totals = self._totals or self.parlor.profile.known_totals()
        if self.is_active and not self._past_games.knows_stars:
            self._past_games.resume()
        self.follow_fields()

    def follow_fields(self) -> None:
        rules, is_counted = self._rules.value, self._past_games.knows_stars
        self._stars = self._past_games.on(rules).stars() if is_counted and rules.is_built_in else None
        self.title_bar.view = Titles(tr("Rival"), stars_total(self._stars) if self._stars else tr("Set-up"))
        self.refresh_bindings()
        self._boosts.relabel(_boosts_on(rules))
        self._gallery.view = Ladder(self._computer, self._stars, rules.is_built_in)
        if not rules.is_built_in:
            self._asks.text = ""
        elif self._stars is None:
            self._asks.text = tr("Counting your stars...")
        elif star := next_star(self._stars, self._computer):
            self._asks.text = star_asks(star)
        else:
            self._asks.text = tr("All three stars of {rival} are yours.", rival=self._computer.label)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "play_for_star" or self._rules.value.is_built_in

    def on_rival_gallery_picked(self, picked: RivalGallery.Picked) -> None:
        self._level.choose(picked.computer.level)
        self._rival.choose(picked.computer.rival)

    def action_play_for_star(self) -> None:
        if self._stars is None or (star := next_star(self._stars, self._computer)) is None:
            self.error = self._asks.text
            return
        with self.showing_errors():
            self._begin(
                self.parlor.tables.play_for(star, self._player.value, self._rules.value, self._boosts.value)
            )

    def submit(self) -> None:
        self._begin(
            self.parlor.tables.rival(
                self._player.value, self._computer, self._rules.value, self._boosts.value
            )
        )

    def _begin(self, match: Match) -> None:
        self.parlor.profile.change_settings(
            name=match.game.name, rules=self._rules.value, boosts=self._boosts.value, glow=self._glow.value
        )
        self.go(Play(match))
