from pipparlor_tui.drawing.spans import Span, Spans, centred, middle
from pipparlor_tui.widgets.artwork import Artwork

WIDEST_WORDS = 64
"""Text on the felt keeps to a column of this width."""


class Banner(Artwork[Span]):
    """One centred line of text, for announcements on the game's table."""

    def paint(self, width: int) -> list[Spans]:
        return [centred([Span(middle(self.view.text, min(width - 2, WIDEST_WORDS)), self.view.pen)], width)]
