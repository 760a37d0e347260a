"""The screen that ranks the league's members by the weeks that they have won this season, and by points."""

from datetime import date

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Center

from pipparlor_core.career.crowns import SeasonRow, season_mondays, season_table
from pipparlor_core.career.league import WEEK, days_later, week_from
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.drawing.pens import Pen, bold
from pipparlor_tui.drawing.sheet import Row, sheet
from pipparlor_tui.drawing.spans import Span, Spans, centred, gap, left, right
from pipparlor_tui.screens.league.following import LeagueScreen, share_table
from pipparlor_tui.text.language import shown_name, tr, worded
from pipparlor_tui.text.league import (
    CROWN,
    GRADING,
    NO_SEASON_YET,
    points_words,
    rows_in_view,
    season_grid,
    season_message,
    season_title,
)
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose

_NAME = 17
"""The width, in cells, of the column that has a player's rank and name."""
_MOST_CROWNS_DRAWN = 5
_OTHER_LINES = 9
"""The number of lines that the screen needs besides the table's rows.

They are for the bars, the headline, the note, and the table's edges and heading.
"""


class SeasonSheet(Artwork[tuple[list[SeasonRow], int]]):
    """The widget that draws the league's table for a season, which is a quarter of a year.

    Its `view` has the rows, and the index of the row to keep in sight.
    """

    def paint(self, width: int) -> list[Spans]:
        table, cursor = self.view
        heads = [head.lstrip(">") for head in season_grid([]).headers[2:]]
        widths, room = [cell_len(head) + 3 for head in heads], self.app.size.height - _OTHER_LINES
        shown = rows_in_view(table, room - (1 if len(table) > room else 0), cursor)
        rows = [Row([gap(_NAME), Span("".join(map(right, heads, widths)), bold("headink"))], "head")]
        rows += (_row(table[at], widths) for at in shown)
        if hidden := len(table) - len(shown):
            rows.append(Row([gap(4), Span(tr("↑↓ {names} more", names=hidden), "pencil")]))
        pitch = 2 if 2 * len(table) + 2 <= room else 1
        return [centred(line, width) for line in sheet(rows, _NAME + sum(widths) + 2, pitch)]


def _row(row: SeasonRow, widths: list[int]) -> Row:
    crowns = map(right, map(_crowns, (row.point_crowns, row.accuracy_crowns)), widths)
    name = left(f"{'●' if row.is_own else ' '}{row.place:2} {shown_name(row.name)}", _NAME)
    line = [
        Span(name, bold("blue") if row.is_own else Pen("ink")),
        Span("".join(crowns), bold("amber")),
        Span(right(points_words(row.points), widths[-1]), bold("ink")),
    ]
    return Row(line, "band" if row.is_own else "paper")


def _crowns(count: int) -> str:
    return f"{CROWN} {count}" if count > _MOST_CROWNS_DRAWN else " ".join(CROWN * count) or "·"


class SeasonScreen(LeagueScreen):
    BINDINGS = [
        bind("down j", "move(1)"),
        bind("up k", "move(-1)"),
        bind("pageup left", "turn(-1)", "Season", "PgUp/Dn"),
        bind("pagedown right", "turn(1)"),
        bind("c", "copy", "Copy"),
        bind("escape", "back", "Back", "Esc"),
    ]

    def __init__(self, parlor: Parlor, day: date) -> None:
        super().__init__(parlor)
        self._mondays, self._cursor = season_mondays(day), 0
        self._headline, self._sheet, self._note = (
            Prose(classes="headline"),
            SeasonSheet(([], 0)),
            Prose(classes="close"),
        )

    def body(self) -> ComposeResult:
        yield from (Center(self._headline), self._sheet, Center(self._note))

    def on_screen_resume(self) -> None:
        self.follow(self._mondays[-1])

    def take_news(self) -> None:
        self.show_group()
        table = self._table()
        self._cursor = max(0, min(self._cursor, len(table) - 1))
        self._headline.text = season_title(self._mondays[0], self.today)
        self._sheet.view, self._sheet.display = (table, self._cursor), bool(table)
        if not self._is_graded():
            self._note.text = f"{worded(GRADING)}..."
        else:
            self._note.text = (
                tr("A season is a quarter of a year. The most crowns win it.") if table else NO_SEASON_YET
            )

    def _table(self) -> list[SeasonRow]:
        return season_table(self.league.days or {}, self._mondays[0], self.today)

    def _is_graded(self) -> bool:
        return self.league.is_graded(day for monday in self._mondays for day in week_from(monday))

    def action_move(self, rows: int) -> None:
        self._cursor += rows * (self.app.size.height - _OTHER_LINES) // 2
        self.take_news()

    def action_turn(self, seasons: int) -> None:
        day = days_later(self._mondays[-1 if seasons > 0 else 0], seasons * WEEK.days)
        if day <= self.today and week_from(day)[-1] >= min([self.today, *(self.league.days or ())]):
            self._mondays = season_mondays(day)
            self.league.look_at(day)
            self.take_news()
        else:
            self.tell(NO_SEASON_YET)

    def action_copy(self) -> None:
        def message() -> str | None:
            return season_message(self._table(), self._mondays[0]) if self._is_graded() else None

        if self._table():
            share_table(self, self._mondays[-1], message)
        else:
            self.tell(tr("There is no table to copy yet."))
