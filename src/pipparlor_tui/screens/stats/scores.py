"""The pages of scores: how they have gone, and the ten best."""

from collections.abc import Iterable
from typing import NamedTuple

from textual.widget import Widget

from pipparlor_core.career.game_summary import GameSummary
from pipparlor_core.play.statistics import Statistics
from pipparlor_tui.drawing.pens import Role, bold
from pipparlor_tui.drawing.score_plot import averaged_over, score_plot
from pipparlor_tui.drawing.spans import Span, Spans, bar, left
from pipparlor_tui.text.game import short_date
from pipparlor_tui.text.stats import NO_SCORES, scores_heading, summary_title
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.line_chart import LineChart
from pipparlor_tui.widgets.paper_list import PaperList
from pipparlor_tui.widgets.prose import Prose

_MOST_BARS = 7
KINDS: dict[bool, Role] = {False: "blue", True: "green"}


class ScoreBars(Artwork[list[GameSummary]]):
    """Too few games to draw a line through."""

    GROUND = "paper"

    def paint(self, width: int) -> list[Spans]:
        full = max(300, *(game.total for game in self.view))
        return [
            [
                Span(f"{short_date(game.day):>11}  {left(summary_title(game), 19)}", "pencil"),
                Span(f"{game.total:4} ", bold("ink")),
                *bar(game.total / full, width - 37, KINDS[game.boosts], "faint"),
            ]
            for game in self.view
        ]


def trends_page(stats: Statistics) -> Iterable[Widget]:
    kinds = {boosts: games for boosts in KINDS if (games := stats.scored(boosts))}
    for number, (boosts, games) in enumerate(kinds.items()):
        scores = [game.total for game in games]
        line = f". The line averages {averaged_over(len(games))} games." if len(games) > _MOST_BARS else ""
        yield Prose(scores_heading(scores, boosts) + line, f"strong {KINDS[boosts]}{' apart' * number}")
        yield LineChart(score_plot(scores, KINDS[boosts])) if line else ScoreBars(games)
    if not kinds:
        yield Prose(NO_SCORES, "empty")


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
            Span(left("with boosts" if game.boosts else "no boosts", 13), KINDS[game.boosts]),
            Span(f"{left(summary_title(game), 20)}{game.day}{'  with hints' * game.had_hints}", "ink"),
        ]

    def is_ruled(self, item: Ranked) -> bool:
        return item.place == 1


def ten_best(stats: Statistics) -> Iterable[Widget]:
    if best := [Ranked(*each) for boosts in KINDS for each in enumerate(stats.ten_best(boosts), 1)]:
        yield Prose("Your ten best scores. Open one to review it.", "heading airy")
        yield BestList(best)
