"""Separates pasted text from typed keys in a terminal's input."""

import re
from collections.abc import Iterator
from math import inf
from typing import NamedTuple

_START, _END = "\x1b[200~", "\x1b[201~"
_CTRL_C = ("\x03", "\x1b[99;5u")
_MARKED_SECONDS, _UNMARKED_SECONDS = 1, 0.1
"""A paste ends after this many seconds of silence.

The first is for a paste whose end marker was lost, and the second for a terminal that sends no markers.
"""
_MESSAGE = re.compile(r"[^\W\d_]{2}[,.:!?]? [^\W\d_]{2}|wss?://|PIP\w{9}", re.I)
_FEWEST_LETTERS = 5
"""Unmarked input counts as a paste only with this many different letters, since a held key or a slow
line also sends keys together.
"""


class Pasted(NamedTuple):
    text: str
    is_marked: bool


class Pastes:
    def __init__(self) -> None:
        self._parts: list[str] = []
        self._unsure = ""
        """The end of the input so far, if it may be the start of a paste marker."""
        self._is_marked, self._ends_at = False, inf

    def feed(self, text: str, now: float) -> Iterator[str | Pasted]:
        """Take more input, and yield the pastes and the text of the keys in it.

        Also call this with no text as time passes.
        """
        is_unmarked = self._parts and not self._is_marked
        if now >= self._ends_at or text in _CTRL_C or (is_unmarked and "\x1b" in text):
            yield from self._end()
        if not text:
            return
        text, self._unsure = self._unsure + text, ""
        while True:
            marker = _END if self._is_marked else _START
            before, found, text = text.partition(marker)
            if not found:
                shortest = 1 if self._is_marked else 2  # A lone Esc is a key, and must not wait.
                starts = (marker[:length] for length in range(shortest, len(marker)))
                self._unsure = next(filter(before.endswith, starts), "")
                before = before.removesuffix(self._unsure)
            if self._is_marked or self._parts or _is_message(before):
                self._parts.append(before)
            elif before:
                yield before
            if not found:
                break
            was_marked = self._is_marked
            yield from self._end()
            self._is_marked = not was_marked
        patience = _MARKED_SECONDS if self._is_marked else _UNMARKED_SECONDS
        self._ends_at = now + patience if self._parts or self._unsure else inf

    def _end(self) -> Iterator[str | Pasted]:
        if text := "".join(self._parts):
            yield Pasted(text, self._is_marked)
        elif self._unsure and not self._is_marked:
            yield self._unsure
        self._parts, self._unsure, self._is_marked, self._ends_at = [], "", False, inf


def _is_message(burst: str) -> bool:
    letters = set(filter(str.isalpha, burst))
    return "\x1b" not in burst and len(letters) >= _FEWEST_LETTERS and _MESSAGE.search(burst) is not None
