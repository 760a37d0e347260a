"""Turns a pen, such as `bold gold on felt`, into a style for this look and this terminal."""

from typing import Literal, NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.theme import Theme

from pipparlor_core.career import looks
from pipparlor_core.game.rivals import Rival
from pipparlor_tui.drawing.palettes import DICE, SIXTEEN, THEMES
from pipparlor_tui.drawing.spans import Span

# Without colour, these grounds are drawn in reverse, and these pens dim.
_LIT = {"gold", "pick", "seat1", "seat2", "seat3", "seat4", *Rival}
_QUIET = {"faint", "pencil", "haze", "well"}


class Display(NamedTuple):
    """What the terminal can show."""

    colours: Literal["none", "sixteen", "full"] = "full"
    ascii: bool = False


class Ink:
    def __init__(self, theme: looks.Theme, dice: looks.DiceSet, display: Display) -> None:
        self.theme, self.display = theme, display
        self.name = f"{theme}-{dice}"
        self.solid = display.colours != "none" and not display.ascii
        """Whether pictures can be made of coloured blocks. If not, they are drawn in outline."""
        self._colours = THEMES[theme] | DICE[dice] if display.colours == "full" else SIXTEEN
        self._styles: dict[tuple[str, str], Style] = {}

    def segment(self, span: Span, ground: str) -> Segment:
        style = self.style(span.pen, ground)
        if self.display.colours == "none" and span.text.startswith(("▀", "▄")) and _is_edge(span.pen):
            return Segment("─" * len(span.text), style)
        return Segment(span.text, style)

    def style(self, pen: str, ground: str) -> Style:
        """`ground` is the background of a pen that names none."""
        key = (pen, ground)
        if key not in self._styles:
            words = (pen if " on " in pen else f"{pen} on {ground}").split()
            if self.display.colours == "none":
                *attributes, colour, _, paper = words
                marks = {"reverse": paper in _LIT, "underline": paper == "glow", "dim": colour in _QUIET}
                words = attributes + [mark for mark, wanted in marks.items() if wanted]
            self._styles[key] = Style.parse(
                " ".join(self._colours.get(word, word) for word in words) or "none"
            )
        return self._styles[key]

    def textual_theme(self) -> Theme:
        named = {"full": "{}", "sixteen": "ansi_{}", "none": "ansi_default"}[self.display.colours]
        colours = {role: named.format(colour) for role, colour in self._colours.items()}
        colours |= {"ansi-background": "ansi_black", "ansi-foreground": "ansi_white"}
        return Theme(self.name, primary=colours["gold"], background=colours["felt"], variables=colours)


def _is_edge(pen: str) -> bool:
    """Whether half blocks in this pen part two unlit grounds, such as the felt and the paper."""
    return pen.split()[0] in ("paper", "band", "head", "glow", "rail") and pen.split()[-1] not in _LIT
