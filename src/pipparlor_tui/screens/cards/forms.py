"""The two forms of a family's own card: one for a box, and one for the card's rules."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace
from textual.widget import Widget

from pipparlor_core.game import card_editing
from pipparlor_core.game.boxes import LOWER_BOXES, STRAIGHTS, Box, usual_label
from pipparlor_core.game.card_text import NAME_LIMIT, RANGES, read_name, read_number
from pipparlor_core.game.terms import Pay
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.household.card_shelf import CardDraft
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.screens.common.form_screen import FormScreen
from pipparlor_tui.text.boxes import box_needs, in_own_words
from pipparlor_tui.text.card_terms import added_dice_choices, joker_choices, straights_choices, yes_or_no
from pipparlor_tui.text.cards import card_name
from pipparlor_tui.text.language import tr, worded
from pipparlor_tui.widgets.fields import Chooser, Field, TextField
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose
from pipparlor_tui.widgets.stylesheets import stylesheets

_MOST_POINTS = 100


class NumberField(TextField):
    """A form field for a whole number in a range. If it is left empty, its value is 0."""

    def __init__(self, label: str, number: int, note: str, least: int, most: int) -> None:
        super().__init__(label, str(number or ""), note, "0")
        self._range = least, most

    @property
    def is_zero(self) -> bool:
        return not self.value.strip("0 ")

    @property
    def number(self) -> int:
        return read_number(self._label, self.value.strip() or "0", *self._range)


class CardForm(FormScreen):
    CSS_PATH = stylesheets("buttons", "form", "cards")
    SUBMIT = Phrase.within("footer", "Save")
    BINDINGS = [bind("enter", "submit", SUBMIT), bind("escape", "back", "Cancel", "Esc")]

    def __init__(self, parlor: Parlor, draft: CardDraft, subject: str) -> None:
        super().__init__(parlor, card_name(draft.rules))
        self.draft, self._subject = draft, subject

    def heading(self) -> Iterable[Widget]:
        return [Prose(self._subject, "subject")]


class BoxForm(CardForm):
    def __init__(self, parlor: Parlor, draft: CardDraft, box: Box) -> None:
        rules, self._box = draft.rules, box
        usual = worded(usual_label(box, (*rules.boxes, box)))
        super().__init__(parlor, draft, usual)
        word_note = tr("What your family calls this box, in up to {limit} characters.", limit=NAME_LIMIT)
        self._word = TextField(tr("Your word"), rules.labels.get(box, ""), word_note, usual)
        pay = rules.pays.get(box) or card_editing.usual_pay(box)
        self._is_on_card = Chooser(tr("On the card"), yes_or_no(box_needs(rules, box)), True)
        self._points = NumberField(
            tr("Points"), pay.number, tr("What the box pays when it is made."), 0, _MOST_POINTS
        )
        self._dice = Chooser(tr("Dice added"), added_dice_choices(box), pay.dice)
        self._first_roll = NumberField(
            tr("First roll"),
            dict(rules.terms.first_roll).get(box, 0),
            tr("More points if the turn's first roll makes the box."),
            0,
            _MOST_POINTS,
        )

    def fields(self) -> Iterable[Field]:
        if self._box not in LOWER_BOXES:
            return [self._word]
        first_roll = [] if self._box is Box.CHANCE else [self._first_roll]
        return [self._word, self._points, self._dice, *first_roll, self._is_on_card]

    def submit(self) -> None:
        card, box = self.draft.definition, self._box
        if not self._is_on_card.value:
            card = card_editing.without_box(card, box)
        else:
            if box in LOWER_BOXES:
                pay = Pay(self._points.number, self._dice.value)
                card = card_editing.with_box(card, box, pay, self._first_roll.number)
            word = self._word.value.strip()
            card = card_editing.with_label(card, box, word and read_name(tr("Your word"), word))
        self.draft.save(card)
        self.back()


class RulesForm(CardForm):
    def __init__(self, parlor: Parlor, draft: CardDraft) -> None:
        super().__init__(parlor, draft, tr("Rules"))
        terms = draft.rules.terms
        self._numbers = {
            key: NumberField(label, getattr(terms, key), note, *RANGES[key])
            for key, label, note in (
                ("bonus", tr("Upper bonus"), tr("The upper bonus, from 0 for none to 100.")),
                (
                    "bonus_at",
                    tr("Bonus from"),
                    tr("The total in Ones to Sixes that earns the bonus, from 1 to 105."),
                ),
                (
                    "extra_five",
                    tr("Extra five"),
                    tr("Points for five alike again while Five of a kind holds points, from 0 to 100."),
                ),
            )
        }
        where = {
            False: (tr("Any box"), tr("The points for an extra five are paid in whichever box it goes.")),
            True: (
                tr("Its upper box"),
                tr("The points for an extra five are paid only in the upper box of its own face."),
            ),
        }
        choices: dict[str, tuple[str, Mapping[Any, tuple[str, str]]]] = {
            "extra_five_upper_only": (tr("Paid in"), where),
            "joker": (tr("Joker"), joker_choices()),
            "straights": (tr("Straights"), straights_choices()),
            "five_alike_is_house": (
                tr("5 alike = house"),
                yes_or_no(tr("Whether five alike makes a Full house.")),
            ),
            "four_alike_is_two_pairs": (
                tr("4 alike = 2 pairs"),
                yes_or_no(tr("Whether four alike makes Two pairs.")),
            ),
            "in_order": (
                tr("In order"),
                yes_or_no(tr("Whether the boxes must be filled from top to bottom.")),
            ),
        }
        self._choosers: dict[str, Chooser[Any]] = {
            key: Chooser(label, options, getattr(terms, key)) for key, (label, options) in choices.items()
        }

    def fields(self) -> Iterable[Field]:
        self.follow_fields()
        return [*self._numbers.values(), *self._choosers.values()]

    def follow_fields(self) -> None:
        """Hide each rule that would do nothing on this card."""
        boxes, fields = self.draft.rules.boxes, self._numbers | self._choosers
        applies = {
            "bonus_at": not self._numbers["bonus"].is_zero,
            "extra_five": Box.FIVE_KIND in boxes,
            "extra_five_upper_only": not self._numbers["extra_five"].is_zero,
            "joker": Box.FIVE_KIND in boxes,
            "straights": any(box in boxes for box in STRAIGHTS),
            "five_alike_is_house": Box.FULL_HOUSE in boxes,
            "four_alike_is_two_pairs": Box.TWO_PAIRS in boxes,
        }
        for key, is_shown in applies.items():
            fields[key].display = is_shown

    def note_on(self, field: Field) -> str:
        return in_own_words(self.draft.rules, field.note)

    def submit(self) -> None:
        numbers = {key: field.number for key, field in self._numbers.items() if field.display}
        chosen = {key: field.value for key, field in self._choosers.items()}
        terms = replace(self.draft.rules.terms, **numbers, **chosen)
        self.draft.save(card_editing.with_terms(self.draft.definition, terms))
        self.back()
