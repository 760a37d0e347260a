"""The base class of the league's screens, which update while the Dailies are loaded and graded."""

from collections.abc import Callable
from datetime import date

from pipparlor_core.career.crowns import recap_of
from pipparlor_core.career.league import week_from, week_table
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.store.settings import is_unnamed
from pipparlor_tui.routes import Share
from pipparlor_tui.screens.common.message_screen import MessageScreen
from pipparlor_tui.text.language import tr
from pipparlor_tui.text.league import under_public_names, week_message, with_page_link
from pipparlor_tui.widgets.title_bar import Titles


class LeagueScreen(MessageScreen):
    def __init__(self, parlor: Parlor) -> None:
        super().__init__(parlor, tr("League"))
        self.league, self.today = parlor.league, parlor.now().date()

    def follow(self, day: date) -> None:
        self.league.follow(self, day)

    def on_unmount(self) -> None:
        self.league.stop(self)

    def show_group(self) -> None:
        """Show the league group's name in the title bar, unless the person has only one group."""
        group = self.league.group if self.league.has_several_groups and self.league.days is not None else None
        self.title_bar.view = Titles(tr("League"), group.name if group else "")


def copy_week(screen: LeagueScreen, monday: date) -> None:
    """Open the screen that copies the week's standings for a chat.

    It waits until every game of the week is graded.
    """

    def message() -> str | None:
        days = under_public_names({day: (screen.league.days or {}).get(day, ()) for day in week_from(monday)})
        table = week_table(days, monday)
        is_ready = table and all(each.grade for each in table)
        return week_message(table, monday, recap_of(days, monday, screen.today)) if is_ready else None

    share_table(screen, monday, message)


def share_table(screen: LeagueScreen, day: date, message: Callable[[], str | None]) -> None:
    """Open the screen that copies the league's standings for a chat.

    A person with no name is asked for one first.
    """

    def linked_message() -> str | None:
        return with_page_link(text, screen.parlor.settings.page) if (text := message()) else None

    def share() -> None:
        if is_unnamed(screen.league.own_name):
            screen.league.forget_cards()
        screen.follow(day)
        screen.go(Share(linked_message))

    screen.with_a_name(share, screen.league.own_name)
