from collections.abc import Iterable

from textual.containers import Grid
from textual.widget import Widget

from pipparlor_core.game.rules import Rules
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.screens.common.paged_screen import PagedScreen
from pipparlor_tui.screens.help.playbook_page import PlaybookPage
from pipparlor_tui.text.help import pages
from pipparlor_tui.text.playbook import ODDS
from pipparlor_tui.widgets.grid_table import GridTable
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose

_CLOSE_SET = ("Rules", "Keys")
_PLAYBOOK = "Playbook"


class HelpScreen(PagedScreen):
    BINDINGS = [bind("question_mark", "back")]

    def __init__(self, parlor: Parlor, rules: Rules) -> None:
        self._rules, self._pages = rules, pages(rules)
        self._titles = list(self._pages)
        self._titles[1:1] = [_PLAYBOOK] * rules.has_playbook
        super().__init__(parlor, "How to play", f"{rules.name} rules", self._titles)

    def page(self, number: int) -> Iterable[Widget]:
        if self._titles[number] == _PLAYBOOK:
            yield from (PlaybookPage(self._rules), Prose("The odds", "heading apart"), GridTable(ODDS))
            return
        entries = self._pages[self._titles[number]]
        cells = (cell for term, text in entries for cell in (Prose(term, "heading"), Prose(text)))
        yield Grid(*cells, classes="glossary -long" if self._titles[number] in _CLOSE_SET else "glossary")
