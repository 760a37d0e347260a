from typing import NamedTuple


class Grid(NamedTuple):
    """A table of text, which a screen shows on paper and a command prints."""

    headers: tuple[str, ...]
    """The columns' headings. A column whose heading starts with > is aligned right."""
    rows: list[tuple[str, ...]]
