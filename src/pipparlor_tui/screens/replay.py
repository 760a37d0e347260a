"""One player's decisions, one at a time, on the real dice and card."""

from textual.widget import Widget

from pipparlor_core.coach.review import Decision, Grade, PlayerReview
from pipparlor_core.game.moves import Nudge, Roll
from pipparlor_tui.drawing.chart import chart
from pipparlor_tui.drawing.spans import Span, Spans, centred, middle, padded
from pipparlor_tui.screens.base import BACK, bind
from pipparlor_tui.screens.card_screen import CardScreen
from pipparlor_tui.text.advice import amount, move_words, option_marks
from pipparlor_tui.text.game import counted
from pipparlor_tui.widgets.bars import Key
from pipparlor_tui.widgets.dice import DiceView, dice_lines
from pipparlor_tui.widgets.painted import Picture
from pipparlor_tui.widgets.scorecard import CardView

_GRADE_PENS = {Grade.BEST: "good", Grade.FINE: "good", Grade.INACCURACY: "gold"}


def _card_view(decision: Decision) -> CardView:
    return CardView(decision.game, decision.game.seat, True, decision.best.box, decision.played.box)


class ReplayScreen(CardScreen):
    BINDINGS = [
        bind("left", "step(-1)"),
        bind("right space enter", "step(1)"),
        bind("up k", "slip(-1)"),
        bind("down j", "slip(1)"),
    ]

    def __init__(self, player: PlayerReview, index: int) -> None:
        super().__init__(_card_view(player.decisions[index]))
        self._player, self._index = player, index

    @property
    def decision(self) -> Decision:
        return self._player.decisions[self._index]

    def titles(self) -> tuple[str, str]:
        return f"Review: {self._player.name}", f"Move {self._index + 1} of {len(self._player.decisions)}"

    def keys(self) -> list[Key]:
        return [
            Key("←", "Previous", "step(-1)"),
            Key("→", "Next", "step(1)"),
            Key("↑↓", "Next slip", "slip(1)"),
            BACK,
        ]

    def felt(self) -> list[Widget]:
        return [Picture(self._paint)]

    def _paint(self, width: int) -> list[Spans]:
        decision, sizes, column = self.decision, self.sizes, min(width - 2, 76)
        game, move, pen = decision.game, decision.move, _GRADE_PENS.get(decision.grade, "alert")
        view = DiceView(
            game.dice,
            held=move.held if isinstance(move, Roll) else (),
            golden=(move.die,) if isinstance(move, Nudge) else (),
            marks=option_marks(decision.best, game.dice, ()) if decision.cost else (),
        )
        cost = f", costs {amount(decision.cost)}" if decision.cost else " move"
        words = [
            [Span(f"{decision.grade.title()}{cost}", f"bold {pen}")],
            [Span("Played  ", "haze"), Span(move_words(decision.played))],
            [Span("Better  ", "haze"), Span(move_words(decision.best), "good")] if decision.cost else [],
            [],
            [Span(f"Expected final score: {decision.expected:.1f}", "haze")],
        ]
        air: list[Spans] = [[]] * sizes.air
        banner = [
            Span(
                middle(f"Turn {game.turn}, {counted(game.rolls_left, 'roll')} left", column),
                "bold chalk on well",
            )
        ]
        lines = [
            [],
            *air,
            centred(banner, width),
            *air,
            *dice_lines(view, sizes.die_size, width, self.ink.solid),
            [],
            *air,
        ]
        values = [each.expected for each in self._player.decisions]
        pens = [
            "gold" if i == self._index else "haze" if i < self._index else "rail" for i in range(len(values))
        ]
        words += chart(
            values, column, min(16, sizes.height - len(lines) - len(words) - 1 - len(air)), pens, "haze"
        )
        return lines + [centred(padded(line, column), width) for line in words]

    def action_step(self, by: int) -> None:
        self._index = max(0, min(len(self._player.decisions) - 1, self._index + by))
        self.card.show(_card_view(self.decision))
        self.redraw()

    def action_slip(self, direction: int) -> None:
        """Go to the nearest decision that way that gave something away."""
        slips = [
            index - self._index for index, decision in enumerate(self._player.decisions) if decision.cost
        ]
        self.action_step(min((by for by in slips if by * direction > 0), key=abs, default=0))
