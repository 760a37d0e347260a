"""Writes a challenge as a code of letters and digits, and reads one back."""

import re
from functools import lru_cache
from hashlib import sha256
from string import ascii_uppercase, digits

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.challenge import Challenge
from pipparlor_core.phrase import Phrase

VERSION = 3
LONGEST_CODE = 400
MARK, _SIGNS = "PIP", digits + ascii_uppercase
_BASE = len(_SIGNS)
HEAD, _CHECK = 7, 6
"""Every code starts with HEAD characters: PIP, the version, the length and their check.

It ends with a checksum of _CHECK characters.
"""
MISTYPED = Phrase("That code is mistyped, or was changed on its way. Paste it afresh.")


def code_of(challenge: Challenge) -> str:
    body = _spelt(challenge.as_number())
    if HEAD + len(body) + _CHECK > LONGEST_CODE:
        raise ParlorError(
            "This game's seed and name don't fit in a code of {longest_code} characters.",
            longest_code=LONGEST_CODE,
        )
    return sealed(body, challenge.version)


def sealed(body: str, version: int) -> str:
    head = f"{version}{_spelt(HEAD + len(body) + _CHECK):0>2}"
    start = f"{MARK}{head}{_head_check(head)}{body}"
    return start + _checksum(start)


@lru_cache(16)
def read_code(code: str) -> Challenge:
    if not (re.fullmatch(f"{MARK}[1-9][0-9A-Z]{{9,}}", code) and is_sealed(code)):
        raise ParlorError(MISTYPED)
    if (version := int(code[len(MARK)])) > VERSION:
        raise ParlorError("That code is from a newer version of Pip Parlor; upgrade to take it.")
    try:
        return Challenge.from_number(int(code[HEAD:-_CHECK], _BASE), version)
    except ParlorError as error:
        raise ParlorError("That code is no legal game. {error}", error=error) from None


def length_by_head(head: str) -> int:
    """Return the length of a code from the four characters after PIP, or 0 if they can't begin a code."""
    length = int(head[1:3], _BASE)
    return length if head[0].isdigit() and head[3] == _head_check(head[:3]) and length > HEAD + _CHECK else 0


def is_sealed(code: str) -> bool:
    return len(code) == length_by_head(code[len(MARK) : HEAD]) and code[-_CHECK:] == _checksum(code[:-_CHECK])


def _head_check(head: str) -> str:
    """Return the checksum character that protects a challenge code's version and length.

    The weights are chosen so that any one mistyped character changes it.
    """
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
