"""Finds codes again in a message or a whole chat, in time that grows with its length."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import accumulate, chain, combinations, pairwise
from typing import NamedTuple

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.challenge_code import HEAD, MARK, MISTYPED, is_sealed, length_by_head

PASTE_MEGABYTES, CHAT_MEGABYTES = 1, 20
_WRAP = r"[\s>\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
_GAP = f"{_WRAP}*+"
"""Only a class of characters may be repeated possessively: Python before 3.11.5 mismatches a group."""
_SIGN = f"(?:{_GAP}[0-9A-Z])"
_START = re.compile(f"{_GAP.join(MARK)}(?={_GAP}[0-9IL])(?=({_SIGN}{{4}}))")
_WRAPPING = re.compile(f"{_WRAP}++")
_MISREAD = {"O": "0", "I": "1", "L": "1"}
_MOST_READINGS = 2**15
"""In one text. It keeps a refusal quick, and a checksum that holds by luck under one in 50,000."""
_TELLING_LENGTH = 16
"""So much of its start tells one code from another."""


class Found(NamedTuple):
    """Each once, in the order of the text."""

    codes: list[str]
    damaged: list[ParlorError]
    """What is wrong with each. A shortened quote of a code that is there whole is none of them."""


def check_paste(text: str) -> None:
    most = PASTE_MEGABYTES * 1_000_000
    if len(text) > most or len(text.encode(errors="replace")) > most:
        raise ParlorError(
            "That text is over {paste_megabytes} MB. "
            "Paste less, or save the chat and run pipparlor league FILE.",
            paste_megabytes=PASTE_MEGABYTES,
        )


def find_codes(text: str) -> Found:
    text, tries = _plain(text), iter(range(_MOST_READINGS))
    codes: dict[str, None] = {}
    damaged: dict[str, ParlorError] = {}
    at = 0
    while found := _START.search(text, at):
        start, at, typed = found.start(), found.start() + 1, _WRAPPING.sub("", found[1])
        for head, length in ((head, length) for head in _readings(typed) if (length := length_by_head(head))):
            run = re.compile(f"{_SIGN}{{0,{length}}}").match(text, start)
            assert run
            pieces = _WRAPPING.split(run[0])
            code = MARK + head + "".join(pieces)[HEAD:]
            if len(code) == length and (mended := _mended(code, tries)):
                codes[mended], at = None, run.end()
                break
            if head == typed and len(pieces[0]) >= HEAD:  # and so not "pip 3 times"
                stands_alone = run.end() == len(text) or bool(_WRAPPING.match(text, run.end()))
                damaged.setdefault(pieces[0][:_TELLING_LENGTH], _why_broken(pieces, length, stands_alone))
    starts = {code[:length] for code in codes for length in range(HEAD, _TELLING_LENGTH + 1)}
    return Found(list(codes), [why for start, why in damaged.items() if start not in starts])


def why_none(text: str) -> ParlorError:
    """For a text in which nothing was found."""
    text = _plain(text)
    if re.search(f"{MARK}[0-9][0-9A-Z]{{0,8}}(?:{_WRAP}|$)", text):
        return ParlorError("That code is cut short. Paste all of it.")
    if re.search("[0-9A-Z]{30}", text):
        return ParlorError(
            "That code is mistyped, or its start is cut off: one begins with {mark}.", mark=MARK
        )
    return ParlorError("There is no challenge code in that text. One begins with {mark}.", mark=MARK)


def _plain(text: str) -> str:
    """Return the text in capitals, with a space for the = that mail puts before a line break."""
    return re.sub(r"=(?=\s)", " ", unicodedata.normalize("NFKC", text).upper())


def _readings(text: str) -> Iterator[str]:
    """As it is, and then with ever more of its letters taken for the digits that they look like."""
    places = [at for at, sign in enumerate(text) if sign in _MISREAD]
    for chosen in chain.from_iterable(combinations(places, size) for size in range(len(places) + 1)):
        signs = list(text)
        for at in chosen:
            signs[at] = _MISREAD[signs[at]]
        yield "".join(signs)


def _mended(code: str, tries: Iterator[int]) -> str | None:
    """The reading whose checksum holds. Each but the first uses up one of the tries."""
    readings = (
        code[:HEAD] + each for each, _try in zip(_readings(code[HEAD:]), chain([0], tries), strict=False)
    )
    return next(filter(is_sealed, readings), None)


def _why_broken(pieces: list[str], length: int, stands_alone: bool) -> ParlorError:
    """With its wraps taken out, a code that is cut short runs on into the words after it."""
    code, ends = "".join(pieces), [at for at in accumulate(map(len, pieces)) if HEAD < at < length - 1]
    has_words = any(code[start:end].isalpha() for start, end in pairwise(ends))
    if len(code) < length or (ends and (has_words or not stands_alone)):
        return ParlorError(
            "That code is cut short: it should have {length} characters. Paste all of it.", length=length
        )
    return ParlorError(MISTYPED)
