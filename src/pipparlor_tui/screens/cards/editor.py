"""A family's own card as a list of rows. Enter opens the form for the highlighted row."""

from functools import partial

from textual.app import ComposeResult

from pipparlor_core.errors import printable
from pipparlor_core.game.boxes import LOWER_BOXES, Box
from pipparlor_core.game.card_editing import with_box_moved
from pipparlor_core.game.card_text import NAME_LIMIT, read_name
from pipparlor_core.play.household.card_shelf import CardDraft
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.routes import EditCardPart
from pipparlor_tui.screens.common.parlor_screen import ParlorScreen
from pipparlor_tui.screens.common.text_dialog import TextQuestion
from pipparlor_tui.text.boxes import brief_pay
from pipparlor_tui.text.cards import card_name, counting_line, terms_line
from pipparlor_tui.text.language import tr, worded
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.mode_select import Choice, ModeSelect
from pipparlor_tui.widgets.prose import Prose
from pipparlor_tui.widgets.stylesheets import stylesheets
from pipparlor_tui.widgets.title_bar import Titles

_ROWS_ABOVE_BOXES = 2


class CardRows(ModeSelect):
    BINDINGS = [bind("enter space", "select", "Change")]


class CardEditor(ParlorScreen):
    CSS_PATH = stylesheets("cards")
    AUTO_FOCUS = "CardRows"
    BINDINGS = [
        bind("shift+up", "move_box(-1)", "Reorder", "Shift+↑↓"),
        bind("shift+down", "move_box(1)"),
        bind("escape", "back", "Done", "Esc"),
    ]

    def __init__(self, parlor: Parlor, draft: CardDraft) -> None:
        super().__init__(parlor)
        self._draft, self._rows, self._counting = draft, CardRows(()), Prose()

    def body(self) -> ComposeResult:
        yield self._rows
        yield self._counting

    @property
    def _boxes(self) -> list[Box]:
        """The card's boxes in their order, and then those that could be added."""
        on_card = self._draft.rules.boxes
        return [*on_card, *(box for box in LOWER_BOXES if box not in on_card)]

    def on_screen_resume(self) -> None:
        self._show_card()

    def on_resize(self) -> None:
        self._rows.fit_to(self.app.size.height)

    def on_option_list_option_selected(self) -> None:
        self._rows.chosen.open()

    def action_move_box(self, step: int) -> None:
        box = self._boxes[max(0, (self._rows.highlighted or 0) - _ROWS_ABOVE_BOXES)]
        with self.telling_refusals():
            self._draft.save(with_box_moved(self._draft.definition, box, step))
            self._show_card()
            self._rows.highlighted = _ROWS_ABOVE_BOXES + self._boxes.index(box)

    def _show_card(self) -> None:
        draft, rules = self._draft, self._draft.rules
        self.title_bar.view = Titles(card_name(rules), tr("Every change is saved"))
        self._rows.items = [
            Choice("", tr("Name"), card_name(rules), self._ask_for_name),
            Choice("", tr("Rules"), terms_line(rules), partial(self.go, EditCardPart(draft, None))),
            *map(self._box_row, self._boxes),
        ]
        self._rows.fit_to(self.app.size.height)
        self._counting.text = counting_line(rules)
        if draft.kept_copy:
            self.tell(
                tr(
                    "The file had other text in it. A copy is kept as {path}.",
                    path=printable(str(draft.kept_copy), 300),
                )
            )
            draft.kept_copy = None

    def _box_row(self, box: Box) -> Choice:
        rules, open_form = self._draft.rules, partial(self.go, EditCardPart(self._draft, box))
        if box not in rules.boxes:
            return Choice("", f"+ {worded(box.usual_name)}", tr("add this box"), open_form)
        return Choice("", worded(rules.label(box)), brief_pay(rules, box), open_form, box is Box.ONES)

    def _ask_for_name(self) -> None:
        def rename(typed: str) -> None:
            self._draft.save(self._draft.definition._replace(name=read_name(tr("Name"), typed)))

        note = tr("Up to {limit} characters.", limit=NAME_LIMIT)
        question = TextQuestion(tr("Rename the card"), tr("Name"), note, rename, self._draft.rules.name)
        self.ask_for_text(question, self._show_card)
