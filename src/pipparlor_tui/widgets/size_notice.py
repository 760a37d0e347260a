from pipparlor_tui.drawing.spans import Span, Spans, centred
from pipparlor_tui.widgets.painted import Painted

MIN_WIDTH, MIN_HEIGHT = 80, 24


class SizeNotice(Painted):
    """Covers a screen while the terminal is too small, so that the screen itself is left as it was."""

    def paint(self, width: int) -> list[Spans]:
        columns, rows = self.app.size
        words = [
            ("Window too small", "bold gold"),
            (f"Needs {MIN_WIDTH}x{MIN_HEIGHT}", "bold chalk"),
            (f"Has {columns}x{rows}", "haze"),
        ]
        return [[]] * ((rows - len(words)) // 2) + [centred([Span(*word)], width) for word in words]
