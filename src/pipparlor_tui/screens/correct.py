"""The screen for correcting a box that was written wrongly in a game with real dice."""

from collections.abc import Iterable
from typing import Literal

from textual.widget import Widget

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.boxes import UPPER_BOXES, Box
from pipparlor_core.game.moves import Fix, Points, Write
from pipparlor_core.game.scoreboard import Scoreboard
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.table.match import Match
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.spans import Span
from pipparlor_tui.screens.common.card_screen import CardScreen
from pipparlor_tui.screens.common.points import PointsDialog, PointsQuestion
from pipparlor_tui.text.game import game_title
from pipparlor_tui.text.language import labelled, tr, worded
from pipparlor_tui.widgets.banner import Banner
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.layout import Layout
from pipparlor_tui.widgets.notepad import Note, Notepad
from pipparlor_tui.widgets.scorecard import CardView, Scorecard


class CorrectScreen(CardScreen):
    """Lets the player correct a box.

    It opens on the box that was written last, and closes after one correction.
    """

    BINDINGS = [
        bind("down j", "step(0, 1)", "Choose a box", "↑↓←→"),
        bind("up k", "step(0, -1)"),
        bind("right", "step(1, 0)"),
        bind("left", "step(-1, 0)"),
        bind("enter space", "choose", "Correct it"),
    ]

    def __init__(self, parlor: Parlor, match: Match) -> None:
        super().__init__(parlor, CardView(Scoreboard(match.game)), game_title(match.game.setup))
        self._match, self._notepad, self._refusal = match, Notepad([]), ""
        self._moving_from: Box | None = None
        turns = (
            (before.seat, move.box)
            for before, move in match.game.history()
            if isinstance(move, Write | Points)
        )
        self._seat, self._box = [(0, UPPER_BOXES[0]), *turns][-1]

    def felt(self) -> Iterable[Widget]:
        self._banner = Banner(Span(tr("Correct a box"), bold("dark", "gold")))
        self._show()
        return self._banner, self._notepad

    def fit_felt(self, sizes: Layout) -> None:
        self._banner.styles.margin = (1 + sizes.air, 0, 1, 0)

    def _show(self) -> None:
        game, rules = self._match.game, self._match.game.setup.rules
        self.card.view = CardView(Scoreboard(game), self._seat, cursor=(self._seat, self._box))
        ask = tr("Choose the box that is wrong, and press Enter.")
        if self._moving_from:
            ask = tr(
                "Choose the open box that it belongs in, in place of {box}.",
                box=rules.label(self._moving_from),
            )
        self._notepad.view = [
            Note(self._refusal, bold("alert"), "!"),
            Note(ask, bold("gold"), "▶"),
            Note(labelled(game.setup.names[self._seat], rules.label(self._box))),
        ]

    def action_step(self, across: int, down: int) -> None:
        self._seat = self._seat if self._moving_from else (self._seat + across) % len(self._match.game.cards)
        boxes = (
            self._match.game.cards[self._seat].open_boxes
            if self._moving_from
            else self._match.game.setup.rules.boxes
        )
        self._box, self._refusal = boxes[(boxes.index(self._box) + down) % len(boxes)], ""
        self._show()

    def on_scorecard_clicked(self, event: Scorecard.Clicked) -> None:
        self._seat = self._seat if self._moving_from or event.seat is None else event.seat
        if not self._moving_from or self._match.game.cards[self._seat][event.box] is None:
            self._box = event.box
            self.action_choose()

    def action_choose(self) -> None:
        game, seat, box, source = self._match.game, self._seat, self._box, self._moving_from
        card, name = game.cards[seat], game.setup.names[seat]
        if card[box] is None and not source:
            self._refusal = tr("{box} is still open.", box=card.rules.label(box))
        else:
            self._refusal = ""
            title = tr(
                "{name}: {box}, in place of {old}",
                name=name,
                box=card.rules.label(box),
                old=card.rules.label(source) if source else card[box],
            )
            may_earn = (
                card.next_extra
                and card.rules.points_with_extra_five(box)
                and Box.FIVE_KIND not in (box, source)
            )
            extra = (seat, source or box) in game.extra_fives if may_earn else None
            can_move = not source and bool(card.open_boxes) and not card.rules.terms.in_order
            question = PointsQuestion(title, card.rules, box, extra, can_move)
            self.app.push_screen(PointsDialog(question), self._take)
        self._show()

    def _take(self, answer: Points | Literal["move"] | None) -> None:
        if answer == "move":
            self._moving_from, self._box = self._box, self._match.game.cards[self._seat].open_boxes[0]
        elif isinstance(answer, Points):
            try:
                self._match.correct(Fix(self._seat, self._moving_from or self._box, answer))
                self.back()
            except ParlorError as error:
                self._refusal = worded(error)
        self._show()
