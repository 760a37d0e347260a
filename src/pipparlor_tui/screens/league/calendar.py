"""The Dailies of a month, from which any earlier one can be played."""

from calendar import Calendar, monthrange
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import Center
from textual.message import Message

from pipparlor_core.career.daily import longest_streak, streak
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.drawing.pens import Pen, bold
from pipparlor_tui.drawing.sheet import Row, sheet
from pipparlor_tui.drawing.spans import Span, Spans, centred, gap, middle
from pipparlor_tui.routes import Review, Visit, Week
from pipparlor_tui.screens.common.message_screen import MessageScreen
from pipparlor_tui.text.dates import date_with_weekday, month_and_year, short_weekdays
from pipparlor_tui.text.game import counting_words
from pipparlor_tui.text.language import tr, tr_n
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose
from pipparlor_tui.widgets.window import WIDE, is_roomy

_CELL = 10
_FIRST_DAY = date(2000, 1, 1)


class Month(NamedTuple):
    chosen: date
    today: date
    scores: dict[date, int]
    with_friends: set[date]


def _weeks(day: date) -> list[list[date]]:
    return Calendar().monthdatescalendar(day.year, day.month)


class MonthSheet(Artwork[Month]):
    @dataclass
    class Clicked(Message):
        day: date

    def paint(self, width: int) -> list[Spans]:
        sheet_width = 7 * self._cell + 2
        rows = [
            Row([Span(middle(month_and_year(self.view.chosen), sheet_width), bold("headink"))], "head"),
            Row([gap(1), *(Span(middle(name, self._cell), "pencil") for name in short_weekdays())], "band"),
            *(Row([gap(1), *map(self._day, week)]) for week in _weeks(self.view.chosen)),
        ]
        return [centred(line, width) for line in sheet(rows, sheet_width, self._pitch)]

    @property
    def _cell(self) -> int:
        return _CELL + (4 if self.app.size.width >= WIDE else 0)

    @property
    def _pitch(self) -> int:
        return 4 if is_roomy(self.app.size) else 2

    def _day(self, day: date) -> Span:
        chosen, today, scores, with_friends = self.view
        if day.month != chosen.month:
            return gap(self._cell)
        score = f": {scores[day]}" if day in scores else " ·" if day <= today else ""
        score += "+" if day in with_friends else ""
        pen = bold("green") if day in scores else Pen("ink" if day <= today else "pencil")
        text = middle(f"{'▶' if day == chosen else ' '}{day.day:2}{score:6}", self._cell)
        return Span(text, bold("pickink", "pick") if day == chosen else pen)

    def on_click(self, event: events.Click) -> None:
        column, row = (
            (event.x - (self.size.width - 7 * self._cell) // 2) // self._cell,
            event.y // self._pitch - 2,
        )
        weeks = _weeks(self.view.chosen)
        if 0 <= column < 7 and 0 <= row < len(weeks):
            self.post_message(self.Clicked(weeks[row][column]))


class CalendarScreen(MessageScreen):
    BINDINGS = [
        bind("right", "move(1)", "Day", "←→↑↓"),
        bind("left", "move(-1)"),
        bind("down", "move(7)"),
        bind("up", "move(-7)"),
        bind("pageup", "turn_month(-1)", "Month", "PgUp/Dn"),
        bind("pagedown", "turn_month(1)"),
        bind("enter", "play", "Play"),
        bind("r", "review", "Review"),
        bind("w", "week", "League"),
    ]

    def __init__(self, parlor: Parlor) -> None:
        super().__init__(parlor, tr("Past Dailies"))
        self._today = self._chosen = parlor.now().date()
        self._played = cache(parlor.tables.dailies.played)
        self._sheet, self._note = MonthSheet(self._month()), Prose(self._words(), "close")

    def body(self) -> ComposeResult:
        yield self._sheet
        yield Center(self._note)

    def on_screen_resume(self) -> None:
        self.parlor.league.follow(self, self._chosen)

    def on_unmount(self) -> None:
        self.parlor.league.stop(self)

    def take_news(self) -> None:
        self.action_move(0)
        status = counting_words(self.parlor.profile.counting_percent)
        if totals := self.parlor.profile.known_totals():
            runs = totals.daily_runs
            status = tr(
                "Daily streak {days}, longest {longest}.",
                days=streak(runs, self._today),
                longest=longest_streak(runs),
            )
        self.title_bar.view = self.title_bar.view._replace(status=status)

    def on_month_sheet_clicked(self, event: MonthSheet.Clicked) -> None:
        self.action_play() if event.day == self._chosen else self.action_move((event.day - self._chosen).days)

    def action_move(self, days: int) -> None:
        self._chosen = max(_FIRST_DAY, min(self._today, self._chosen + timedelta(days)))
        self._sheet.view, self._note.text = self._month(), self._words()

    def action_turn_month(self, months: int) -> None:
        year, month = divmod(12 * self._chosen.year + self._chosen.month - 1 + months, 12)
        day = date(year, month + 1, min(self._chosen.day, monthrange(year, month + 1)[1]))
        self.action_move((day - self._chosen).days)

    def action_play(self) -> None:
        self.play(lambda: self.parlor.tables.daily_of(self.parlor.settings.name, self._chosen))

    def action_week(self) -> None:
        self.go(Visit(Week(self._chosen, is_being_gathered=self.parlor.league.days is None)))

    def action_review(self) -> None:
        if played := self._played(self._chosen):
            self.go(Review(self.parlor.reviews.of_game(*played)))
        else:
            self.tell(tr("That day's Daily was not played, so it has no review."))

    def _month(self) -> Month:
        days = [day for week in _weeks(self._chosen) for day in week]
        scores = {day: each.game.card.total for day in days if (each := self._played(day))}
        return Month(self._chosen, self._today, scores, set(filter(self._friends_on, days)))

    def _words(self) -> str:
        friends = self._friends_on(self._chosen)
        company = (
            tr_n("+ {count} friend played too.", "+ {count} friends played too.", friends) if friends else ""
        )
        return "\n".join((self._own_words(), company))

    def _friends_on(self, day: date) -> int:
        return sum(not card.is_own for card in (self.parlor.league.days or {}).get(day, ()))

    def _own_words(self) -> str:
        is_today, played = self._chosen == self._today, self._played(self._chosen)
        day = tr("Today") if is_today else date_with_weekday(self._chosen, self._today)
        if played:
            return tr(
                "{day}: you scored {score}. Enter plays it again, as practice.",
                day=day,
                score=played.game.card.total,
            )
        return (
            tr("{day}: not played. Enter plays it.", day=day)
            if is_today
            else tr("{day}: not played. Enter plays it as practice.", day=day)
        )
