"""Names cut to a narrow column, in a way that still tells them apart."""

from collections.abc import Sequence
from functools import lru_cache

from rich.cells import cell_len, set_cell_size

from pipparlor_core.game.names import folded
from pipparlor_tui.drawing.spans import shorten

_NARROW = 7


@lru_cache(16)
def short_names(names: tuple[str, ...], width: int) -> list[str]:
    """Cut names to a width so that they still differ.

    A narrow column avoids an ellipsis, which would take a letter's room.
    """
    is_narrow = width <= _NARROW
    short = [
        _start(names, seat, width) if is_narrow else shorten(name, width) for seat, name in enumerate(names)
    ]
    for cut in (_start, _start_and_last_word, _start_and_end, _start_and_difference, _start_and_seat):
        clashing = [seat for seat in range(len(names)) if _could_be_another(seat, short, names)]
        for seat in clashing:
            short[seat] = cut(names, seat, width)
    return short


def _could_be_another(seat: int, short: list[str], names: Sequence[str]) -> bool:
    own, stem = folded(short[seat]), folded(short[seat].removesuffix("…"))
    others = [other for other in range(len(names)) if other != seat]
    return short[seat] != names[seat] and any(
        folded(short[other]) == own or folded(names[other]).startswith(stem) for other in others
    )


def _start(names: Sequence[str], seat: int, width: int) -> str:
    return set_cell_size(names[seat], width).rstrip()


def _start_and_last_word(names: Sequence[str], seat: int, width: int) -> str:
    first, *rest = names[seat].split()
    return _joined(first[0], " ", rest[-1], width) if rest else _start(names, seat, width)


def _start_and_end(names: Sequence[str], seat: int, width: int) -> str:
    """Shorten a name to its start and its end, with an ellipsis between them so that it doesn't read as
    another name.
    """
    is_narrow = width <= _NARROW
    return (
        _joined(names[seat], "…", names[seat][-min(2, width - 2) :], width)
        if is_narrow
        else _start(names, seat, width)
    )


def _start_and_difference(names: Sequence[str], seat: int, width: int) -> str:
    name = names[seat]
    shared = max(
        n for n in range(len(name) + 1) for other in names if other != name and other.startswith(name[:n])
    )
    return _joined(name, "…", name[shared : shared + 2] or name[-2:], width)


def _start_and_seat(names: Sequence[str], seat: int, width: int) -> str:
    return _joined(names[seat], "#", str(seat + 1), width)


def _joined(start: str, joint: str, end: str, width: int) -> str:
    end = set_cell_size(end, min(cell_len(end), width - 1 - len(joint))).rstrip()
    return set_cell_size(start, width - len(joint) - cell_len(end)).rstrip() + joint + end
