"""The row of a form in which the scorecard is chosen."""

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.widgets import Static

from pipparlor_core.game.rules import PARLOR, Rules
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.store.cards import Listed
from pipparlor_tui.routes import CardList
from pipparlor_tui.screens.common.parlor_screen import ParlorScreen
from pipparlor_tui.text.cards import card_line, card_name, usual_cards
from pipparlor_tui.text.language import tr
from pipparlor_tui.widgets.fields import Chooser, Field
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose


class ChosenCard(Static, can_focus=True):
    """Shows the chosen card's name between two arrows. Its keys act on the row that it is in."""

    BINDINGS = [
        bind("right", "step(1)", "Change", "←→"),
        bind("left", "step(-1)"),
        bind("space", "open_list"),
    ]

    def __init__(self, chooser: "CardChooser") -> None:
        super().__init__()
        self._chooser = chooser

    def render(self) -> Content:
        return Content(f" ← {card_name(self._chooser.value)} → ")

    def action_step(self, by: int) -> None:
        self._chooser.step(by)

    def action_open_list(self) -> None:
        self._chooser.open_list()

    def on_click(self, event: events.Click) -> None:
        if event.x < len(" ← "):
            self.action_step(-1)
        elif event.x >= len(" ← ") + cell_len(card_name(self._chooser.value)):
            self.action_step(1)
        else:
            self.action_open_list()


class CardChooser(Field):
    """The Card row of a form. The arrows step through the cards, and Space opens the list of all cards."""

    def __init__(self, parlor: Parlor, *, only_built_in: bool = False) -> None:
        self._parlor, self._only_built_in = parlor, only_built_in
        self._chosen = self._find(parlor.settings.rules)
        self._name_shown = ChosenCard(self)
        self._link = Prose(tr("Space: all cards, or your own"), "link")
        super().__init__(tr("Card"), self._name_shown, self._link)

    @property
    def value(self) -> Rules:
        return self._chosen.rules

    @property
    def note(self) -> str:
        return card_line(self.value)

    def step(self, by: int) -> None:
        cards = self._cards()
        place = cards.index(self._chosen) if self._chosen in cards else 0
        self._choose(cards[(place + by) % len(cards)])

    def open_list(self) -> None:
        self.query_ancestor(ParlorScreen).go(CardList(self._chosen, self._only_built_in, self._choose))

    def on_click(self, event: events.Click) -> None:
        if event.widget is self._link:
            self.open_list()

    def _cards(self) -> list[Listed]:
        cards = self._parlor.profile.cards.all(usual_cards())
        return [each for each in cards if each.rules.is_built_in or not self._only_built_in]

    def _find(self, rules: Rules) -> Listed:
        return next((each for each in self._cards() if each.rules == rules), Listed(PARLOR.key, PARLOR))

    def _choose(self, card: Listed) -> None:
        self._chosen = card
        self._name_shown.refresh(layout=True)
        self.post_message(Chooser.Changed())
