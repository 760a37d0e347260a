"""Reads a key by its place on the keyboard, so that the game's keys work on the common layouts."""

import unicodedata

from textual import events

_LETTER_KEYS = "qwertyuiopasdfghjklzxcvbnm"
_LETTER_ROWS = (
    "йцукенгшщзфывапролдячсмить",  # Russian
    "йцукенгшщзфівапролдячсмить",  # Ukrainian
    ";ςερτυθιοπασδφγηξκλζχψωβνμ",  # Greek
    "//קראטוןםפשדגכעיחלךזסבהנמצ",  # Hebrew
    "ضصثقفغعهخحشسيبلاتنمئءؤرﻻىة",  # Arabic
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",  # Korean
)
_DIGIT_ROWS = ("&é\"'(-", "&é\"'(§", "+ěščřž", "+ľščťž")
"""What the keys 1 to 6 type without Shift on French, Belgian, Czech and Slovak keyboards."""
_BY_POSITION = {
    typed: key
    for row in _LETTER_ROWS
    for typed, key in zip(row, _LETTER_KEYS, strict=True)
    if not typed.isascii()
} | {typed: str(digit) for row in _DIGIT_ROWS for digit, typed in enumerate(row, start=1)}
_MODIFIERS = {"shift", "control", "alt", "super", "hyper", "meta", "lock"}


def is_bare_modifier(event: events.Key) -> bool:
    """Return whether the key is only Shift, Ctrl or the like, which terminals with the kitty protocol
    report by themselves.
    """
    return bool(_MODIFIERS & set(event.key.rpartition("+")[2].split("_")))


def by_position(event: events.Key, *, typing: bool) -> events.Key:
    """Return the key that has the same place on a US keyboard.

    While text is being typed, only Ctrl combinations are changed.
    """
    modifiers, _, last = event.key.rpartition("+")
    if "ctrl" in modifiers and len(last) == 1:
        return events.Key(f"{modifiers}+{_latin(last)}", event.character)
    typed = event.character or ""
    if typing or modifiers not in ("", "shift") or len(typed) != 1 or _latin(typed) == typed:
        return event
    return events.Key("question_mark" if _latin(typed) == "?" else _latin(typed), _latin(typed))


def _latin(typed: str) -> str:
    if (digit := unicodedata.decimal(typed, None)) is not None:
        return str(digit)
    narrow = unicodedata.normalize("NFKC", typed).lower()
    return _BY_POSITION.get(typed.lower(), narrow if narrow.isascii() and len(narrow) == 1 else typed)
