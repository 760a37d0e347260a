from typing import NamedTuple


class Grid(NamedTuple):
    """A table of text, which a screen shows on paper and a command prints."""

    headers: tuple[str, ...]
    """One that starts with > is aligned right."""
    rows: list[tuple[str, ...]]


def grid_lines(grid: Grid) -> list[str]:
    """For a small one, of narrow characters."""
    rows = [tuple(header.lstrip(">") for header in grid.headers), *grid.rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.rjust, row, widths)) for row in rows]
