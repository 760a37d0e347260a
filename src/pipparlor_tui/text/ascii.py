"""Converts text and symbols to ASCII, for terminals that can show nothing else."""

import codecs
import io
import locale
import os
import sys
import unicodedata
from contextlib import suppress
from pathlib import Path

_SYMBOLS = str.maketrans(
    "\u00a0▼┬▀▄─━│┤╭╮╰╯╔╗╚╝═║█●○★☆◆▶◀▲↑↓←→·×…",
    " v+---=||++++####=##o.*~#><^^v<>.x~",
) | str.maketrans({"🟩": "o ", "🟨": ". ", "🟥": "x ", "👑": "* ", "♛": "*"})
_HANDLER = "pipparlor-ascii"


def locale_is_utf8() -> bool:
    if sys.platform == "win32":
        return True
    coerced = _ctype_is_pythons_own()
    names = ("LC_ALL", "LANG") if coerced else ("LC_ALL", "LC_CTYPE", "LANG")
    chosen = next(filter(None, map(os.environ.get, names)), "C")
    return "utf" in chosen.lower() or (not coerced and "utf" in locale.getencoding().lower())


def _ctype_is_pythons_own() -> bool:
    """Return whether Python set LC_CTYPE itself, as it does in the C locale.

    On Linux, /proc shows the environment as it was before Python changed it.
    """
    with suppress(OSError):
        if os.environ.get("LC_CTYPE") == "C.UTF-8":
            return b"LC_CTYPE=C.UTF-8" not in Path("/proc/self/environ").read_bytes().split(b"\0")
    return False


def to_ascii(text: str) -> str:
    """Return ASCII text of the same width.

    A letter loses its accent, and any other character becomes question marks.
    """
    return text if text.isascii() else "".join(map(_stand_in, text.translate(_SYMBOLS)))


def _stand_in(char: str) -> str:
    from rich.cells import cell_len

    base = unicodedata.normalize("NFD", {"ß": "s", "ø": "o", "Ø": "O"}.get(char, char))[0]
    return base if base.isascii() else "?" * cell_len(char)


def prepare_output(*, only_ascii: bool) -> None:
    """Set up standard output so that printing never fails.

    If it isn't UTF-8, symbols become ASCII, and letters are kept wherever the encoding has them.
    """
    for stream in (sys.stdout, sys.stderr):
        if not isinstance(stream, io.TextIOWrapper):
            continue
        # The default encoding of a pipe on Windows can't hold a name such as 小明.
        piped_on_windows = sys.platform == "win32" and not stream.isatty()
        native = "ascii" if only_ascii else "utf-8" if piped_on_windows else stream.encoding

        def replace(error: UnicodeError, native: str = native) -> tuple[bytes, int]:
            assert isinstance(error, UnicodeEncodeError)
            text = error.object[error.start : error.end].translate(_SYMBOLS)
            return b"".join(
                char.encode(native, "ignore") or to_ascii(char).encode() for char in text
            ), error.end

        codecs.register_error(f"{_HANDLER}-{native}", replace)
        encoding = native if locale_is_utf8() else "ascii"
        stream.reconfigure(encoding=encoding, errors=f"{_HANDLER}-{native}")
