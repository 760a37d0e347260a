"""Buttons, as lines that a widget can place."""

from pipparlor_tui.drawing.spans import Span, Spans, beside, centred, middle


def button(label: str, width: int, action: str, *, lit: bool) -> list[Spans]:
    ground, pen = ("gold", "bold dark") if lit else ("rail", "chalk")
    return [
        [Span("▄" * width, f"{ground} on felt", action)],
        [Span(middle(label, width), f"{pen} on {ground}", action)],
        [Span("▀" * width, f"{ground} on felt", action)],
    ]


def button_row(buttons: list[tuple[str, str]], chosen: int, width: int) -> list[Spans]:
    """Centred buttons, each a label and an action."""
    spare = width - sum(len(label) + 1 for label, _ in buttons)
    padding = max(2, min(8, spare // len(buttons) // 2 * 2))
    blocks = [
        button(label, len(label) + padding, action, lit=index == chosen)
        for index, (label, action) in enumerate(buttons)
    ]
    return [centred(line, width) for line in beside(blocks, 1)]
