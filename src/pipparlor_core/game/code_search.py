"""Finds the challenge codes (games packed into text) in a message or a whole chat, in linear time.

Codes are ASCII, so the search needs no knowledge of how the rest of the text is encoded.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache
from itertools import accumulate, chain, combinations, pairwise

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.challenge_code import HEAD, MARK, MISTYPED, is_sealed, length_by_head

_WINDOW_BYTES, _OVERLAP_BYTES = 256 * 1024, 16 * 1024
"""A long text is searched a window at a time. The overlap holds the rest of a code that begins in one."""
_WIDE_LETTERS = re.compile("[\uff01-\uff5e\U0001d400-\U0001d7ff]+")
_WRITTEN_BREAK = re.compile(r"=(?=\s)|\\[NR]|<W?BR ?/?>|&(?:GT|NBSP|SHY);")
"""How mail, JSON and HTML write a line break or a quote mark that has landed inside a code."""
_WRAP = r"[\s>\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
_GAP = f"{_WRAP}*+"
"""Matches any run of spaces, line breaks and quote marks inside a code.

It must repeat a character class and not a group, because Python before 3.11.5 gets a possessive group wrong.
"""
_SIGN = f"(?:{_GAP}[0-9A-Z])"
_START = re.compile(f"{_GAP.join(MARK)}(?={_GAP}[0-9IL])(?=({_SIGN}{{4}}))")
_WRAPPING = re.compile(f"{_WRAP}++")
_MISREAD = {"O": "0", "I": "1", "L": "1"}
_MOST_READINGS = 2**15
"""The most corrections of O, I and l that are tried in one text.

This keeps a refusal quick, and the chance of a false match under one in 50,000.
"""
_IDENTIFYING_LENGTH = 16
"""This many characters from the start of a code are enough to tell it from any other."""


class CodeSearch:
    """Collects the codes from any number of texts, each code once and in the order in which they come."""

    def __init__(self) -> None:
        self._codes: dict[str, None] = {}
        self._damaged: dict[str, ParlorError] = {}
        self._tries = iter(range(_MOST_READINGS))

    @property
    def codes(self) -> list[str]:
        return list(self._codes)

    @property
    def damaged(self) -> list[ParlorError]:
        """An error for each challenge code that was found cut short or mistyped.

        A cut code is ignored if the whole code was found too, as when a reply quotes its start.
        """
        starts = {code[:length] for code in self._codes for length in range(HEAD, _IDENTIFYING_LENGTH + 1)}
        return [why for start, why in self._damaged.items() if start not in starts]

    def search(self, content: bytes, on_searched: Callable[[int], object] = lambda size: None) -> None:
        """Find the challenge codes in some bytes.

        `on_searched` is told the size of each part that is done.
        """
        for start in range(0, len(content), _WINDOW_BYTES):
            end = start + _WINDOW_BYTES
            window, overlap = content[start:end], content[end : end + _OVERLAP_BYTES]
            self._search_text(_plain(window + overlap), _plain(overlap))
            on_searched(len(window))

    def _search_text(self, text: str, overlap: str) -> None:
        at, last_start = 0, len(text) - len(overlap) + _IDENTIFYING_LENGTH
        while (found := _START.search(text, at)) and found.start() <= last_start:
            start, at, typed = found.start(), found.start() + 1, _WRAPPING.sub("", found[1])
            for head, length in (
                (head, length) for head in _readings(typed) if (length := length_by_head(head))
            ):
                run = _run_of(length).match(text, start)
                assert run
                pieces = _WRAPPING.split(run[0])
                code = MARK + head + "".join(pieces)[HEAD:]
                if len(code) == length and (mended := _mended(code, self._tries)):
                    self._codes[mended], at = None, run.end()
                    break
                # Ordinary words such as "pip 3 times" don't get this far.
                if head == typed and len(pieces[0]) >= HEAD:
                    stands_alone = run.end() == len(text) or bool(_WRAPPING.match(text, run.end()))
                    self._damaged.setdefault(
                        pieces[0][:_IDENTIFYING_LENGTH], _why_broken(pieces, length, stands_alone)
                    )


def why_none(content: bytes) -> ParlorError:
    """Return the error that best explains why no challenge code was found in a pasted text."""
    text = _plain(content[:_WINDOW_BYTES])
    if re.search(f"{MARK}[0-9][0-9A-Z]{{0,8}}(?:{_WRAP}|$)", text):
        return ParlorError("That code is cut short. Paste all of it.")
    if re.search("[0-9A-Z]{30}", text):
        return ParlorError(
            "That code is mistyped, or its start is cut off: one begins with {mark}.", mark=MARK
        )
    return ParlorError("There is no challenge code in that text. One begins with {mark}.", mark=MARK)


def _plain(content: bytes) -> str:
    """Return bytes as text in capitals, with a space for each encoded line break.

    Dropping nulls also makes UTF-16 readable.
    """
    text = content.replace(b"\0", b"").decode(errors="ignore")
    narrow = _WIDE_LETTERS.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    return _WRITTEN_BREAK.sub(" ", narrow.upper())


@cache
def _run_of(length: int) -> re.Pattern[str]:
    return re.compile(f"{_SIGN}{{0,{length}}}")


def _readings(text: str) -> Iterator[str]:
    """Yield ways to read a retyped code: as it is, and then with letters such as O taken for digits."""
    places = [at for at, sign in enumerate(text) if sign in _MISREAD]
    for chosen in chain.from_iterable(combinations(places, size) for size in range(len(places) + 1)):
        signs = list(text)
        for at in chosen:
            signs[at] = _MISREAD[signs[at]]
        yield "".join(signs)


def _mended(code: str, tries: Iterator[int]) -> str | None:
    """Repair a challenge code in which digits were retyped as the letters O, I or l, using its checksum.

    Return None if no repair works. `tries` limits the work, since each attempt takes one item from it.
    """
    readings = (
        code[:HEAD] + each for each, _try in zip(_readings(code[HEAD:]), chain([0], tries), strict=False)
    )
    return next(filter(is_sealed, readings), None)


def _why_broken(pieces: list[str], length: int, stands_alone: bool) -> ParlorError:
    """Return the error that says whether an unreadable challenge code was cut short or mistyped.

    This takes care, because once spaces are removed, a cut code runs on into the words after it.
    """
    code, ends = "".join(pieces), [at for at in accumulate(map(len, pieces)) if HEAD < at < length - 1]
    has_words = any(code[start:end].isalpha() for start, end in pairwise(ends))
    if len(code) < length or (ends and (has_words or not stands_alone)):
        return ParlorError(
            "That code is cut short: it should have {length} characters. Paste all of it.", length=length
        )
    return ParlorError(MISTYPED)
