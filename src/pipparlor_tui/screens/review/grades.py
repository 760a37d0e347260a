"""Graded decisions on the review's paper."""

from pipparlor_core.coach.review import Decision, Grade
from pipparlor_tui.drawing.pens import Role, bold
from pipparlor_tui.drawing.spans import Span, Spans, left, shorten
from pipparlor_tui.text.advice import amount, move_words
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.paper_list import PaperList

GRADE_COLOURS: dict[Grade, Role] = {
    Grade.BEST: "green",
    Grade.FINE: "green",
    Grade.INACCURACY: "amber",
    Grade.MISTAKE: "red",
    Grade.BLUNDER: "red",
}


class SlipList(PaperList[Decision]):
    BINDINGS = [bind("down j", "cursor_down"), bind("enter space", "select")]

    def row(self, item: Decision, width: int) -> Spans:
        cost = (
            left(f"-{amount(item.cost)} {item.grade}", 18) if width > 80 else left(f"-{amount(item.cost)}", 6)
        )
        words = f"Turn {item.game.turn}: {move_words(item.played)}. Better: {move_words(item.best)}"
        return [
            Span(f"{self.items.index(item) + 1} ", bold("blue")),
            Span(cost, bold(GRADE_COLOURS[item.grade])),
            Span(shorten(words, width - len(cost) - 2), "ink"),
        ]


class GradeCounts(Artwork[list[Decision]]):
    """The chart's legend."""

    GROUND = "paper"

    def paint(self, width: int) -> list[Spans]:
        counts = ((grade, sum(decision.grade is grade for decision in self.view)) for grade in Grade)
        return [[Span(f"{count} {grade}   ", bold(GRADE_COLOURS[grade])) for grade, count in counts]]
