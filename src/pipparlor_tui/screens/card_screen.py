"""A screen with the felt on the left and the card on the right, as large as the terminal allows."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from pipparlor_tui.screens.base import ParlorScreen
from pipparlor_tui.widgets.layout import Layout
from pipparlor_tui.widgets.scorecard import CardView, Scorecard, card_height


class CardScreen(ParlorScreen):
    SHOWS_DICE = True

    def __init__(self, view: CardView) -> None:
        super().__init__()
        self.card = Scorecard(view)
        self.sizes = self._measure()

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

    def _measure(self) -> Layout:
        sizes = Layout.of(self.app.size, len(self.card.view.game.cards))
        return (
            sizes
            if self.SHOWS_DICE
            else sizes._replace(felt_width=min(sizes.felt_width, 40 + 14 * sizes.pitch))
        )

    def _place(self) -> None:
        self.sizes = sizes = self._measure()
        self._felt_column.styles.width, self._felt_column.styles.height = sizes.felt_width, sizes.height
        self.card.styles.width, self.card.pitch = sizes.card_width, sizes.pitch
        self.card.styles.margin = ((sizes.height - card_height(sizes.pitch)) // 2, 0, 0, sizes.gutter)
