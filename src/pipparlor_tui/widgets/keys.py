from collections.abc import Iterable

from textual.binding import Binding
from textual.dom import DOMNode


def bind(keys: str, action: str, label: str = "", cap: str | None = None) -> Binding:
    """With a label it shows in the footer, under its first key or `cap`."""
    names = keys.split()
    return Binding(",".join(names), action, label, bool(label), cap or names[0].title(), priority=True)


def add_keys(node: DOMNode, bindings: Iterable[Binding]) -> None:
    """For one screen and not its class. Each replaces what its key did."""
    for binding in Binding.make_bindings(bindings):
        node._bindings.key_to_bindings[binding.key] = [binding]
