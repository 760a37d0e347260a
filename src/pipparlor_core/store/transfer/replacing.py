"""Writes a file over an earlier one, which is kept beside it if it holds something more."""

import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from pathlib import Path

from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import exists, replace_file


def replace_keeping(path: Path, content: Iterable[bytes], holds_more: Callable[[], bool]) -> Path | None:
    """Write a file completely or not at all.

    If `holds_more` then says that the old file has something more, keep it, and return the copy's path.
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
