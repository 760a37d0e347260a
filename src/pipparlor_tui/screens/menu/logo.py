from pipparlor_tui.drawing.die import die
from pipparlor_tui.drawing.pixels import lettering
from pipparlor_tui.drawing.spans import Spans, beside, centred
from pipparlor_tui.widgets.artwork import Artwork

_LOGOS = ((5, 38, 400, 100), (3, 28, 250, 70), (2, 12, 152, 42), (1, 7, 0, 0))
"""Each size of the logo: the scale of the type, the size of the dice beside it, and the columns and
rows that it needs.
"""


class Logo(Artwork[None]):
    def paint(self, width: int) -> list[Spans]:
        columns, rows = self.app.size
        scale, size = next((scale, size) for scale, size, x, y in _LOGOS if columns >= x and rows >= y)
        name = lettering("PIP PARLOR", scale, self.ink.display.ascii)
        dice = die(5, size, self.ink.solid), die(6, size, self.ink.solid)
        blocks = [dice[0], name, dice[1]]
        tallest = max(map(len, blocks))
        lines = beside(
            [[[]] * ((tallest - len(block) + (1 if scale > 1 else 0)) // 2) + block for block in blocks],
            1 + scale,
        )
        return [centred(line, width) for line in lines] + [[]] * (2 * scale - 1)
