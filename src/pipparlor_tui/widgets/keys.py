from textual.binding import Binding


def bind(keys: str, action: str, label: str = "", cap: str | None = None) -> Binding:
    """Capitals work like small letters. With a label it shows in the footer, under its first key or `cap`."""
    names = keys.split()
    both_cases = ",".join(names + [name.upper() for name in names if len(name) == 1 and name.isalpha()])
    return Binding(both_cases, action, label, bool(label), cap or names[0].title(), priority=True)
