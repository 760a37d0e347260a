from collections.abc import Iterable

from textual.binding import Binding
from textual.dom import DOMNode

from pipparlor_core.phrase import Phrase

_CAPS = {
    phrase.text: phrase
    for phrase in (
        Phrase.within("key", "Space"),
        Phrase.within("key", "Enter"),
        Phrase.within("key", "Esc"),
        Phrase.within("key", "Bksp"),
        Phrase.within("key", "PgUp/Dn"),
        Phrase.within("key", "Ctrl+R"),
        Phrase.within("key", "Shift+↑↓"),
    )
}


def bind(keys: str, action: str, label: str = "", cap: str | None = None) -> Binding:
    """Bind keys to an action.

    With a `label`, the footer shows it under its first key, or under `cap`, and translates both.
    """
    names = keys.split()
    cap = cap or names[0].title()
    label = Phrase.within("footer", label) if label and not isinstance(label, Phrase) else label
    return Binding(",".join(names), action, label, bool(label), _CAPS.get(cap, cap), priority=True)


def add_keys(node: DOMNode, bindings: Iterable[Binding]) -> None:
    """Bind keys on one screen and not on its whole class. Each binding replaces what its key did before."""
    for binding in Binding.make_bindings(bindings):
        node._bindings.key_to_bindings[binding.key] = [binding]
