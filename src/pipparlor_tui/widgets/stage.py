"""The felt on the left and the card on the right, as large as the terminal allows."""

from typing import NamedTuple

from textual.containers import Horizontal, Vertical
from textual.geometry import Size
from textual.widget import Widget

from pipparlor_tui.look.die import SIZES, SMALLEST
from pipparlor_tui.widgets.dice import dice_height, dice_width
from pipparlor_tui.widgets.scorecard import LABEL_WIDTH, Scorecard, card_height

_ROWS_BESIDE_DICE = 15


class Fit(NamedTuple):
    die_size: int
    pitch: int
    felt_width: int
    card_width: int
    gutter: int
    height: int

    @classmethod
    def of(cls, size: Size, players: int) -> "Fit":
        width, height = max(80, size.width), max(24, size.height) - 2
        pitch = next(pitch for pitch in (6, 4, 2, 1) if card_height(pitch) <= height)
        narrow_card = max(36, LABEL_WIDTH + 1 + players * 5)
        die_size = max(
            size
            for size in SIZES
            if size == SMALLEST
            or (
                dice_width(size) + narrow_card + 8 <= width
                and dice_height(size) + _ROWS_BESIDE_DICE <= height
            )
        )
        spare = max(0, width - dice_width(die_size) - narrow_card - (4 if die_size == SMALLEST else 6))
        wide_card = max(narrow_card, 22 + 10 * players) + 8 * (pitch - 1)
        card_width = min(wide_card, narrow_card + spare * 3 // 4)
        spare -= card_width - narrow_card
        gutter = min(spare // 3, 2 * pitch)
        felt_width = dice_width(die_size) + 2 + min(spare - gutter, 2 * die_size)
        tall = max(card_height(pitch), dice_height(die_size) + _ROWS_BESIDE_DICE + 7 * pitch)
        return cls(die_size, pitch, felt_width, card_width, gutter, min(height, tall))

    @property
    def air(self) -> int:
        """The blank lines to leave between the things on the felt."""
        return min(self.pitch, (self.height - dice_height(self.die_size) - _ROWS_BESIDE_DICE) // 6)


class Stage(Horizontal):
    def __init__(self, card: Scorecard, *felt: Widget) -> None:
        self._felt, self._card = Vertical(*felt), card
        super().__init__(self._felt, card, id="stage")
        self.fit = Fit.of(Size(80, 24), len(card.view.game.cards))

    def arrange_for(self, size: Size, *, dice: bool = True) -> None:
        fit = Fit.of(size, len(self._card.view.game.cards))
        self.fit = fit = fit if dice else fit._replace(felt_width=min(fit.felt_width, 40 + 14 * fit.pitch))
        self._felt.styles.width, self._felt.styles.height = fit.felt_width, fit.height
        self._card.styles.width, self._card.pitch = fit.card_width, fit.pitch
        self._card.styles.margin = ((fit.height - card_height(fit.pitch)) // 2, 0, 0, fit.gutter)
