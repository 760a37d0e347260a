from collections.abc import Iterable

from textual.widget import Widget

from pipparlor_core.game.modes import Mode
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.routes import Play
from pipparlor_tui.screens.common.card_chooser import CardChooser
from pipparlor_tui.screens.common.form_screen import FormScreen
from pipparlor_tui.screens.setup.day_field import DayField
from pipparlor_tui.text.game import counting_words
from pipparlor_tui.text.language import tr
from pipparlor_tui.text.settings import boosts_choices, dice_choices, glow_choices
from pipparlor_tui.widgets.dice_heading import DiceHeading, Heading
from pipparlor_tui.widgets.fields import Chooser, Field, NameField
from pipparlor_tui.widgets.keys import bind


class SoloSetup(FormScreen):
    SUBMIT = Phrase.within("footer", "Start")
    BINDINGS = [bind("enter", "submit", SUBMIT)]

    def __init__(self, parlor: Parlor) -> None:
        super().__init__(parlor, tr("Solo"), tr("Set-up"))
        settings = parlor.settings
        self._player = NameField(tr("Your name"), settings.name)
        self._glow = Chooser(tr("Glow"), glow_choices(), parlor.settings.glow)
        self._rules = CardChooser(parlor)
        self._boosts = Chooser(tr("Boosts"), boosts_choices(), settings.boosts)
        self._dice = Chooser(tr("Dice"), dice_choices(), "screen")
        self._day = DayField()
        self._heading = DiceHeading(self._score_to_beat())

    def heading(self) -> Iterable[Widget]:
        return [self._heading]

    def fields(self) -> Iterable[Field]:
        return self._player, self._rules, self._dice, self._boosts, self._day, self._glow

    def take_news(self) -> None:
        self.follow_fields()

    def follow_fields(self) -> None:
        self._heading.view = self._score_to_beat()
        self._boosts.visible = self._dice.value == "screen"
        self._day.display = self._dice.value == "scorepad"
        self._boosts.display = not self._day.display

    def _score_to_beat(self) -> Heading:
        if (totals := self.parlor.profile.known_totals()) is None:
            return Heading(1, counting_words(self.parlor.profile.counting_percent))
        tally = totals.tally(Mode.SOLO, self._rules.value, self._boosts.value)
        return Heading(
            1,
            tr("The score to beat: {best}", best=tally.best)
            if tally
            else tr("Your first game sets the score to beat."),
        )

    def submit(self) -> None:
        rules, boosts = self._rules.value, self._boosts.value
        if self._dice.value == "screen":
            match = self.parlor.tables.solo(self._player.value, rules, boosts)
        else:
            match = self.parlor.tables.real_dice(
                [self._player.value], rules, scorepad=self._dice.value == "scorepad", day=self._day.day
            )
        self.parlor.profile.change_settings(
            name=match.game.name, rules=rules, boosts=boosts, glow=self._glow.value
        )
        self.go(Play(match))
