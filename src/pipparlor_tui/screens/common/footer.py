from textual.app import ComposeResult
from textual.widgets import Footer
from textual.widgets._footer import FooterKey

from pipparlor_tui.text.language import worded


class ParlorFooter(Footer):
    def __init__(self) -> None:
        super().__init__(compact=True)

    def compose(self) -> ComposeResult:
        """Bindings are made at import, before any language is known."""
        for key in super().compose():
            if isinstance(key, FooterKey):
                key.description, key.key_display = worded(key.description), worded(key.key_display)
            yield key

    async def recompose(self) -> None:
        # Every key that a footer has ever shown watches `compact`, and is let go only when that changes.
        if self.children:
            self.mutate_reactive(Footer.compact)
        await super().recompose()
