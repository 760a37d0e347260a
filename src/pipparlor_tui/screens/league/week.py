"""The screen with the league's table for a week. A friend's Daily opens from it, beside the person's own."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from itertools import accumulate, takewhile

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.containers import Center

from pipparlor_core.career.crowns import recap_of
from pipparlor_core.career.league import DayCard, Days, day_table, days_later, monday_of, week_table
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.challenge_code import code_of
from pipparlor_core.game.names import NAMESAKE_MARK
from pipparlor_core.play.household.league import Member
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.drawing.spans import shorten
from pipparlor_tui.routes import Crowns, Review, Season
from pipparlor_tui.screens.common.confirm import Answer, Question
from pipparlor_tui.screens.common.parlor_screen import NOTICE_SECONDS
from pipparlor_tui.screens.league.following import LeagueScreen, copy_week
from pipparlor_tui.screens.league.page_question import page_question
from pipparlor_tui.screens.league.week_sheet import WeekSheet, WeekView
from pipparlor_tui.text.daily import PRACTICE
from pipparlor_tui.text.language import sentences, tr
from pipparlor_tui.text.league import (
    NO_FRIENDS_YET,
    earlier_winners,
    leader_words,
    points_words,
    week_title,
)
from pipparlor_tui.text.skill import WHAT_ACCURACY_IS, accuracy_figure
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose
from pipparlor_tui.widgets.window import MIN_WIDTH


class WeekScreen(LeagueScreen):
    BINDINGS = [
        bind("right", "move(0, 1)"),
        bind("left", "move(0, -1)"),
        bind("down j", "move(1, 0)"),
        bind("up k", "move(-1, 0)"),
        bind("enter space", "compare"),
        bind("pageup", "move(0, -7)", "Week", "PgUp/Dn"),
        bind("pagedown", "move(0, 7)"),
        bind("c", "copy", "Copy"),
        bind("s", "season", "Season"),
        bind("g", "groups", "Groups"),
        bind("r", "recap"),
        bind("m", "merge_namesakes"),
        bind("p", "page_address"),
        bind("v", "app.paste"),
        bind("question_mark", "explain", "Help", "?"),
    ]

    def __init__(self, parlor: Parlor, day: date, news: str = "", *, is_being_gathered: bool = False) -> None:
        super().__init__(parlor)
        self._news = news
        self._sheet = WeekSheet(WeekView([], day, 0, None))
        self._headline, self._note = Prose(classes="headline"), Prose(classes="close")
        self._keys, self._earlier = Prose(classes="close aside"), Prose(classes="close aside")
        self._offer = Prose(classes="close aside")
        self._has_cursor, self._is_being_gathered = False, is_being_gathered
        self._has_looked_for_crowns = False
        if not is_being_gathered:
            self.league.forget_cards()

    def body(self) -> ComposeResult:
        yield from (
            Center(self._headline),
            self._sheet,
            Center(self._note),
            Center(self._keys),
            Center(self._earlier),
            Center(self._offer),
        )

    def on_screen_resume(self) -> None:
        if not self._is_being_gathered:
            self.follow(self._sheet.view.day)
        self._is_being_gathered = False

    def on_paste(self, event: events.Paste) -> None:
        """Import the friends' games from a pasted chat.

        If the league group is new and empty, their senders all join it.
        """
        from pipparlor_tui.screens.common.pasting import take_paste

        group = self.league.group
        take_paste(
            self,
            event.text,
            self.tell,
            group.name if group and not (group.members or group.removed) else None,
        )

    def take_news(self) -> None:
        self.show_group()
        self._show(self._sheet.view.row, self._sheet.view.day)
        if (
            self.is_active
            and not self._has_looked_for_crowns
            and self.league.is_graded(self.league.latest_crowned_week())
        ):
            self._has_looked_for_crowns = True
            if recap := self.league.unseen_recap():
                self.league.note_seen(recap)
                self.go(Crowns(recap))
                if self._news:
                    self.app.call_after_refresh(
                        self.app.notify, self._news, markup=False, timeout=NOTICE_SECONDS
                    )

    def _show(self, row: int, day: date) -> None:
        days, monday = self.league.days, monday_of(day)
        table, recap = week_table(days or {}, monday), recap_of(days or {}, monday, self.today)
        if len(table) > 1 and not self._has_cursor:
            self._has_cursor = True
            row = next((at for at, each in enumerate(table) if day in each.cards and not each.is_own), 0)
        self._sheet.view = WeekView(table, day, max(0, min(row, len(table) - 1)), recap)
        self._sheet.display = bool(table)
        lead = leader_words(table) if monday == monday_of(self.today) else ""
        self._headline.text = shorten(
            "  ·  ".join(filter(None, (week_title(monday, self.today), lead))), MIN_WIDTH - 2
        )
        self._note.text = self._words(days) if days is not None else tr("Gathering the Dailies...")
        self._keys.text = self._key_words() if table and not self._news else ""
        self._offer.text = self._offer_words() if days is not None else ""
        self._earlier.text = (
            "" if self._news else self._earlier_words(earlier_winners(days or {}, monday, self.today))
        )
        self._keys.display = self._earlier.display = not self._news

    def _words(self, days: Days) -> str:
        table, day, _, _ = self._sheet.view
        if self._news:
            return self._news
        if not any(not each.is_own for each in table):
            return NO_FRIENDS_YET
        if (card := self._card()) is None:
            return ""
        return tr(
            "{name} scored {score} with {accuracy} accuracy. Points that day: {points}.",
            name=card.name,
            score=card.score,
            accuracy=accuracy_figure(card.grade.accuracy if card.grade else None),
            points=points_words(next(each.points for each in day_table(days, day) if each.id == card.id)),
        )

    def _key_words(self) -> str:
        crowns = tr("R shows the week's crowns.") if self._sheet.view.recap else ""
        return sentences(tr("Arrows choose a game, and Enter opens it."), crowns)

    def _offer_words(self) -> str:
        if pair := self._namesakes():
            return tr("Are {one} and {other} one person? M joins them.", one=pair[0].name, other=pair[1].name)
        return "" if self.parlor.settings.page else tr("Friends on phones can play too: P says how.")

    def _namesakes(self) -> tuple[Member, Member] | None:
        table, _, row, _ = self._sheet.view
        return self.league.namesakes(table[row].id if table else None)

    def action_merge_namesakes(self) -> None:
        if pair := self._namesakes():
            with self.telling_refusals():
                # Ids stand for the names, so that no name of a friend's choosing gets into a command.
                earlier, later = (NAMESAKE_MARK + each.id for each in pair)
                self.parlor.household.names.merge(earlier, later)
                self._news = tr("Joined. To undo it, run: pipparlor players split {name}", name=f'"{later}"')
                self.league.forget_cards()
                self.follow(self._sheet.view.day)

    def action_page_address(self) -> None:
        self.ask_for_text(page_question(self.parlor), self.take_news)

    def _earlier_words(self, weeks: Iterator[str]) -> str:
        """Return a line with the winners of as many earlier weeks as fit."""
        lines = (tr("Earlier weeks: {winners}", winners=each) for each in accumulate(weeks, "{}, {}".format))
        return ["", *takewhile(lambda line: cell_len(line) <= MIN_WIDTH - 2, lines)][-1]

    def _card(self) -> DayCard | None:
        table, day, row, _ = self._sheet.view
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
        first = monday_of(min([self.today, *(self.league.days or ())]))
        day = max(first, min(self.today, days_later(self._sheet.view.day, days)))
        self._news, self._has_cursor = "", True
        self._has_looked_for_crowns = True  # so that they never open in the middle of somebody's keys
        self.league.look_at(day)
        self._show(self._sheet.view.row + rows, day)

    def action_compare(self) -> None:
        day, tables = self._sheet.view.day, self.parlor.tables
        with self.telling_refusals():
            if (card := self._card()) is None:
                raise ParlorError("Choose a day that has a score.")
            sent = self.league.game_of(day, card)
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
                    tr("It is today's Daily, and counts.") if tables.dailies.would_count(day) else PRACTICE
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
        if self._sheet.view.table:
            copy_week(self, monday_of(self._sheet.view.day))
        else:
            self.tell(tr("There is no table to copy yet."))

    def action_season(self) -> None:
        self.go(Season(self._sheet.view.day))

    def action_groups(self) -> None:
        self._news, self._has_looked_for_crowns = "", False
        self.go("groups")

    def action_recap(self) -> None:
        if recap := self._sheet.view.recap:
            self.go(Crowns(recap))
        else:
            self.tell(tr("A week has its crowns once it is over, if two or more have played."))

    def action_explain(self) -> None:
        points = tr(
            "Each day, a game earns 1 point, 1 more for each score that it beats, and half for a tie. "
            "Your best five days make your points."
        )
        crowns = tr(
            "A finished week has two crowns: one for the most points, and one for the best accuracy "
            "over three days or more."
        )
        paste = tr("Paste a chat here, or press V, to add your friends' games.")
        detail = f"{points}\n\n{sentences(WHAT_ACCURACY_IS, crowns)}\n\n{paste}"
        self.ask(Question(tr("How the league works"), detail, tr("Close"), ()))
