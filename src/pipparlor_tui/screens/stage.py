"""A screen with the felt on the left and the card on the right, as large as the terminal allows."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from pipparlor_tui.screens.base import ParlorScreen
from pipparlor_tui.widgets.fit import Fit
from pipparlor_tui.widgets.scorecard import CardView, Scorecard, card_height


class StageScreen(ParlorScreen):
    SHOWS_DICE = True

    def __init__(self, view: CardView) -> None:
        super().__init__()
        self.card = Scorecard(view)
        self.fit = self._measure()

    def felt(self) -> list[Widget]:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        self._felt_column = Vertical(*self.felt())
        self._place()
        yield Horizontal(self._felt_column, self.card, id="stage")

    def on_resize(self) -> None:
        self._place()
        self.card.redraw()
        self.redraw()

    def _measure(self) -> Fit:
        fit = Fit.of(self.app.size, len(self.card.view.game.cards))
        return fit if self.SHOWS_DICE else fit._replace(felt_width=min(fit.felt_width, 40 + 14 * fit.pitch))

    def _place(self) -> None:
        self.fit = fit = self._measure()
        self._felt_column.styles.width, self._felt_column.styles.height = fit.felt_width, fit.height
        self.card.styles.width, self.card.pitch = fit.card_width, fit.pitch
        self.card.styles.margin = ((fit.height - card_height(fit.pitch)) // 2, 0, 0, fit.gutter)
