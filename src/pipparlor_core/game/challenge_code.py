"""A challenge as letters and digits, and how to find those again in a message that has been passed around."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from itertools import accumulate, pairwise
from string import ascii_uppercase, digits

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.challenge import Challenge

VERSION = 2
LONGEST_CODE = 400
MESSAGE_BYTES = 64 * 1024
_MARK, _SIGNS = "PIP", digits + ascii_uppercase
_BASE = len(_SIGNS)
_HEAD, _CHECK = 7, 6
"""Every version has these: the mark, the version, the length and their check; and at the end, a checksum."""
_WRAPPING = re.compile(r"=\r?\n|[\s>\u00ad\u200b-\u200f\u2060\ufeff]")
_MISTYPED = "That code is mistyped, or was changed on its way. Paste it afresh."


def code_of(challenge: Challenge) -> str:
    body = _spelt(challenge.as_number())
    if _HEAD + len(body) + _CHECK > LONGEST_CODE:
        raise ParlorError(f"This game's seed and name don't fit in a code of {LONGEST_CODE} characters.")
    return sealed(body, VERSION if challenge.sender else 1)


def sealed(body: str, version: int) -> str:
    head = f"{version}{_spelt(_HEAD + len(body) + _CHECK):0>2}"
    start = f"{_MARK}{head}{_head_check(head)}{body}"
    return start + _checksum(start)


@lru_cache(16)
def read_code(code: str) -> Challenge:
    return next(challenges_in(code))


def challenges_in(message: str) -> Iterator[Challenge]:
    """In order, and at least one. Raises ParlorError on reaching a code that can't be read."""
    if len(message) > MESSAGE_BYTES or len(message.encode(errors="replace")) > MESSAGE_BYTES:
        raise ParlorError(
            f"That text is over {MESSAGE_BYTES // 1024} KB. Paste just the message with the code."
        )
    pieces = _WRAPPING.split(unicodedata.normalize("NFKC", message).upper())
    text, breaks, read_to = "".join(pieces), set(accumulate(map(len, pieces))), 0
    for found in re.finditer(f"(?={_MARK}([0-9][0-9A-Z]{{2}})([0-9A-Z]))", text):
        start, head, length = found.start(), found[1], int(found[1][1:], _BASE)
        if start < read_to or found[2] != _head_check(head) or length <= _HEAD + _CHECK:
            continue
        code = re.split("[^0-9A-Z]", text[start : start + length], maxsplit=1)[0]
        if len(code) == length and code[-_CHECK:] == _checksum(code[:-_CHECK]):
            read_to = start + length
            yield _opened(code)
        elif not breaks.intersection(range(start + 1, start + _HEAD)):  # or it is prose, like "pip 3 times"
            raise ParlorError(_why_broken(code, length, {at - start for at in breaks}))
    if not read_to:
        raise ParlorError(_why_none(pieces))


def _opened(code: str) -> Challenge:
    if (version := int(code[len(_MARK)])) > VERSION:
        raise ParlorError("That code is from a newer version of Pip Parlor; upgrade to take it.")
    if version < 1:
        raise ParlorError(_MISTYPED)
    try:
        return Challenge.from_number(int(code[_HEAD:-_CHECK], _BASE), has_sender=version > 1)
    except ParlorError as error:
        raise ParlorError(f"That code is no legal game. {error}") from None


def _why_broken(code: str, length: int, breaks: set[int]) -> str:
    """With its wraps taken out, a code that is cut short runs on into the words after it."""
    ends = sorted(at for at in breaks if _HEAD < at < length - 1)
    words = sum(code[start:end].isalpha() for start, end in pairwise(ends))
    runs_on = ends and (words or length not in breaks)
    if len(code) < length or runs_on:
        return f"That code is cut short: it should have {length} characters. Paste all of it."
    return _MISTYPED


def _why_none(pieces: list[str]) -> str:
    if any(re.search(f"{_MARK}[0-9][0-9A-Z]{{0,8}}$", piece) for piece in pieces):
        return "That code is cut short. Paste all of it."
    if any(re.search("[0-9A-Z]{30}", piece) for piece in pieces):
        return f"That code is mistyped, or its start is cut off: one begins with {_MARK}{VERSION}."
    return f"There is no challenge code in that text. One begins with {_MARK}{VERSION}."


def _head_check(head: str) -> str:
    """No weight shares a factor with the base, so any one wrong character shows."""
    return _SIGNS[
        sum(weight * int(sign, _BASE) for weight, sign in zip((1, 5, 7), head, strict=True)) % _BASE
    ]


def _checksum(text: str) -> str:
    return _spelt(int.from_bytes(sha256(text.encode()).digest()))[-_CHECK:]


def _spelt(number: int) -> str:
    signs = []
    while number:
        number, sign = divmod(number, _BASE)
        signs.append(_SIGNS[sign])
    return "".join(reversed(signs))
