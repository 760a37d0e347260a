from collections.abc import Iterable

from textual.containers import Grid
from textual.widget import Widget

from pipparlor_core.game.rules import Rules
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.screens.common.paged_screen import PagedScreen
from pipparlor_tui.text.help import pages
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose

_MOST_SPACED_ENTRIES = 9


class HelpScreen(PagedScreen):
    BINDINGS = [bind("question_mark", "back")]

    def __init__(self, parlor: Parlor, rules: Rules) -> None:
        super().__init__(parlor, "How to play", f"{rules.title()} rules", list(pages(rules)))
        self._pages = list(pages(rules).values())

    def page(self, number: int) -> Iterable[Widget]:
        entries = self._pages[number]
        cells = (cell for term, text in entries for cell in (Prose(term, "heading"), Prose(text)))
        yield Grid(*cells, classes="glossary -long" if len(entries) > _MOST_SPACED_ENTRIES else "glossary")
