from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Footer
from textual.widgets._footer import FooterKey

from pipparlor_tui.text.language import worded


class ParlorFooter(Footer):
    """Shows the screen's keys in the reader's language."""

    def __init__(self) -> None:
        super().__init__(compact=True)
        self._shown: list[tuple[str, str, str, str, bool]] = []

    def compose(self) -> ComposeResult:
        self._shown = self._keys() if self._bindings_ready else []
        for key in self._shown:
            yield FooterKey(*key, classes="-compact")

    async def recompose(self) -> None:
        """Rebuild the footer only if its keys have changed.

        Textual asks for this at every change of focus.
        """
        if self.is_attached and self._keys() != self._shown:
            await super().recompose()

    def _keys(self) -> list[tuple[str, str, str, str, bool]]:
        """Return the key, cap, label and action of each entry, and whether it is disabled."""
        first_by_action: dict[str, tuple[Binding, bool]] = {}
        for _node, binding, is_enabled, _tooltip in self.screen.active_bindings.values():
            if binding.show:
                first_by_action.setdefault(binding.action, (binding, is_enabled))
        return [
            (
                each.key,
                worded(self.app.get_key_display(each)),
                worded(each.description),
                action,
                not is_enabled,
            )
            for action, (each, is_enabled) in first_by_action.items()
        ]
