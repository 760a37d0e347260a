"""Turns a pen, such as `bold gold on felt`, into a style for this look and this terminal."""

from rich.style import Style
from textual.theme import Theme

from pipparlor_core.career import looks
from pipparlor_tui.look.palettes import DICE, THEMES


class Ink:
    def __init__(self, theme: looks.Theme, dice: looks.DiceSet) -> None:
        self.theme = theme
        self.name = f"{theme}-{dice}"
        self._colours = THEMES[theme] | DICE[dice]
        self._styles: dict[tuple[str, str], Style] = {}

    def style(self, pen: str, ground: str) -> Style:
        """`ground` is the background of a pen that names none."""
        key = (pen, ground)
        if key not in self._styles:
            words = (pen if " on " in f" {pen}" else f"{pen} on {ground}").split()
            self._styles[key] = Style.parse(" ".join(self._colours.get(word, word) for word in words))
        return self._styles[key]

    def textual_theme(self) -> Theme:
        colours = self._colours
        return Theme(self.name, primary=colours["gold"], background=colours["felt"], variables=colours)
