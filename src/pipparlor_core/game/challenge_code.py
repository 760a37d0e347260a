"""A challenge as letters and digits, and how to find those again in a message that has been passed around."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from itertools import accumulate, chain, combinations, pairwise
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
_WRAPPING = re.compile(r"=(?=\s)|[\s>\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_MISREAD = {"O": "0", "I": "1", "L": "1"}
_MOST_READINGS = 2**15
"""In one message. It keeps a refusal quick, and a checksum that holds by luck under one in 50,000."""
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
    """In order. After the last, it raises ParlorError if there was none, or if one was broken."""
    if len(message) > MESSAGE_BYTES or len(message.encode(errors="replace")) > MESSAGE_BYTES:
        raise ParlorError(
            f"That text is over {MESSAGE_BYTES // 1024} KB. Paste just the message with the code."
        )
    pieces = _WRAPPING.split(unicodedata.normalize("NFKC", message).upper())
    text, breaks, read_to, fault = "".join(pieces), set(accumulate(map(len, pieces))), 0, ""
    tries = iter(range(_MOST_READINGS))
    for found in re.finditer(f"(?={_MARK}([0-9IL][0-9A-Z]{{3}}))", text):
        start = found.start()
        for head in filter(_is_head, _readings(found[1])) if start >= read_to else ():
            length = int(head[1:3], _BASE)
            code = re.split("[^0-9A-Z]", _MARK + head + text[start + _HEAD : start + length], maxsplit=1)[0]
            if len(code) == length and (mended := _mended(code, tries)):
                read_to = start + length
                yield _opened(mended)
                break
            is_prose = head != found[1] or not breaks.isdisjoint(
                range(start + 1, start + _HEAD)
            )  # "pip 3 times"
            if not (fault or is_prose):
                fault = _why_broken(code, length, {at - start for at in breaks})
    if fault or not read_to:
        raise ParlorError(fault or _why_none(pieces))


def _is_head(head: str) -> bool:
    return head[0].isdigit() and head[3] == _head_check(head[:3]) and int(head[1:3], _BASE) > _HEAD + _CHECK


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
    for reading, _ in zip(_readings(code[_HEAD:]), chain([0], tries), strict=False):
        if reading[-_CHECK:] == _checksum(code[:_HEAD] + reading[:-_CHECK]):
            return code[:_HEAD] + reading
    return None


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
        return f"That code is mistyped, or its start is cut off: one begins with {_MARK}."
    return f"There is no challenge code in that text. One begins with {_MARK}."


def _head_check(head: str) -> str:
    """No weight shares a factor with the base, so any one wrong character shows."""
    return _SIGNS[
        sum(weight * int(sign, _BASE) for weight, sign in zip((1, 5, 7), head, strict=True)) % _BASE
    ]


def _checksum(text: str) -> str:
    return f"{_spelt(int.from_bytes(sha256(text.encode()).digest()) % _BASE**_CHECK):0>{_CHECK}}"


def _spelt(number: int) -> str:
    signs = []
    while number:
        number, sign = divmod(number, _BASE)
        signs.append(_SIGNS[sign])
    return "".join(reversed(signs))
