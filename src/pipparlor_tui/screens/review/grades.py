"""The review screen's lists of graded moves, and the heading of its chart."""

from typing import NamedTuple

from rich.cells import cell_len

from pipparlor_core.coach.review import Decision, Grade, PlayerReview
from pipparlor_core.game.dice import spaced
from pipparlor_tui.drawing.pens import Role, bold
from pipparlor_tui.drawing.spans import Span, Spans, left, shorten, spread, width_of
from pipparlor_tui.text.advice import move_words
from pipparlor_tui.text.language import tr
from pipparlor_tui.text.review import chance_lost_words, cost_words, grade_name, rule_tag, turn_label
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.paper_list import PaperList

GRADE_COLOURS: dict[Grade, Role] = {
    Grade.BEST: "green",
    Grade.FINE: "green",
    Grade.INACCURACY: "amber",
    Grade.MISTAKE: "red",
    Grade.BLUNDER: "plum",
}
_LONGEST_NAME = 11
_GRADE_WIDTH = 20
GRADE_SIGNS = {Grade.INACCURACY: "○", Grade.MISTAKE: "○", Grade.BLUNDER: "×"}


class CostlyMove(NamedTuple):
    decision: Decision
    in_chance: bool


def costliest_moves(player: PlayerReview) -> list[CostlyMove]:
    """Return the moves that cost most points, followed by the one that most lowered the chance of winning."""
    worst = player.worst_fall_in_chance
    return [CostlyMove(decision, False) for decision in player.costliest] + (
        [CostlyMove(worst, True)] if worst else []
    )


class CostlyMoveList(PaperList[CostlyMove]):
    BINDINGS = [bind("down j", "cursor_down"), bind("enter space", "select", "Try again")]

    def row(self, item: CostlyMove, width: int) -> Spans:
        decision, key = item.decision, Span(f"{self.items.index(item) + 1} ", bold("blue"))
        if item.in_chance:
            return [key, Span(shorten(chance_lost_words(decision), width - 2), "ink")]
        return [key, *_decision_row(decision, width - 2)]


class MoveList(PaperList[Decision]):
    """Every move, in order."""

    def row(self, item: Decision, width: int) -> Spans:
        return _decision_row(item, width)


def _decision_row(decision: Decision, width: int) -> Spans:
    grade = left(f"{grade_name(decision.grade)} {cost_words(decision)}", _GRADE_WIDTH)
    dice = f"{spaced(decision.game.dice)}  "
    turn, tag = left(turn_label(decision.game.turn), len(turn_label(10)) + 1), f" {rule_tag(decision)}"
    words = move_words(decision.played)
    # The fault was stopping, and not the box, which may have been the only one left.
    if decision.played.box and decision.best.move == "keep":
        words = tr("Stopped early, for {points}", points=decision.played.points)
    if cell_len(grade + turn + dice + words + tag) > width:
        tag = ""
    return [
        Span(grade, bold(GRADE_COLOURS[decision.grade])),
        Span(turn, "pencil"),
        Span(dice, bold("ink")),
        Span(left(words, width - len(grade + turn + dice + tag)), "ink"),
        Span(tag, "blue"),
    ]


class ChartHeading(Artwork[tuple[str, list[Span]]]):
    """A chart's title, with its legend on the right."""

    GROUND = "paper"

    def paint(self, width: int) -> list[Spans]:
        title, legend = self.view
        spans = [Span(f"  {shorten(text, _LONGEST_NAME)}", pen) for text, pen in legend]
        while spans and width_of([Span(title), *spans]) > width:
            spans.pop()  # The list of moves explains the marks too.
        return [spread([Span(title, bold("blue"))], spans, width)]
