from pipparlor_core.play.statistics import Statistics
from pipparlor_tui.drawing.spans import Span, Spans, left, right
from pipparlor_tui.text.game import mode_title, outcome
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.paper_list import PaperList


class HistoryList(PaperList[str]):
    """Every game's id. A game is read only when its row comes into view."""

    BINDINGS = [bind("enter space", "select", "Review")]

    def __init__(self, stats: Statistics) -> None:
        super().__init__(stats.history)
        self._load = stats.load

    def row(self, item: str, width: int) -> Spans:
        if (finished := self._load(item)) is None:
            return [Span("This game's file can't be read.", "pencil")]
        record, game = finished
        score = right(str(record.own_card(game).total), 5)
        return [
            Span(f"{record.day}  {left(mode_title(record.setup), 31)}{score}  {outcome(record, game)}", "ink")
        ]
