from textual.reactive import var
from textual.widgets import Static

from pipparlor_tui.text.language import worded


class Prose(Static):
    """Text that is never read as markup."""

    text = var("", init=False)

    def __init__(self, text: str = "", classes: str = "") -> None:
        super().__init__(worded(text), markup=False, classes=classes)
        self.set_reactive(Prose.text, text)

    def watch_text(self, text: str) -> None:
        self.update(worded(text))
