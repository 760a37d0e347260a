"""The game's button widget, and a row of such buttons."""

from collections.abc import Callable

from textual.containers import HorizontalGroup
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Button

from pipparlor_tui.text.language import worded


class ParlorButton(Button):
    def __init__(
        self, label: str, on_press: Callable[[], object], classes: str = "", *, focusable: bool = True
    ) -> None:
        super().__init__(Content(worded(label)), classes=classes)
        self.can_focus = focusable
        self.active_effect_duration = 0  # Textual ignores a second press for as long as the effect lasts.
        self._on_press = on_press

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return Content.from_text(self.label).cell_length + 2 * self.styles.line_pad

    def on_button_pressed(self) -> None:
        self._on_press()


class ButtonRow(HorizontalGroup):
    pass
