"""The widget that draws the league's table for a week, with a row for each player and a column
for each day.
"""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from textual import events
from textual.message import Message

from pipparlor_core.career.crowns import Recap
from pipparlor_core.career.league import WEEK, Entrant, monday_of, week_from
from pipparlor_tui.drawing.pens import Pen, bold
from pipparlor_tui.drawing.sheet import Row, row_at, sheet
from pipparlor_tui.drawing.spans import Span, Spans, centred, gap, left, right
from pipparlor_tui.text.dates import short_weekdays
from pipparlor_tui.text.language import shown_name, tr
from pipparlor_tui.text.league import CROWN, points_words, rows_in_view
from pipparlor_tui.text.skill import accuracy_figure
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.window import WIDE

_PLACE, _NAME, _DAY = 4, 13, 5
_FIGURES = (9, 13)
"""The widths of the points and of the accuracy, each with room for a crown."""
_OTHER_LINES = 11
"""The lines that the screen needs besides the table's rows."""


class WeekView(NamedTuple):
    table: list[Entrant]
    day: date
    row: int
    """The row that the cursor is on. `day` is its column."""
    recap: Recap | None


class WeekSheet(Artwork[WeekView]):
    @dataclass
    class Clicked(Message):
        row: int
        day: date

    def paint(self, width: int) -> list[Spans]:
        return [centred(line, width) for line in sheet(self._rows(), self._width, self._pitch)]

    def on_click(self, event: events.Click) -> None:
        shown, days = self._shown(), week_from(monday_of(self.view.day))
        row = row_at(self._rows(), self._pitch, event.y) - 1
        column = (event.x - (self.size.width - self._width) // 2 - _PLACE - _NAME) // self._day_width
        if row in range(len(shown)):
            self.post_message(
                self.Clicked(shown[row], days[column] if column in range(len(days)) else self.view.day)
            )

    @property
    def _day_width(self) -> int:
        return _DAY + (2 if self.app.size.width >= WIDE else 0)

    @property
    def _figure_widths(self) -> list[int]:
        return [width + (4 if self.app.size.width >= WIDE else 0) for width in _FIGURES]

    @property
    def _width(self) -> int:
        return _PLACE + _NAME + WEEK.days * self._day_width + sum(self._figure_widths) + 2

    @property
    def _pitch(self) -> int:
        return 2 if 2 * len(self.view.table) + _OTHER_LINES + 2 <= self.app.size.height else 1

    def _shown(self) -> list[int]:
        table, room = self.view.table, self.app.size.height - _OTHER_LINES
        return rows_in_view(table, room - (1 if len(table) > room else 0), self.view.row)

    def _rows(self) -> list[Row]:
        shown = self._shown()
        heads = "".join(right(f"{day} ", self._day_width) for day in short_weekdays())
        heads += "".join(map(right, (tr("Points"), tr("Accuracy")), self._figure_widths))
        rows = [Row([gap(_PLACE + _NAME), Span(heads, bold("headink"))], "head"), *map(self._row, shown)]
        if hidden := len(self.view.table) - len(shown):
            rows.append(Row([gap(_PLACE), Span(tr("↑↓ {names} more", names=hidden), "pencil")]))
        return rows

    def _row(self, at: int) -> Row:
        entrant, recap, (points_width, accuracy_width) = (
            self.view.table[at],
            self.view.recap,
            self._figure_widths,
        )
        pen = bold("blue") if entrant.is_own else Pen("ink")
        line = [
            Span(f"{'●' if entrant.is_own else ' '}{entrant.place:2} ", pen),
            Span(left(shown_name(entrant.name), _NAME), pen),
            *(self._day(at, day) for day in week_from(monday_of(self.view.day))),
            _figure(points_words(entrant.points), points_width, bool(recap and entrant in recap.point_crown)),
            _figure(
                accuracy_figure(entrant.accuracy),
                accuracy_width,
                bool(recap and entrant in recap.accuracy_crown),
            ),
        ]
        return Row(line, "band" if entrant.is_own else "paper")

    def _day(self, at: int, day: date) -> Span:
        table, card = self.view.table, self.view.table[at].cards.get(day)
        scores = [each.cards[day].score for each in table if day in each.cards]
        text = str(card.score) if card else "·"
        if (at, day) == (self.view.row, self.view.day):
            return Span(right(f"[{text}]", self._day_width), bold("pickink", "pick"))
        is_best = card is not None and len(scores) > 1 and card.score == max(scores)
        return Span(
            right(f"{text} ", self._day_width),
            bold("green") if is_best else "ink" if card else "faint",
        )


def _figure(text: str, width: int, is_crowned: bool) -> Span:
    return Span(
        right(f"{CROWN} {text}" if is_crowned else text, width), bold("amber" if is_crowned else "ink")
    )
