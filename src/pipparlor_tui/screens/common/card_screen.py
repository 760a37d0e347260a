"""The base of the screens that have the dice or a summary on the left, and the scorecard on the right."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.screens.common.parlor_screen import ParlorScreen
from pipparlor_tui.widgets.dice import STRIP
from pipparlor_tui.widgets.layout import Layout
from pipparlor_tui.widgets.scorecard import CardView, Scorecard, card_height
from pipparlor_tui.widgets.stylesheets import stylesheets


class Felt(Vertical):
    pass


class CardScreen(ParlorScreen):
    CSS_PATH = stylesheets("buttons", "tabs", "felt")
    SHOWS_DICE = True
    CARD_FIRST = True
    """Whether, in a scorepad game, the scorecard is widened into the room that the dice area can spare."""

    def __init__(self, parlor: Parlor, view: CardView, title: str = "", status: str = "") -> None:
        super().__init__(parlor, title, status)
        self.card = Scorecard(view)
        self.sizes = self._measure()

    def felt(self) -> Iterable[Widget]:
        raise NotImplementedError

    def fit_felt(self, sizes: Layout) -> None:
        """Set the size and spacing of the widgets on the felt, which is the area to the left of the
        scorecard.
        """
        raise NotImplementedError

    def body(self) -> ComposeResult:
        self._felt = Felt(*self.felt())
        self._place()
        yield Horizontal(self._felt, self.card, id="stage")

    def on_mount(self) -> None:
        self.watch(self.card, "view", self.on_resize, init=False)  # a total of four digits widens the card

    def on_resize(self) -> None:
        if (sizes := self._measure()) != self.sizes:
            self.sizes = sizes
            self._place()

    def _measure(self) -> Layout:
        board = self.card.view.board
        sizes = Layout.of(
            self.app.size,
            board.game.setup.rules,
            len(board.cards),
            max(len(str(card.total)) for card in board.cards),
            card_first=board.game.setup.scorepad and self.CARD_FIRST,
        )
        return (
            sizes
            if self.SHOWS_DICE
            else sizes._replace(felt_width=min(sizes.felt_width, 40 + 14 * sizes.pitch))
        )

    def _place(self) -> None:
        sizes = self.sizes
        self._felt.styles.width, self._felt.styles.height = sizes.felt_width, sizes.height
        self.card.styles.width, self.card.pitch = sizes.card_width, sizes.pitch
        height = card_height(self.card.view.board.game.setup.rules, sizes.pitch)
        self.card.styles.margin = ((sizes.height - height) // 2, 0, 0, sizes.gutter)
        self._felt.set_class(sizes.die_size == STRIP, "-narrow", update=self.is_mounted)
        self.fit_felt(sizes)
