from collections.abc import Callable, Iterable
from time import monotonic

from textual.containers import Grid
from textual.widget import Widget

from pipparlor_core.game.rules import Rules
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.strategy.playbook.rules import PlaybookRule
from pipparlor_tui.screens.common.paged_screen import PagedScreen
from pipparlor_tui.screens.help.playbook_page import Book, PlaybookPage
from pipparlor_tui.text.cards import rules_title
from pipparlor_tui.text.help import Page, basics, keys, more, rules_and_boosts
from pipparlor_tui.text.language import tr
from pipparlor_tui.text.playbook import odds
from pipparlor_tui.widgets.grid_table import GridTable
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose

_NEXT_DIGIT_SECONDS = 1.5


class HelpScreen(PagedScreen):
    BINDINGS = [
        bind("question_mark", "back"),
        *(bind(digit, f"digit({digit})") for digit in "023456789"),
        bind("1", "digit(1)", "Go to a rule", "1-20"),
    ]

    def __init__(self, parlor: Parlor, rules: Rules) -> None:
        self._rules = rules
        self._pages: dict[str, Callable[[], Iterable[Widget]]] = {
            tr("Basics"): lambda: _glossary(basics(rules), "glossary"),
            **({tr("Playbook"): self._playbook} if rules.has_playbook else {}),
            tr("Rules"): lambda: _glossary(rules_and_boosts(rules), "glossary -long"),
            tr("Keys"): lambda: _glossary(keys(), "glossary -long"),
            tr("More"): lambda: _glossary(more(), "glossary"),
        }
        self._typed, self._typed_at = 0, 0.0
        super().__init__(parlor, tr("How to play"), rules_title(rules), list(self._pages))

    def page(self, number: int) -> Iterable[Widget]:
        return list(self._pages.values())[number]()

    def _playbook(self) -> Iterable[Widget]:
        return (
            PlaybookPage(self._book_as_learnt()),
            Prose(tr("The odds"), "heading apart"),
            GridTable(odds(self._rules)),
        )

    def _book_as_learnt(self) -> Book:
        past_games = self.parlor.trainer.past_games
        past_games.resume()
        return Book(self._rules, past_games.learnt_rules())

    def take_news(self) -> None:
        for page in self.query(PlaybookPage):
            page.view = self._book_as_learnt()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "digit" or list(self._pages.values())[self.page_number] == self._playbook

    def action_digit(self, digit: int) -> None:
        """Jump to a rule by its number.

        For example, 1 goes to rule 1, and a 2 soon after it goes to rule 12.
        """
        longer = 10 * self._typed + digit
        goes_on = monotonic() - self._typed_at < _NEXT_DIGIT_SECONDS and longer <= len(PlaybookRule)
        self._typed, self._typed_at = longer if goes_on else digit, monotonic()
        if self._typed:
            self.query_one(PlaybookPage).go_to(self._typed)


def _glossary(entries: Page, classes: str) -> Iterable[Widget]:
    return [
        Grid(
            *(cell for term, text in entries for cell in (Prose(term, "heading"), Prose(text))),
            classes=classes,
        )
    ]
