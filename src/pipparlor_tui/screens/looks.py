"""The shop for table themes and dice. The whole screen previews the one under the cursor."""

from collections.abc import Iterable
from typing import NamedTuple

from textual.containers import Center
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Tab, Tabs

from pipparlor_core.career.looks import PRICES, DiceSet, Look, Theme
from pipparlor_core.coach.box_mark import BoxMark
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.game import Game
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.moves import Write
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.scoreboard import Scoreboard
from pipparlor_core.game.setup import Player, Setup
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.store.settings import DEFAULT_NAME
from pipparlor_tui.drawing.ink import ink_of
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.spans import Span, Spans, spread
from pipparlor_tui.screens.common.card_screen import CardScreen
from pipparlor_tui.screens.common.confirm import Answer, Question
from pipparlor_tui.screens.common.messages import SettingsChanged, TryOn
from pipparlor_tui.text.game import coins_words
from pipparlor_tui.text.language import tr, worded
from pipparlor_tui.text.settings import look_name
from pipparlor_tui.widgets.dice import DiceTray, DiceView
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.layout import Layout
from pipparlor_tui.widgets.paper_list import PaperList
from pipparlor_tui.widgets.prose import Prose
from pipparlor_tui.widgets.scorecard import CardView
from pipparlor_tui.widgets.title_bar import Titles

_SHELVES: dict[str, tuple[Phrase, list[Look]]] = {
    "tables": (Phrase("Tables"), [*Theme]),
    "dice": (Phrase("Dice"), [*DiceSet]),
}
_PLAY_MONEY = Phrase("Coins are play money: they can't be bought, sold or cashed out.")
_TOO_FEW_COLOURS = Phrase("Looks show only in a terminal with 256 colours or more.")


def _sample_game() -> Game:
    game = Game.start(Setup(Mode.SOLO, (Player(DEFAULT_NAME),), PARLOR, "looks")).roll()
    for _ in range(6):
        game = game.play(Write(game.richest_box)).roll()
    return game


class Offer(NamedTuple):
    look: Look
    owned: bool
    worn: bool


class LookList(PaperList[Offer]):
    BINDINGS = [bind("down j", "cursor_down", "Preview", "↑↓"), bind("enter space", "select", "Use or buy")]

    def row(self, item: Offer, width: int) -> Spans:
        name = look_name(item.look)
        state = tr("in use") if item.worn else tr("yours") if item.owned else coins_words(PRICES[item.look])
        return spread(
            [Span(name, bold("ink"))], [Span(f"{state} ", "green" if item.owned else "pencil")], width
        )


class LooksScreen(CardScreen):
    BINDINGS = [bind("right left tab shift+tab", "turn", "Tables or dice", "←→")]

    def __init__(self, parlor: Parlor) -> None:
        game = _sample_game()
        super().__init__(parlor, CardView(Scoreboard(game), 0, True, BoxMark(game.richest_box, "score")))
        self._dice = DiceTray(DiceView(game.dice, held=(1, 2), keyed=False))
        self._tabs = Tabs(*(Tab(worded(name), id=shelf) for shelf, (name, _looks) in _SHELVES.items()))
        self._tabs.can_focus = False
        self._list, self._note = LookList(()), Prose(classes="note")

    def felt(self) -> Iterable[Widget]:
        return self._dice, self._tabs, Center(self._list), Center(self._note)

    def fit_felt(self, sizes: Layout) -> None:
        self._dice.die_size, self._dice.styles.margin = (
            sizes.die_size,
            (max(1, sizes.air), 0, max(0, sizes.air - 1), 0),
        )
        self._list.pitch = min(2, sizes.pitch)

    def take_news(self) -> None:
        self.title_bar.view = Titles(tr("Looks"), coins_words(self.parlor.profile.known_coins()))

    def on_tabs_tab_activated(self) -> None:
        for tab in self._tabs.query(Tab):
            name = worded(_SHELVES[tab.id or ""][0])
            tab.label = Content(f"▶ {name}" if tab.id == self._tabs.active else f" {name} ")
        self._stock_shelf()
        self._list.highlighted = [offer.worn for offer in self._list.items].index(True)

    def on_option_list_option_highlighted(self) -> None:
        look, (theme, dice) = self._list.chosen.look, self.parlor.profile.looks()
        self.post_message(TryOn(look, dice) if isinstance(look, Theme) else TryOn(theme, look))
        self._say("")

    def on_option_list_option_selected(self) -> None:
        look, owned, _ = self._list.chosen
        if owned:
            self._use(look)
            return
        try:
            self.parlor.profile.check_affordable(look)
        except ParlorError as error:
            self._say(worded(error))
        else:
            cost = tr(
                "It costs {price} of your {coins}.",
                price=PRICES[look],
                coins=coins_words(self.parlor.profile.known_coins()),
            )
            self.ask(
                Question(
                    tr("Buy {look}?", look=look_name(look)),
                    cost,
                    tr("Not now"),
                    (Answer("enter", tr("Buy"), lambda: self._use(look)),),
                )
            )

    def _use(self, look: Look) -> None:
        try:
            self.parlor.profile.use_look(look)
        except ParlorError as error:
            self._say(worded(error))
        else:
            with self._list.prevent(LookList.OptionHighlighted):
                self._stock_shelf()
            self._say(tr("{look} is on the table.", look=look_name(look)))

    def _stock_shelf(self) -> None:
        worn = self.parlor.profile.looks()
        self.take_news()
        self._list.items = [
            Offer(look, self.parlor.profile.owns(look), look in worn)
            for look in _SHELVES[self._tabs.active][1]
        ]

    def _say(self, news: str) -> None:
        self._note.text = news or (
            _PLAY_MONEY if ink_of(self).display.colours == "full" else _TOO_FEW_COLOURS
        )
        self._note.set_class(bool(news), "-news")

    def action_turn(self) -> None:
        self._tabs.action_next_tab()

    def action_back(self) -> None:
        self.post_message(SettingsChanged())
        super().action_back()
