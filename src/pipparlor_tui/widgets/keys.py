from textual.binding import Binding


def bind(keys: str, action: str, label: str = "", cap: str | None = None) -> Binding:
    """With a label it shows in the footer, under its first key or `cap`."""
    names = keys.split()
    return Binding(",".join(names), action, label, bool(label), cap or names[0].title(), priority=True)
