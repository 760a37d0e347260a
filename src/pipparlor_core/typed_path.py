"""Reads a path as people type it, or as dropping a file on a terminal types it for them."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from pipparlor_core.errors import ParlorError, printable

_LENGTH_LIMIT = 4096


def typed_path(typed: str) -> Path:
    """Return the path that was typed, without quotes or escapes.

    If a file exists with exactly the typed name, that is used.
    """
    if not typed.strip() or "\0" in typed or len(typed) > _LENGTH_LIMIT:
        raise ParlorError("'{text}' is no file's name.", text=printable(typed))
    text = typed if os.path.lexists(typed) else os.path.expanduser(_unquoted(typed.strip()))  # noqa: PTH111
    if text.endswith(("/", os.sep)) and not os.path.isdir(text):  # noqa: PTH112
        raise ParlorError("There is no folder {text}", text=printable(text, 200))
    return Path(text)


def _unquoted(text: str) -> str:
    if text.startswith("file://"):
        from urllib.request import url2pathname  # It is slow to import.

        with suppress(OSError, ValueError):  # Text that is no valid URL is taken as a path.
            return url2pathname(urlsplit(text).path)
    if quoted := re.fullmatch(r"""(?:& )?(['"])(.+)\1""", text):  # PowerShell puts & before a dropped path.
        return quoted[2].replace("'\\''", "'")
    return text if sys.platform == "win32" else re.sub(r"\\(\W)", r"\1", text)
