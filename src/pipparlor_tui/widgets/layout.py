"""How large the dice and the card can be in a terminal of some size."""

from typing import NamedTuple

from textual.geometry import Size

from pipparlor_core.game.rules import Rules
from pipparlor_tui.drawing.die import SIZES, SMALLEST
from pipparlor_tui.widgets.dice import STRIP, dice_height, dice_width
from pipparlor_tui.widgets.scorecard import card_height, label_width, narrowest_card
from pipparlor_tui.widgets.window import MIN_HEIGHT, MIN_WIDTH

_BAR_ROWS = 2
_NARROWEST_FELT = 27
_WORDY_COLUMN = 8
_ROWS_BESIDE_DICE = 15
"""The fewest rows that the banner, the controls, the notes and a rival need besides the dice."""


class Layout(NamedTuple):
    die_size: int
    pitch: int
    """The number of lines that each row of the card takes."""
    felt_width: int
    card_width: int
    gutter: int
    height: int

    @classmethod
    def of(cls, size: Size, rules: Rules, players: int, digits: int, *, card_first: bool = False) -> "Layout":
        """Work out the layout for a window.

        `digits` is the length of the longest total, and `card_first` gives a scorepad's card the spare room.
        """
        width, height = max(MIN_WIDTH, size.width), max(MIN_HEIGHT, size.height) - _BAR_ROWS
        pitch = next(pitch for pitch in (6, 4, 2, 1) if card_height(rules, pitch) <= height)
        narrow_card = narrowest_card(rules, players, digits)
        wide_card = max(narrow_card, 22 + 10 * players) + 8 * (pitch - 1)

        roomy_card = (
            label_width(rules) + _WORDY_COLUMN * players if card_first and players > 2 else narrow_card
        )
        if roomy_card + dice_width(SMALLEST) + 2 > width:
            card_width = max(narrow_card, min(wide_card, width - _NARROWEST_FELT - 1) if card_first else 0)
            return cls(STRIP, pitch, width - card_width - 1, card_width, 0, height)
        narrow_card = max(narrow_card, roomy_card)

        def fits(die: int) -> bool:
            return (
                dice_width(die) + narrow_card + 8 <= width and dice_height(die) + _ROWS_BESIDE_DICE <= height
            )

        die_size = max(filter(fits, SIZES), default=SMALLEST)
        # Spare columns go to the card first, then between the two halves, then around the dice.
        spare = max(0, width - dice_width(die_size) - narrow_card - (4 if die_size == SMALLEST else 6))
        card_width = min(wide_card, narrow_card + spare * 3 // 4)
        spare -= card_width - narrow_card
        gutter = min(spare // 3, 2 * pitch)
        felt_width = dice_width(die_size) + 2 + min(spare - gutter, 2 * die_size)
        tall = max(card_height(rules, pitch), dice_height(die_size) + _ROWS_BESIDE_DICE + 12 * pitch)
        return cls(die_size, pitch, felt_width, card_width, gutter, min(height, tall))

    @property
    def is_roomy(self) -> bool:
        """Whether the window is tall enough to list the latest turns under the dice."""
        return self.die_size != STRIP and self.height - dice_height(self.die_size) - _ROWS_BESIDE_DICE >= 9

    @property
    def air(self) -> int:
        """The number of blank lines to leave between the widgets beside the scorecard."""
        spare = self.height - dice_height(max(SMALLEST, self.die_size)) - _ROWS_BESIDE_DICE
        return min(max(1, 2 * self.pitch - 2), spare // 6)
