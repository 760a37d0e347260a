"""Turns named colour roles, such as "felt", into real colours for one theme on one terminal.

It supplies both the styles for drawn text and the stylesheets' variables.
"""

from typing import Literal, NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.dom import DOMNode
from textual.theme import Theme

from pipparlor_core.career import looks
from pipparlor_tui.drawing.palettes import DICE, SIXTEEN, THEMES
from pipparlor_tui.drawing.pens import AnyPen, Pen, Role, as_pen
from pipparlor_tui.drawing.spans import Span

# Without colour, these backgrounds are drawn in reverse, and these pens are dimmed.
_LIT: set[Role] = {"gold", "pick", "seat1", "seat2", "seat3", "seat4", "nova", "pixel", "mako", "vega"}
_QUIET: set[Role] = {"faint", "pencil", "haze", "well"}
_EDGES: set[Role] = {"paper", "band", "head", "glow", "halfglow", "rail"}
# These are the text styles that the stylesheets use, with colour and without it.
_WITH_COLOUR = {"lit": "bold", "chosen": "none", "quiet": "none", "hovered": "none", "edge": "inner"}
_WITHOUT = {
    "lit": "bold reverse",
    "chosen": "bold",
    "quiet": "dim",
    "hovered": "underline",
    "edge": "solid",
}


class Display(NamedTuple):
    """The terminal's abilities, such as how many colours it can show."""

    colours: Literal["none", "sixteen", "full"] = "full"
    ascii: bool = False


class Ink(Theme):
    """Converts the game's symbolic colours, such as "gold", into the real colours of the current theme.

    It is installed as the app's theme, so that any widget can reach it.
    """

    def __init__(self, table: looks.Theme, dice: looks.DiceSet, display: Display) -> None:
        self.table, self.display = table, display
        self.solid = display.colours != "none" and not display.ascii
        """Whether pictures can be made of coloured blocks. If not, they are drawn in outline."""
        self._colours = THEMES[table] | DICE[dice] if display.colours == "full" else SIXTEEN
        self._styles: dict[tuple[AnyPen, Role | None], Style] = {}
        named = {"full": "{}", "sixteen": "ansi_{}", "none": "ansi_default"}[display.colours]
        variables = {role: named.format(colour) for role, colour in self._colours.items()}
        variables |= {"ansi-background": "ansi_black", "ansi-foreground": "ansi_white"}
        variables |= _WITHOUT if display.colours == "none" else _WITH_COLOUR
        variables["veil"] = f"{variables['rail']} 70%" if display.colours == "full" else "transparent"
        super().__init__(
            f"{table}-{dice}", variables["gold"], background=variables["felt"], variables=variables
        )

    def segment(self, span: Span, ground: Role) -> Segment:
        style = self.style(span.pen, ground)
        if self.display.colours == "none" and span.text.startswith(("▀", "▄")) and _is_edge(as_pen(span.pen)):
            return Segment("─" * len(span.text), style)
        return Segment(span.text, style)

    def style(self, pen: AnyPen, ground: Role | None = None) -> Style:
        """Return the style for a pen. `ground` is the background if the pen has none."""
        if (pen, ground) not in self._styles:
            colour, on, style = as_pen(pen)
            on = on or ground
            if self.display.colours == "none":
                marks = {"reverse": on in _LIT, "underline": on == "glow", "dim": colour in _QUIET}
                words = [mark for mark, wanted in marks.items() if wanted]
            else:
                words = [self._colours[colour], *(("on", self._colours[on]) if on else ())]
            self._styles[pen, ground] = Style.parse(" ".join((style, *words)).strip() or "none")
        return self._styles[pen, ground]


def ink_of(node: DOMNode) -> Ink:
    theme = node.app.current_theme
    assert isinstance(theme, Ink)
    return theme


def _is_edge(pen: Pen) -> bool:
    """Return whether this style draws the edge between two backgrounds, such as the green table and the
    scorecard.
    """
    return pen.colour in _EDGES and pen.on not in _LIT
