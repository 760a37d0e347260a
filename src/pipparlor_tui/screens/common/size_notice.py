from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.spans import Span, Spans, centred
from pipparlor_tui.text.language import tr
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.window import MIN_HEIGHT, MIN_WIDTH


class SizeNotice(Artwork[None]):
    """Covers a screen while the terminal is too small, so that the screen itself is left as it was."""

    def paint(self, width: int) -> list[Spans]:
        columns, rows = self.app.size
        words = [
            Span(tr("Window too small"), bold("gold")),
            Span(
                tr("Needs {min_width}x{min_height}", min_width=MIN_WIDTH, min_height=MIN_HEIGHT),
                bold("chalk"),
            ),
            Span(tr("Has {columns}x{rows}", columns=columns, rows=rows), "haze"),
            Span(tr("--plain works here"), "haze"),
        ]
        return [[]] * ((rows - len(words)) // 2) + [centred([word], width) for word in words]
