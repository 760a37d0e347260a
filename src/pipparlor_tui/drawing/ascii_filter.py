from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from pipparlor_tui.text.ascii import to_ascii


class AsciiFilter(LineFilter):
    """The last word on every line of every widget, so that nothing else slips through."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(to_ascii(text), style, control) for text, style, control in segments]
