"""Replaces a file, and keeps the old one beside it if it has anything that the new one lacks."""

import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from pathlib import Path

from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import exists, replace_file


def replace_keeping(path: Path, content: Iterable[bytes], holds_more: Callable[[], bool]) -> Path | None:
    """Replace a file atomically, keeping a copy of the old one if `holds_more` says that something would be
    lost.

    Return the copy's path, or None.
    """
    if not path.parent.is_dir():
        raise ParlorError("Its folder does not exist.")
    kept = None

    def parts() -> Iterator[bytes]:
        nonlocal kept
        yield from content
        if exists(path) and path.stat().st_size and holds_more():
            names = (path.with_stem(f"{path.stem}-earlier-{number}") for number in count(1))
            shutil.copy2(path, kept := next(name for name in names if not os.path.lexists(name)))

    replace_file(path.resolve(), parts())
    return kept
