"""Prints lines and reads typed ones, for line mode."""

import os
import sys
from collections.abc import Iterator

from pipparlor_core.errors import ParlorError
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.text.language import tr_prefixed, worded
from pipparlor_tui.text.language_choice import print_aside

LINE_LIMIT = 200
_KEPT_BYTES = 4 * (LINE_LIMIT + 1)


def say(text: str) -> None:
    print(worded(text), flush=True)


def say_error(why: str | ParlorError) -> None:
    say(tr_prefixed("Error: {why}", why=why))


def ring_bell() -> None:
    """Ring the bell, but only on a terminal, so that a pipe gets plain lines."""
    if terminal := next((stream for stream in (sys.stdout, sys.stderr) if stream and stream.isatty()), None):
        print("\a", end="", file=terminal, flush=True)


def show_notices(parlor: Parlor) -> None:
    for notice in parlor.household.take_notices():
        print_aside(Phrase("Notice: {notice}", notice=notice))


def typed_lines() -> Iterator[str]:
    """Yield the lines of standard input, cutting endless ones short.

    This avoids sys.stdin, since a thread that waits on it would crash the exit.
    """
    line = b""
    while chunk := _read():
        *ends, rest = chunk.split(b"\n")
        for end in ends:
            yield _text(line + end)
            line = b""
        line = (line + rest)[:_KEPT_BYTES]
    if line:
        yield _text(line)


def _read() -> bytes:
    try:
        if sys.platform == "win32" and os.isatty(0):
            return sys.stdin.buffer.raw.read(65536) or b""  # The Windows console's own reader gives UTF-8.
        return os.read(0, 65536)
    except OSError:
        return b""


def _text(line: bytes) -> str:
    return line[:_KEPT_BYTES].decode("utf-8-sig", "replace").rstrip("\r")
