"""What all screens share: the title bar, the footer, and the way to other screens."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from textual import on
from textual._styles_cache import StylesCache
from textual.app import ComposeResult
from textual.binding import ActiveBinding
from textual.events import ScreenResume
from textual.screen import Screen

from pipparlor_core.errors import ParlorError
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.table.match import Match
from pipparlor_core.store.settings import is_unnamed, own_name
from pipparlor_tui.routes import Play, Route, Share, Visit
from pipparlor_tui.screens.common.footer import ParlorFooter
from pipparlor_tui.screens.common.messages import Back, Go
from pipparlor_tui.screens.common.size_notice import SizeNotice
from pipparlor_tui.text.language import tr, worded
from pipparlor_tui.widgets.keys import add_keys, bind
from pipparlor_tui.widgets.title_bar import TitleBar, Titles
from pipparlor_tui.widgets.window import size_classes

if TYPE_CHECKING:
    from pipparlor_core.play.training.game_review import GameReview
    from pipparlor_tui.screens.common.clipboard import Copying
    from pipparlor_tui.screens.common.confirm import Question
    from pipparlor_tui.screens.common.text_dialog import TextQuestion

NOTICE_SECONDS = 12
_LAST_IN_FOOTER = {"tab": 1, "question_mark": 2, "escape": 3, "q": 4}


class ParlorScreen(Screen[None]):
    BINDINGS = [bind("escape", "back", "Back", "Esc"), bind("q", "quit")]

    def __init__(self, parlor: Parlor, title: str = "", status: str = "") -> None:
        super().__init__()
        self.parlor = parlor
        self.title_bar = TitleBar(Titles(title, status))
        self._has_told = False
        self.is_visit = False
        """Whether Esc leads back to the screen under this one, and not to the menu."""

    @property
    def way_out(self) -> str:
        return tr("Back") if self.is_visit else tr("Menu")

    def mark_as_visit(self) -> None:
        self.is_visit = True
        add_keys(self, [bind("escape", "back", self.way_out, "Esc")])

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        # Textual would add these after the first layout, and then style every widget a second time.
        self.add_class(*size_classes(self.app.size), update=False)
        yield self.title_bar
        yield from self.body()
        yield ParlorFooter()
        yield SizeNotice(None)

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """The screen's keys, sorted so that those for leaving come last in the footer."""
        return dict(sorted(super().active_bindings.items(), key=lambda item: _LAST_IN_FOOTER.get(item[0], 0)))

    def go(self, route: Route) -> None:
        self.post_message(Go(route, self))

    def back(self) -> None:
        self.post_message(Back(self))

    def play(self, open_match: Callable[[], Match], *, and_return: bool = False) -> None:
        """Go to a match, or say why it can't be opened."""
        with self.telling_refusals():
            route = Play(open_match())
            self.go(Visit(route) if and_return else route)

    @contextmanager
    def telling_refusals(self) -> Iterator[None]:
        try:
            yield
        except ParlorError as error:
            self.tell(worded(error))

    def ask(self, question: "Question") -> None:
        from pipparlor_tui.screens.common.confirm import Confirm

        self.app.push_screen(Confirm(question), lambda answer: answer and answer.act())

    def ask_for_text(self, question: "TextQuestion", then: Callable[[], object]) -> None:
        from pipparlor_tui.screens.common.text_dialog import TextDialog

        def go_on(is_taken: bool | None) -> None:
            if is_taken:
                then()

        self.app.push_screen(TextDialog(question), go_on)

    def with_a_name(self, act: Callable[[], object], name: str | None = None) -> None:
        """Run `act`, after first asking for the person's name if `name` is still the default.

        Use this before showing a name to friends.
        """
        from pipparlor_tui.screens.common.text_dialog import TextQuestion
        from pipparlor_tui.text.game import ASK_NAME
        from pipparlor_tui.text.settings import NAME_NOTE

        def take(typed: str) -> None:
            self.parlor.profile.change_settings(name=own_name(typed))

        if is_unnamed(name or self.parlor.settings.name):
            self.ask_for_text(TextQuestion(ASK_NAME, tr("Your name"), NAME_NOTE, take), act)
        else:
            act()

    def share(self, review: "GameReview") -> None:
        from pipparlor_tui.text.challenge import message

        def message_if_ready(code: str) -> str | None:
            streak = self.parlor.tables.dailies.known_streak()
            is_waiting = review.game.setup.traits.once_a_day and (streak is None or not review.is_ready)
            return None if is_waiting else message(review, code, streak or 0, self.parlor.settings.page)

        def open_message() -> None:
            with self.telling_refusals():
                code = self.parlor.tables.challenges.code(review.record, review.game)
                review.prepare()
                self.go(Share(partial(message_if_ready, code)))

        if review.game.setup.has_code:
            self.with_a_name(open_message, self.parlor.tables.challenges.sender_name(review.record))
        else:
            open_message()

    def copy(self, text: str) -> "Copying":
        from pipparlor_tui.screens.common.clipboard import Copying

        return Copying(self.app, self.parlor.wake, text)

    def tell(self, notice: str) -> None:
        """Show a notice, which disappears when this screen is left."""
        self.app.clear_notifications()
        self._has_told = True
        self.notify(worded(notice), markup=False, timeout=NOTICE_SECONDS)

    def take_news(self) -> None:
        """Bring the screen up to date.

        This is called when it comes to the top, and whenever something changes in the background.
        """

    def on_news(self) -> None:
        self.take_news()

    @on(ScreenResume)
    def _skip_restyling(self, event: ScreenResume) -> None:
        """Stop Textual from restyling this screen when it resumes.

        A change of look already restyles every open screen.
        """
        event.refresh_styles = False

    def on_screen_resume(self) -> None:
        self.take_news()

    def on_screen_suspend(self) -> None:
        if self._has_told:
            self._has_told = False
            self.app.clear_notifications()

    def on_unmount(self) -> None:
        # Textual caches a method by its `self`, which keeps the drawn lines of the last 1,024 widgets alive.
        StylesCache.get_inner_outer.cache_clear()

    def action_back(self) -> None:
        self.back()

    def action_quit(self) -> None:
        self.app.exit()
