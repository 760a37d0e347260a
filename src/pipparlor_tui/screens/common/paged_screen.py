"""A screen of pages behind a row of tabs."""

from collections.abc import Iterable, Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import TabbedContent, TabPane, Tabs

from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.screens.common.parlor_screen import ParlorScreen
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.stylesheets import stylesheets


class Page(VerticalScroll):
    BINDINGS = [bind("down", "scroll_down", "Scroll", "↑↓")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "scroll_down" or self.max_scroll_y > 0

    def watch_show_vertical_scrollbar(self) -> None:
        self.refresh_bindings()


class PagedScreen(ParlorScreen):
    """A screen whose pages are chosen by tabs.

    The open page has the focus, so the Tab key goes from page to page.
    """

    CSS_PATH = stylesheets("tabs", "pages")
    BINDINGS = [bind("right tab", "turn(1)", "Turn the page", "←→"), bind("left shift+tab", "turn(-1)")]
    AUTO_FOCUS = ""

    def __init__(self, parlor: Parlor, title: str, status: str, names: Sequence[str], first: int = 0) -> None:
        super().__init__(parlor, title, status)
        self.page_number = first
        self._names = names
        self._panes = [TabPane(self._label(n), Page(), id=f"page-{n}") for n in range(len(names))]
        self._book = TabbedContent(initial=f"page-{first}")

    def page(self, number: int) -> Iterable[Widget]:
        """Return the widgets of a page. This is called when the page is first opened."""
        raise NotImplementedError

    def body(self) -> ComposeResult:
        with self._book:
            yield from self._panes

    def on_mount(self) -> None:
        self.query_one(Tabs).can_focus = False

    async def on_tabbed_content_tab_activated(self, event: TabbedContent.TabActivated) -> None:
        self.page_number = self._panes.index(event.pane)
        for number, pane in enumerate(self._panes):
            self._book.get_tab(pane).label = self._label(number)
        await self._open_page()
        self.refresh_bindings()

    async def rewrite_pages(self) -> None:
        with self.app.batch_update():
            for page in self.query(Page):
                await page.remove_children()
            await self._open_page()

    async def rewrite_page(self, number: int) -> None:
        with self.app.batch_update():
            await self._panes[number].query_one(Page).remove_children()
            await self._open_page()

    async def _open_page(self) -> None:
        page = self._panes[self.page_number].query_one(Page)
        if not page.children:
            await page.mount_all(self.page(self.page_number))
        self.set_focus(
            next((child for child in page.children if child.can_focus), page), scroll_visible=False
        )

    def _label(self, number: int) -> Content:
        name = self._names[number]
        return Content(f"▶ {name}" if number == self.page_number else f" {name} ")

    def action_turn(self, step: int) -> None:
        self._book.active = f"page-{(self.page_number + step) % len(self._panes)}"
