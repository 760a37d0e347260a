"""The list of scorecards, beside a sheet that shows the boxes and points of the highlighted one."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import HorizontalGroup

from pipparlor_core.game.card_text import NAME_LIMIT, read_name
from pipparlor_core.game.rules import PARLOR, Rules
from pipparlor_core.game.setup import ONLY_BUILT_IN
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.store.cards import Listed
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.sheet import Row, sheet
from pipparlor_tui.drawing.spans import Span, Spans, left, shorten
from pipparlor_tui.routes import CardList, EditCard
from pipparlor_tui.screens.common.confirm import Answer, Question
from pipparlor_tui.screens.common.parlor_screen import ParlorScreen
from pipparlor_tui.screens.common.text_dialog import TextQuestion
from pipparlor_tui.text.card_file import card_file
from pipparlor_tui.text.cards import card_line, card_name, card_summary, usual_cards
from pipparlor_tui.text.language import tr
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.paper_list import PaperList
from pipparlor_tui.widgets.prose import Prose
from pipparlor_tui.widgets.stylesheets import stylesheets
from pipparlor_tui.widgets.window import ROOMY

_LABEL_WIDTH = NAME_LIMIT + 2


class CardNames(PaperList[Listed]):
    BINDINGS = [bind("enter space", "select", "Use it")]

    def row(self, item: Listed, width: int) -> Spans:
        return [Span(shorten(card_name(item.rules), width), bold("ink"))]

    def is_ruled(self, item: Listed) -> bool:
        """Return whether a dividing line goes above this item, as above the family's first own card."""
        return item == next((each for each in self.items if each.path), None)


class CardSheet(Artwork[Rules]):
    def paint(self, width: int) -> list[Spans]:
        rows = [Row([Span(f"  {card_name(self.view)}", bold("headink"))], "head")]
        for label, pay, is_box in card_summary(self.view):
            line = [
                Span(f"  {left(label, _LABEL_WIDTH)}", "ink"),
                Span(shorten(pay, width - _LABEL_WIDTH - 3), "blue"),
            ]
            rows.append(Row(line, "paper" if is_box else "band"))
        is_roomy = self.app.size.height >= ROOMY and 2 * len(rows) < self.size.height
        return sheet(rows, width, 2 if is_roomy else 1)


class CardListScreen(ParlorScreen):
    CSS_PATH = stylesheets("cards")
    AUTO_FOCUS = "CardNames"
    BINDINGS = [
        bind("c", "copy", "Copy and change"),
        bind("e", "edit", "Edit"),
        bind("d delete", "delete", "Delete"),
    ]

    def __init__(self, parlor: Parlor, route: CardList) -> None:
        super().__init__(parlor, tr("Cards"))
        self._route, self._open_at = route, route.chosen.id
        self._names, self._sheet, self._line = CardNames(()), CardSheet(route.chosen.rules), Prose()

    def body(self) -> ComposeResult:
        yield HorizontalGroup(self._names, self._sheet)
        yield self._line

    def on_screen_resume(self) -> None:
        self._list_cards()

    def on_resize(self) -> None:
        self._names.pitch = 2 if self.app.size.height >= ROOMY else 1

    def on_option_list_option_highlighted(self) -> None:
        card = self._names.chosen
        self._open_at, self._sheet.view, self._line.text = card.id, card.rules, card_line(card.rules)
        self.refresh_bindings()

    def on_option_list_option_selected(self) -> None:
        if self._is_allowed(self._names.chosen):
            self._route.choose(self._names.chosen)
            self.back()
        else:
            self.tell(ONLY_BUILT_IN)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("edit", "delete") or bool(self._names.items and self._names.chosen.path)

    def action_back(self) -> None:
        """Return to the set-up screen without choosing another scorecard.

        If its scorecard was edited meanwhile, it gets the edited one, and if it was deleted, the default.
        """
        same = (
            each for each in self._names.items if each.id == self._route.chosen.id and self._is_allowed(each)
        )
        self._route.choose(next(same, Listed(PARLOR.key, PARLOR)))
        self.back()

    def action_copy(self) -> None:
        original = self._names.chosen.rules

        def create(typed: str) -> None:
            copy = original.definition._replace(name=read_name(tr("Name"), typed))
            self._copy = self.parlor.profile.cards.create(copy, card_file)
            self._open_at = self._copy.id

        title = tr("What is your copy of {card} called?", card=card_name(original))
        note = tr("Up to {limit} characters.", limit=NAME_LIMIT)
        self.ask_for_text(TextQuestion(title, tr("Name"), note, create), lambda: self._edit(self._copy))

    def action_edit(self) -> None:
        self._edit(self._names.chosen)

    def action_delete(self) -> None:
        card = self._names.chosen
        title = tr("Delete the card {card}?", card=card_name(card.rules))
        delete = Answer("d", tr("Delete"), partial(self._delete, card))
        self.ask(Question(title, tr("The games that were played on it are kept."), tr("Keep it"), (delete,)))

    def _is_allowed(self, card: Listed) -> bool:
        return card.rules.is_built_in or not self._route.only_built_in

    def _edit(self, card: Listed) -> None:
        self.go(EditCard(self.parlor.profile.cards.draft(card, card_file)))

    def _delete(self, card: Listed) -> None:
        with self.telling_refusals():
            self.parlor.profile.cards.delete(card)
            self._open_at = PARLOR.key
        self._list_cards()

    def _list_cards(self) -> None:
        cards = self.parlor.profile.cards.all(usual_cards())
        place = next((place for place, each in enumerate(cards) if each.id == self._open_at), 0)
        self._names.highlighted = 0
        self._names.items = cards
        self._names.highlighted = place
        self.on_option_list_option_highlighted()
