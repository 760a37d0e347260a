"""The Stats page that lists every finished game, from which one can be reviewed, corrected or deleted."""

from collections.abc import Callable
from functools import partial

from pipparlor_core.game.record import Record
from pipparlor_core.play.household.statistics import Statistics
from pipparlor_tui.drawing.spans import Span, Spans
from pipparlor_tui.routes import Correct, Review
from pipparlor_tui.screens.common.confirm import Answer, Question
from pipparlor_tui.screens.common.parlor_screen import ParlorScreen
from pipparlor_tui.text.language import tr, worded
from pipparlor_tui.text.stats import UNREADABLE, history_line
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.paper_list import PaperList


class HistoryList(PaperList[str]):
    """The list of all games, by id. A game's file is read only when its row comes into view."""

    BINDINGS = [
        bind("down j", "cursor_down"),
        bind("enter space", "select", "Review"),
        bind("c", "share", "Send"),
        bind("x", "correct", "Correct"),
        bind("d delete", "delete", "Delete"),
    ]

    def __init__(self, owner: ParlorScreen, stats: Statistics, on_change: Callable[[], object]) -> None:
        super().__init__(stats.history)
        self._owner, self._load, self._on_change = owner, stats.load, on_change

    def row(self, item: str, width: int) -> Spans:
        finished = self._load(item)
        return [Span(history_line(*finished), "ink") if finished else Span(worded(UNREADABLE), "pencil")]

    def on_option_list_option_selected(self) -> None:
        if finished := self._load(self.chosen):
            self._owner.go(Review(self._owner.parlor.reviews.of_game(*finished)))

    def action_share(self) -> None:
        if finished := self._load(self.chosen):
            self._owner.share(self._owner.parlor.reviews.of_game(*finished))

    def action_correct(self) -> None:
        with self._owner.telling_refusals():
            if finished := self._load(self.chosen):
                finished.game.check_correctable()
                self._owner.go(Correct(self._owner.parlor.tables.reopen(finished.record)))

    def action_delete(self) -> None:
        with self._owner.telling_refusals():
            if finished := self._load(self.chosen):
                self._owner.parlor.tables.check_deletable(finished.record)
                delete = Answer("d", tr("Delete"), partial(self._delete, finished.record))
                line = " ".join(history_line(*finished).split())
                self._owner.ask(Question(tr("Delete this game for good?"), line, tr("Keep it"), (delete,)))

    def _delete(self, record: Record) -> None:
        with self._owner.telling_refusals():
            self._owner.parlor.tables.delete_finished(record)
            self._on_change()
