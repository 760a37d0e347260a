"""The league's week. Any friend's day in it opens beside the person's own."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from itertools import accumulate, takewhile

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.containers import Center

from pipparlor_core.career.league import DayCard, Days, day_table, days_later, monday_of, week_table
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.challenge_code import code_of
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.routes import Review, Share
from pipparlor_tui.screens.common.confirm import Answer, Question
from pipparlor_tui.screens.common.message_screen import MessageScreen
from pipparlor_tui.screens.league.week_sheet import WeekSheet, WeekView
from pipparlor_tui.text.language import tr
from pipparlor_tui.text.league import (
    HOW_POINTS_COME,
    NO_FRIENDS_YET,
    earlier_winners,
    leader_words,
    points_words,
    skill_figure,
    standings_message,
    week_title,
)
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose
from pipparlor_tui.widgets.window import MIN_WIDTH


class WeekScreen(MessageScreen):
    BINDINGS = [
        bind("right", "move(0, 1)"),
        bind("left", "move(0, -1)"),
        bind("down j", "move(1, 0)", "Choose", "←→↑↓"),
        bind("up k", "move(-1, 0)"),
        bind("enter space", "compare", "Compare"),
        bind("pageup", "move(0, -7)", "Week", "PgUp/Dn"),
        bind("pagedown", "move(0, 7)"),
        bind("c", "copy", "Copy"),
        bind("v", "app.paste"),
        bind("question_mark", "explain", "Help", "?"),
    ]

    def __init__(self, parlor: Parlor, day: date, news: str = "", *, is_being_gathered: bool = False) -> None:
        super().__init__(parlor, tr("League"))
        self._league, self._today, self._news = parlor.league, parlor.now().date(), news
        self._sheet = WeekSheet(WeekView([], day, 0))
        self._headline, self._note, self._earlier = (
            Prose(classes="headline"),
            Prose(classes="close"),
            Prose(classes="close aside"),
        )
        self._has_cursor, self._is_being_gathered = False, is_being_gathered

    def body(self) -> ComposeResult:
        yield from (
            Center(self._headline),
            self._sheet,
            Center(self._note),
            Center(Prose(HOW_POINTS_COME, "close aside")),
            Center(self._earlier),
        )

    def on_screen_resume(self) -> None:
        if not self._is_being_gathered:
            self._league.follow(self, self._sheet.view.day)
        self._is_being_gathered = False

    def on_unmount(self) -> None:
        self._league.stop(self)

    def on_paste(self, event: events.Paste) -> None:
        with self.telling_refusals():
            self.take_paste(event.text)

    def take_news(self) -> None:
        self._show(self._sheet.view.row, self._sheet.view.day)

    def _show(self, row: int, day: date) -> None:
        days, monday = self._league.days, monday_of(day)
        table = week_table(days or {}, monday)
        if len(table) > 1 and not self._has_cursor:
            self._has_cursor = True
            row = next((at for at, each in enumerate(table) if day in each.cards and not each.is_own), 0)
        self._sheet.view = WeekView(table, day, max(0, min(row, len(table) - 1)))
        self._sheet.display = bool(table)
        self._headline.text = "  ·  ".join(
            filter(None, (week_title(monday, self._today), leader_words(table, monday, self._today)))
        )
        self._note.text = self._words(days) if days is not None else tr("Gathering the Dailies...")
        self._earlier.text = self._earlier_words(earlier_winners(days or {}, monday, self._today))

    def _words(self, days: Days) -> str:
        table = self._sheet.view.table
        if self._news:
            return self._news
        if not any(not each.is_own for each in table):
            return NO_FRIENDS_YET
        if (card := self._card()) is None:
            return ""
        day = self._sheet.view.day
        points = next(each.points for each in day_table(days, day) if each.cards[day].id == card.id)
        return tr(
            "{name} scored {score} with a skill of {skill}. Points that day: {points}.",
            name=card.name,
            score=card.score,
            skill=skill_figure(card.skill),
            points=points_words(points),
        )

    def _earlier_words(self, weeks: Iterator[str]) -> str:
        """Only those that fit are worked out."""
        lines = (tr("Earlier weeks: {winners}", winners=each) for each in accumulate(weeks, "{}, {}".format))
        return ["", *takewhile(lambda line: cell_len(line) <= MIN_WIDTH - 2, lines)][-1]

    def _card(self) -> DayCard | None:
        table, day, row = self._sheet.view
        return table[row].cards.get(day) if table else None

    def on_week_sheet_clicked(self, event: WeekSheet.Clicked) -> None:
        view = self._sheet.view
        if (event.row, event.day) == (view.row, view.day):
            self.action_compare()
        else:
            self.action_move(event.row - view.row, (event.day - view.day).days)

    def on_mouse_scroll_down(self) -> None:
        self.action_move(1, 0)

    def on_mouse_scroll_up(self) -> None:
        self.action_move(-1, 0)

    def action_move(self, rows: int, days: int) -> None:
        first = monday_of(min([self._today, *(self._league.days or ())]))
        day = max(first, min(self._today, days_later(self._sheet.view.day, days)))
        self._news, self._has_cursor = "", True
        self._league.look_at(day)
        self._show(self._sheet.view.row + rows, day)

    def action_compare(self) -> None:
        day, tables = self._sheet.view.day, self.parlor.tables
        with self.telling_refusals():
            if (card := self._card()) is None:
                raise ParlorError("Choose a day that has a score.")
            sent = self._league.game_of(day, card)
            if card.is_own and (own := tables.dailies.played(day)):
                self.go(Review(self.parlor.reviews.of_game(*own)))
            elif tables.challenges.first_on(sent.game.setup):
                self.go(Review(self.parlor.reviews.beside(sent)))
            else:
                play = partial(
                    self.play,
                    lambda: tables.take_challenge(code_of(sent), self.parlor.settings.name),
                    and_return=True,
                )
                counts = (
                    tr("It is today's Daily, and counts.")
                    if day == self._today
                    else tr("It is practice, and earns no points.")
                )
                self.ask(
                    Question(
                        tr("Play these dice yourself first?"),
                        counts,
                        tr("Not now"),
                        (Answer("enter", tr("Play"), play),),
                    )
                )

    def action_copy(self) -> None:
        def copy() -> None:
            monday = monday_of(self._sheet.view.day)
            self.go(Share(partial(standings_message, week_table(self._league.gather(), monday), monday)))

        self.with_a_name(copy) if self._sheet.view.table else self.tell(tr("There is no table to copy yet."))

    def action_explain(self) -> None:
        points = tr(
            "Each day, a game earns 1 point, 1 more for each score that it beats, and half for a tie. "
            "Your best five days make your points."
        )
        skill = tr(
            "Skill is the score that your decisions deserve, luck aside. Perfect is 255. "
            "It settles equal points."
        )
        self.ask(Question(tr("How the league works"), f"{points}\n\n{skill}", tr("Close"), ()))
