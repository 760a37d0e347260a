"""The person's record against one friend, game by game."""

from collections import Counter
from collections.abc import Iterable
from statistics import fmean

from textual.widget import Widget
from textual.widgets import OptionList

from pipparlor_core.career.friends import Meeting
from pipparlor_core.career.game_summary import Duel
from pipparlor_core.game.modes import MODES
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.household.statistics import Statistics
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.drawing.pens import Role, bold
from pipparlor_tui.drawing.spans import Span, Spans, left
from pipparlor_tui.routes import Review
from pipparlor_tui.screens.common.paged_screen import PagedScreen
from pipparlor_tui.text.cards import card_name
from pipparlor_tui.text.dates import short_date
from pipparlor_tui.text.language import shown_name, tr, worded
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.paper_list import PaperList
from pipparlor_tui.widgets.prose import Prose

_RESULTS: dict[Duel, tuple[Phrase, Role]] = {
    "won": (Phrase("Won"), "green"),
    "drawn": (Phrase("Drawn"), "pencil"),
    "lost": (Phrase("Lost"), "red"),
}


class MeetingList(PaperList[Meeting]):
    BINDINGS = [bind("enter space", "select", "Step through both games")]

    def row(self, item: Meeting, width: int) -> Spans:
        result, colour = _RESULTS[item.duel]
        kind = (
            tr("Challenge")
            if item.sent and not MODES[item.game.mode].once_a_day
            else worded(item.game.mode.label)
        )
        return [
            Span(left(short_date(item.game.day), 16), "pencil"),
            Span(left(kind, 14) + left(card_name(item.game.rules), 17), "ink"),
            Span(left(worded(result), 10), bold(colour)),
            Span(f"{item.scores[0]:3} : {item.scores[1]}", "ink"),
        ]


class FriendScreen(PagedScreen):
    def __init__(self, parlor: Parlor, name: str, stats: Statistics) -> None:
        super().__init__(parlor, tr("Your record"), "", [shown_name(name)])
        self._friend, self._stats, self._meetings = name, stats, stats.meetings_with(name)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "turn"

    def page(self, number: int) -> Iterable[Widget]:
        if not self._meetings:
            yield Prose(tr("You have no finished game against this name yet."), "empty")
            return
        duels = Counter(each.duel for each in self._meetings)
        own, other = (fmean(scores) for scores in zip(*(each.scores for each in self._meetings), strict=True))
        yield Prose(
            tr(
                "Against {name}: won {won}, drawn {drawn}, lost {lost}",
                name=self._friend,
                won=duels["won"],
                drawn=duels["drawn"],
                lost=duels["lost"],
            ),
            "strong",
        )
        yield Prose(
            tr("In these games you average {own:.0f}, and they {other:.0f}.", own=own, other=other), "aside"
        )
        yield MeetingList(self._meetings).add_class("apart")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        meeting = self._meetings[event.option_index]
        if own := self._stats.load(meeting.game.id):
            self.go(Review(self.parlor.reviews.of_game(*own, sent=self._stats.sent_in(meeting))))
