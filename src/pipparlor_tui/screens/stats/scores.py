"""The Stats page with charts of the person's scores, and their ten best games."""

from collections.abc import Iterable
from typing import NamedTuple

from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from pipparlor_core.career.game_summary import GameSummary
from pipparlor_core.play.household.statistics import Statistics
from pipparlor_tui.drawing.pens import Role, bold
from pipparlor_tui.drawing.score_plot import score_plot
from pipparlor_tui.drawing.spans import Span, Spans, left
from pipparlor_tui.text.dates import numeric_date
from pipparlor_tui.text.language import tr
from pipparlor_tui.text.stats import scores_heading, summary_title
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.line_chart import LineChart
from pipparlor_tui.widgets.paper_list import PaperList
from pipparlor_tui.widgets.prose import Prose

KINDS: dict[bool, Role] = {False: "blue", True: "green"}
_FEWEST_CHARTED = 3


def trends(stats: Statistics) -> Iterable[Widget]:
    """Return two charts of the scores over time: for games with the extra roll and the nudge, and for those
    without.
    """
    kinds = {boosts: [game.total for game in stats.scored(boosts)] for boosts in KINDS}
    charts = [
        Vertical(
            Prose(scores_heading(scores, boosts), f"strong {KINDS[boosts]}"),
            LineChart(score_plot(scores, KINDS[boosts])),
        )
        for boosts, scores in kinds.items()
        if len(scores) >= _FEWEST_CHARTED
    ]
    return [Horizontal(*charts, classes="trends")] if charts else []


class Ranked(NamedTuple):
    place: int
    game: GameSummary


class BestList(PaperList[Ranked]):
    BINDINGS = [bind("enter space", "select", "Review")]

    def row(self, item: Ranked, width: int) -> Spans:
        place, game = item
        return [
            Span(f"{place:2}. ", "pencil"),
            Span(f"{game.total:4}  ", bold("ink")),
            Span(left(tr("with boosts") if game.boosts else tr("no boosts"), 13), KINDS[game.boosts]),
            Span(f"{left(summary_title(game), 24)}{numeric_date(game.day)}  ", "ink"),
            Span(tr("with hints") if game.had_hints else "", "ink"),
        ]

    def is_ruled(self, item: Ranked) -> bool:
        return item.place == 1


def ten_best(stats: Statistics) -> Iterable[Widget]:
    if best := [Ranked(*each) for boosts in KINDS for each in enumerate(stats.ten_best(boosts), 1)]:
        yield Prose(tr("Your ten best scores. Open one to review it."), "heading apart")
        yield BestList(best)
