"""Every player's card, side by side on one sheet."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.message import Message
from textual.reactive import var

from pipparlor_core.coach.box_mark import BoxMark
from pipparlor_core.game.boxes import UPPER_BOXES, Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.card_text import NAME_LIMIT
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.scoreboard import Scoreboard
from pipparlor_core.game.scoring import extra_on_offer
from pipparlor_core.store.settings import DEFAULT_NAME
from pipparlor_tui.drawing.pens import AnyPen, Pen, Role, bold
from pipparlor_tui.drawing.portraits import seat_colour
from pipparlor_tui.drawing.sheet import Row, row_at, sheet
from pipparlor_tui.drawing.short_names import short_names
from pipparlor_tui.drawing.spans import Span, Spans, bar, gap, left, right
from pipparlor_tui.text.advice import short_percent
from pipparlor_tui.text.boxes import short_label
from pipparlor_tui.text.game import marked_name
from pipparlor_tui.text.language import shown_name, tr, worded
from pipparlor_tui.widgets.artwork import Artwork

_MARKER_WIDTH = 3
_LONGEST_USUAL_NAME = 15
SHORT_LABEL_WIDTH = 14
_WORDY_COLUMN = 8
_PACE_COLUMN = 15
_WORDY_LABEL = 28
_GROUNDS: dict[str, Role] = {"★": "glow", "☆": "halfglow", "+": "paper", "": "paper"}
_TIGHTEST = 22
"""The number of lines that the scorecard may take in the smallest window."""


class CardView(NamedTuple):
    board: Scoreboard
    active: int | None = None
    previews: bool = False
    mark: BoxMark | None = None
    pick: Box | None = None
    fresh: tuple[int, Box] | None = None
    """The seat and the box that were written last."""
    bonus_chance: float | None = None
    """The active seat's chance of the upper bonus."""
    keys: dict[Box, str] | None = None
    """The key that writes each box."""
    cursor: tuple[int, Box] | None = None
    """The seat and box that would be corrected."""


def label_width(rules: Rules) -> int:
    """Return the width of the scorecard's first column, which has the boxes' names and a cursor or star
    beside them.
    """
    longest = max(map(cell_len, rules.labels.values()), default=0)
    return _MARKER_WIDTH + max(_LONGEST_USUAL_NAME, min(NAME_LIMIT, longest))


def narrowest_card(rules: Rules, players: int, digits: int) -> int:
    """Return the fewest columns that the card needs.

    With five or more players, the boxes get short names. `digits` is the length of the longest total.
    """
    if players < 5:
        return max(36, label_width(rules) + 5 * players)
    return max(36, SHORT_LABEL_WIDTH + max(4, digits + 1) * players)


def mark_sign(mark: BoxMark) -> str:
    """Return the sign for the suggested box.

    It is ★ if writing it now is the best move, ☆ if it is the best box but another move is better, and + if
    it is only the box that pays most.
    """
    return "+" if mark.best_move is None else "★" if mark.best_move == "score" else "☆"


def _row_count(rules: Rules) -> int:
    return rules.turns + 2 + (2 if rules.terms.bonus else 0) + (1 if rules.terms.extra_five else 0)


def card_height(rules: Rules, pitch: int) -> int:
    """Return the scorecard's height in lines, when each of its rows takes `pitch` lines."""
    return min(_TIGHTEST, _row_count(rules) + 4) if pitch == 1 else _row_count(rules) * pitch + 1


class _Rows:
    def __init__(self, view: CardView, width: int) -> None:
        self.view, self.cards, self.rules = view, view.board.cards, view.board.game.setup.rules
        players = len(self.cards)
        self.is_short = players >= 5 and width < label_width(self.rules) + _WORDY_COLUMN * players
        least_label = SHORT_LABEL_WIDTH if self.is_short else label_width(self.rules)
        self.margin = int((width - least_label) % players > 0 or width > least_label + 6 * players)
        self.column = min(15, (width - least_label - self.margin) // players)
        self.label = width - self.margin - self.column * len(self.cards)
        self.pays = view.board.game.legal_boxes if view.previews else {}

    def all(self) -> list[Row]:
        terms, spare = self.rules.terms, _TIGHTEST - 2 - _row_count(self.rules)
        first, *lower = map(self._box, self.rules.lower_boxes)
        rows = [self._head(), *map(self._box, UPPER_BOXES)]
        if terms.bonus:
            rows.append(self._sum(self._name(tr("Upper total")), self._upper_total))
            rows.append(self._sum(self._bonus_label(), self._bonus))
        rows += [first._replace(ruled=spare > 1), *lower]
        if terms.extra_five:
            label = tr("Extra {points}s", points=terms.extra_five) if self.is_short else tr("More five alike")
            rows.append(self._sum(self._name(label), self._extra_fives))
        return [*rows, self._total()._replace(ruled=spare > 0)]

    def picked(self, rows: list[Row], pick: Box) -> list[Row]:
        """Return `rows` with the row of the selected box, `pick`, drawn again.

        `rows` must have been drawn with none selected.
        """
        at = self._boxes.index(pick)
        return [*rows[:at], self._box(pick)._replace(ruled=rows[at].ruled), *rows[at + 1 :]]

    def box_in(self, row: int) -> Box | None:
        return dict(enumerate(self._boxes)).get(row)

    @property
    def _boxes(self) -> tuple[Box | None, ...]:
        """The box in each row of the scorecard, down to the last box.

        The heading, sum and bonus rows have None.
        """
        sums = [None, None] if self.rules.terms.bonus else []
        return None, *UPPER_BOXES, *sums, *self.rules.lower_boxes

    def _name(self, label: str, pen: AnyPen = "ink", marker: str = "") -> Spans:
        return [Span(left(f" {marker:1} {label}", self.label), pen)]

    def _cell(self, text: str, pen: AnyPen) -> Span:
        # A bracket hangs in the margin, so that the digits stay in line.
        fills = text.endswith(")") or len(text) >= self.column
        return Span(right(text if fills else f"{text} ", self.column), pen)

    def _head(self) -> Row:
        line = [gap(self.label)]
        names = list(map(shown_name, self.view.board.names))
        if (own := self.view.board.own_seat) is not None:
            names[own] = (
                full
                if cell_len(full := marked_name(self.view.board.names[own])) < self.column
                else shown_name(DEFAULT_NAME)
            )
        for seat, name in enumerate(short_names(tuple(names), self.column - 1)):
            active = seat == self.view.active and len(self.cards) > 1
            pen = bold("dark", seat_colour(self.view.board.game.setup, seat)) if active else bold("headink")
            pen = Pen("headink", style="strike") if seat in self.view.board.game.left else pen
            # In a narrow column, a highlighted heading would touch the next.
            is_narrow = self.column < _WORDY_COLUMN
            line += [Span(right(name, self.column - 1), pen), gap(1) if is_narrow else Span(" ", pen)]
        return Row(line, "head")

    def _box(self, box: Box) -> Row:
        view = self.view
        picked, sign = box is view.pick, mark_sign(view.mark) if view.mark and view.mark.box is box else ""
        glowing = _GROUNDS[sign] != "paper"
        pen: AnyPen = bold("pickink") if picked else bold("ink") if glowing else "ink"
        name = short_label(self.rules, box) if self.is_short else worded(self.rules.label(box))
        is_next = self._is_next(box)
        line = self._name(
            name,
            bold("ink") if is_next and not picked else pen,
            "▶" if picked else sign or ("→" if is_next else ""),
        )
        if keyed := (view.keys or {}).get(box) if self._shows_key(box) and not picked else None:
            line = [Span(f"{sign:1}{keyed}", bold("blue")), line[0]._replace(text=line[0].text[2:])]
        for seat, card in enumerate(self.cards):
            text, cell_pen = self._entry(seat, card, box)
            if view.cursor == (seat, box):
                line.append(Span(right(f"[{text}]", self.column), bold("pickink", "pick")))
                continue
            line.append(self._cell(text, pen if picked or (glowing and seat == view.active) else cell_pen))
        line.append(Span(((sign or " ") if picked else " ") * self.margin, pen))
        return Row(line, "pick" if picked else _GROUNDS[sign])

    def _is_next(self, box: Box) -> bool:
        """Whether this is the box that the active seat must write, on a card that is filled in order."""
        view = self.view
        is_playing = self.rules.terms.in_order and view.active is not None and view.cursor is None
        return is_playing and box in self.cards[view.active or 0].writable_boxes

    def _shows_key(self, box: Box) -> bool:
        return self.view.board.game.card[box] is None and not self.rules.terms.in_order

    def _entry(self, seat: int, card: Card, box: Box) -> tuple[str, AnyPen]:
        points = card[box]
        if seat in self.view.board.game.left:
            return "-" if points is None else str(points), "pencil"
        if points is not None:
            fresh = self.view.fresh == (seat, box)
            return str(points), bold("red" if points == 0 else "green" if fresh else "ink")
        if seat != self.view.active or not self.pays:
            return "·", "faint"
        if box not in self.pays:
            return ("·", "faint") if self.rules.terms.in_order else ("×", "pencil")
        return f"({self.pays[box]})", "blue" if self.pays[box] else "pencil"

    def _sum(self, label: Spans, entry: Callable[[int, Card], tuple[str, AnyPen]]) -> Row:
        return Row([*label, *(self._cell(*entry(*each)) for each in enumerate(self.cards))], "band")

    def _upper_total(self, seat: int, card: Card) -> tuple[str, AnyPen]:
        pace = card.upper_pace
        if self.column < _PACE_COLUMN or not card.bonus_in_reach or not pace:
            return str(card.upper_total), "ink"
        if pace > 0:
            return tr("({points} ahead) {total}", points=pace, total=card.upper_total), "green"
        return tr("({points} behind) {total}", points=-pace, total=card.upper_total), "red"

    def _bonus_label(self) -> Spans:
        # The odds stand beside the first card's figure, so they must be that card's.
        is_first = self.view.active == 0 and not self.view.board.game.setup.traits.open_seats
        chance = self.view.bonus_chance if is_first else None
        odds = "" if chance is None else short_percent(chance)
        if self.column < _WORDY_COLUMN and any(card.bonus_in_reach for card in self.cards):
            return self._name(tr("Bonus needs"))
        total = self.rules.terms.bonus_at
        label = tr("Bonus at {total}", total=total)
        if odds and not self.is_short:
            label = (
                tr("Bonus at {total}: {odds} likely", total=total, odds=odds)
                if self.label >= _WORDY_LABEL
                else tr("Bonus odds {odds}", odds=odds)
            )
        room = self.label - _WORDY_LABEL
        if room < 6 or len(self.cards) > 1:
            return self._name(label)
        progress = bar(self.cards[0].upper_total / self.rules.terms.bonus_at, room, "green", "pencil")
        return [Span(left(f"   {label}", _WORDY_LABEL), "ink"), *progress]

    def _bonus(self, seat: int, card: Card) -> tuple[str, AnyPen]:
        if card.upper_bonus:
            return f"+{card.upper_bonus}", bold("green")
        if not card.bonus_in_reach:
            return tr("missed") if self.column >= _WORDY_COLUMN else "×", "pencil"
        # Side by side in narrow columns, the words would run together.
        wordy = self.column > _WORDY_COLUMN or (self.column == _WORDY_COLUMN and seat == 0)
        return tr("need {points}", points=card.upper_needed) if wordy else str(card.upper_needed), "pencil"

    def _extra_fives(self, seat: int, card: Card) -> tuple[str, AnyPen]:
        game = self.view.board.game
        if self.pays and seat == game.seat and (bonus := extra_on_offer(card, game.dice)):
            return f"({card.extra_points + bonus})" if self.column > 4 else "(+)", bold("blue")
        if card.extra_points:
            return str(card.extra_points), bold("green")
        if card[Box.FIVE_KIND] == 0:
            return "×", "pencil"
        return (
            (tr("{points} each", points=self.rules.terms.extra_five), "pencil")
            if len(self.cards) == 1 and not card.is_full
            else ("·", "faint")
        )

    def _total(self) -> Row:
        cells = (self._cell(str(card.total), bold("headink")) for card in self.cards)
        return Row([*self._name(tr("Total"), bold("headink")), *cells], "head")


class Scorecard(Artwork[CardView]):
    @dataclass
    class Clicked(Message):
        box: Box
        seat: int | None
        """The seat whose column was clicked, or None for a click on the box's name."""

    pitch = var(1, init=False)

    def __init__(self, view: CardView) -> None:
        super().__init__(view)
        self._rows: list[Row] = []
        self._rows_for: tuple[CardView, int] | None = None

    def watch_pitch(self) -> None:
        self.watch_view()

    def paint(self, width: int) -> list[Spans]:
        """Draw the scorecard.

        If only the cursor has moved, just its row is drawn again, since that happens most often.
        """
        if (unpicked := (self.view._replace(pick=None), width)) != self._rows_for:
            self._rows, self._rows_for = _Rows(*unpicked).all(), unpicked
        rows = _Rows(self.view, width).picked(self._rows, self.view.pick) if self.view.pick else self._rows
        return sheet(rows, width, self.pitch)

    def on_click(self, event: events.Click) -> None:
        rows = _Rows(self.view, self.size.width)
        if box := rows.box_in(row_at(rows.all(), self.pitch, event.y)):
            event.stop()
            seat = (event.x - rows.label) // rows.column
            self.post_message(self.Clicked(box, seat if seat in range(len(rows.cards)) else None))
