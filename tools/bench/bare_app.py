"""The baseline: the least that a Textual app can be."""

from textual.app import App, ComposeResult
from textual.widgets import Label


class Bare(App[None]):
    presses = 0

    def compose(self) -> ComposeResult:
        yield Label("ready")

    def on_key(self) -> None:
        self.presses += 1
        self.query_one(Label).update(f"pressed {self.presses}")


if __name__ == "__main__":
    Bare().run()
