from pipparlor_tui.drawing.spans import Spans, bar
from pipparlor_tui.widgets.artwork import Artwork


class FaceBars(Artwork[list[int]]):
    GROUND = "paper"

    def paint(self, width: int) -> list[Spans]:
        """A line is left for the head of the table that it stands beside."""
        return [[], *(bar(count / max(1, *self.view), width, "green", "faint") for count in self.view)]
