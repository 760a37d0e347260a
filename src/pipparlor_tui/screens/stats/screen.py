from collections.abc import Iterable

from textual.widget import Widget
from textual.widgets import OptionList

from pipparlor_core.game.rules import PARLOR, Rules
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.table.match import Match
from pipparlor_tui.routes import Correct, Review, Train, Visit
from pipparlor_tui.screens.common.messages import Go
from pipparlor_tui.screens.common.paged_screen import PagedScreen
from pipparlor_tui.screens.stats.history import HistoryList
from pipparlor_tui.screens.stats.names import NameList, names_heading
from pipparlor_tui.screens.stats.scores import BestList, ten_best, trends
from pipparlor_tui.screens.stats.skill import LeakList, skill_page
from pipparlor_tui.text import stats as stats_text
from pipparlor_tui.text.cards import card_name
from pipparlor_tui.text.game import counting_words, written
from pipparlor_tui.text.language import tr, worded
from pipparlor_tui.widgets.grid_table import GridTable
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.prose import Prose
from pipparlor_tui.widgets.title_bar import Titles

_CHECK_AFTER_SECONDS = 0.3
"""The game files are checked after this delay, so that the first page is drawn first."""


class StatsScreen(PagedScreen):
    BINDINGS = [bind("n", "next_card", "Card")]

    def __init__(self, parlor: Parlor) -> None:
        self._stats = parlor.statistics()
        self._pages = {
            tr("Accuracy"): self._skill,
            tr("Bests"): self._bests,
            tr("Opponents"): self._opponents,
            tr("Boxes"): self._boxes,
            tr("History"): self._history,
        }
        totals = parlor.profile.known_totals()
        super().__init__(
            parlor, self._title(), stats_text.games_words(totals) if totals else "", list(self._pages)
        )
        self._has_games = self._stats.has_games
        self._place_at = 0
        self._correcting: Match | None = None
        self._was_counting = totals is None
        self._place = Prose(classes="heading")
        self._analysed = self._analysis_state()

    def page(self, number: int) -> Iterable[Widget]:
        if number and not self._has_games:
            return [Prose(f"● ● ●\n\n{worded(stats_text.NO_GAMES)}", "empty")]
        if number and not self._stats.is_counted():  # The first page shows its own progress.
            self._was_counting = True
            return [Prose(tr("This page fills in when your games have been counted."), "empty")]
        return list(self._pages.values())[number]()

    def on_mount(self) -> None:
        self.set_timer(_CHECK_AFTER_SECONDS, self._check_files)

    def _check_files(self) -> None:
        if self._stats.is_counted():
            self.title_bar.view = self.title_bar.view._replace(
                status=stats_text.games_words(self._stats.totals)
            )
        self.take_news()

    def take_news(self) -> None:
        if (percent := self.parlor.profile.counting_percent) is not None:
            self._was_counting = True
            self.title_bar.view = self.title_bar.view._replace(status=counting_words(percent))
        elif self._was_counting and self.is_active and self._stats.is_counted():
            self.go("stats")
        if self.is_active:
            self._stats.past_games.resume()
        if self._analysed != (state := self._analysis_state()):
            self._analysed = state
            self.call_next(self.rewrite_page, 0)
            if state is None:
                self.call_next(self.rewrite_page, list(self._pages.values()).index(self._opponents))

    def _analysis_state(self) -> int | None:
        """Return how far the grading of past games has come, or None once the skill is known."""
        return None if self._stats.past_games.knows_skill else self._stats.past_games.percent

    def _skill(self) -> Iterable[Widget]:
        return skill_page(self._stats.past_games, self._stats.rules)

    def _bests(self) -> Iterable[Widget]:
        yield Prose(stats_text.headline(self._stats), "strong")
        yield GridTable(stats_text.bests_grid(self._stats)).add_class("airy")
        yield from ten_best(self._stats)

    def _opponents(self) -> Iterable[Widget]:
        past_games = self._stats.past_games
        yield GridTable(
            stats_text.rivals_grid(
                self._stats, self._stats.progress.stars() if past_games.knows_stars else None
            )
        )
        yield Prose(stats_text.rivals_note(self._stats), "aside")
        if self._stats.names:
            yield from (names_heading().add_class("apart"), NameList(self, self._stats, self._read_again))
        else:
            yield Prose(stats_text.NO_FRIENDS, "empty")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "next_card" or len(self._stats.cards) > 1

    def action_next_card(self) -> None:
        cards = self._stats.cards
        at = next((at for at, rules in enumerate(cards) if rules.family == self._stats.rules.family), -1)
        self._read_again(cards[(at + 1) % len(cards)])

    def _title(self) -> str:
        is_plain = len(self._stats.cards) < 2 and self._stats.rules.family == PARLOR.family
        return tr("Statistics") if is_plain else tr("Statistics") + f" · {card_name(self._stats.rules)}"

    def _read_again(self, rules: Rules | None = None) -> None:
        self._stats = self.parlor.statistics(rules or self._stats.rules)
        self.title_bar.view = Titles(self._title(), self.title_bar.view.status)
        self._has_games = self._stats.has_games
        self._check_files()
        self.call_next(self.rewrite_pages)

    def on_screen_resume(self) -> None:
        match, self._correcting = self._correcting, None
        for step in match.take_steps() if match else ():
            self.tell(written(step) or "")
            self._read_again()

    def on_go(self, go: Go) -> None:
        self._correcting = go.route.match if isinstance(go.route, Correct) else None

    def _boxes(self) -> Iterable[Widget]:
        yield GridTable(stats_text.boxes_grid(self._stats))
        yield Prose(stats_text.BOXES_NOTE, "aside")
        yield GridTable(stats_text.faces_grid(self._stats)).add_class("apart")
        yield Prose(stats_text.fairness(self._stats), "aside")

    def _history(self) -> Iterable[Widget]:
        games = HistoryList(self, self._stats, self._read_again)
        games.highlighted = self._place_at
        self._place = Prose(self._place_in_history(games.highlighted or 0), "heading")
        return *trends(self._stats), self._place, games

    def _place_in_history(self, index: int) -> str:
        return "   " + tr(
            "Game {number:,} of {games:,}, latest first", number=index + 1, games=len(self._stats.history)
        )

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if isinstance(event.option_list, HistoryList):
            self._place_at = event.option_index
            self._place.text = self._place_in_history(event.option_index)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if isinstance(leaks := event.option_list, LeakList):
            self.go(Visit(Train(self.parlor.trainer.round(leaks.chosen[0], rules=self._stats.rules))))
        elif isinstance(best := event.option_list, BestList) and (
            finished := self._stats.load(best.chosen.game.id)
        ):
            self.go(Review(self.parlor.reviews.of_game(*finished)))
