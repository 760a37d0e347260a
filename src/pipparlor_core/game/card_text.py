"""A scorecard's file. It is TOML, read a line at a time, as loosely as people write it."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import starmap
from typing import Any

from msgspec import json
from msgspec.structs import asdict, replace

from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.game.box_names import boxes_called, squeezed
from pipparlor_core.game.boxes import GROUPS, UPPER_FACE, Box
from pipparlor_core.game.names import has_control
from pipparlor_core.game.terms import Joker, Pay, Straights, Terms
from pipparlor_core.loose_toml import Entry, as_switch, entries, split_lines

VERSION = 1
MOST_BYTES = 64 * 1024
NAME_LIMIT = 16
UNNAMED = "House card"
_RANGES = {"bonus": (0, 100), "bonus_at": (1, 105), "extra_five": (0, 100)}
_KEYS = {squeezed(key): key for key in ("name", "version", *Terms.__struct_fields__[1:])}
_PAY = re.compile(r"(?:(\d{1,9})\+)?(all|matching)(?:\+(\d{1,9}))?|(-?\d{1,9})(?:\.0*)?")


def read_card(text: str, name: str) -> tuple[str, Terms]:
    """`name` stands in for one that is left out. Raises ParlorError, with the line and the cause."""
    if len(text) > MOST_BYTES or len(text.encode(errors="replace")) > MOST_BYTES:
        raise ParlorError("It is over {kilobytes} KB.", kilobytes=MOST_BYTES // 1024)
    found: dict[str, Any] = {}
    lines: dict[str, int] = {}
    for entry in entries(split_lines(text)):
        number = entry.lines.start + 1
        try:
            for key, value in _terms_in(entry):
                if key in found:
                    raise ParlorError("{key} is given twice, first on line {line}.", key=key, line=lines[key])
                found[key], lines[key] = value, number
        except ParlorError as error:
            raise ParlorError("Line {number}: {error}", number=number, error=error) from None
    lower = tuple((key, pay) for key, pay in found.items() if isinstance(key, Box))
    if not lower:
        raise ParlorError("It lists no box under [boxes], and needs at least one.")
    terms = Terms(lower, **{key: found[key] for key in Terms.__struct_fields__ if key in found})
    for key in ("joker", "extra_five"):
        if Box.FIVE_KIND not in found and found.get(key) not in (None, 0, Joker.NONE):
            raise ParlorError(
                "Line {line}: {key} needs Five of a kind: add five-kind under [boxes].",
                line=lines[key],
                key=key,
            )
    # Without a bonus, where it would be earned makes no other card.
    terms = terms if terms.bonus else replace(terms, bonus_at=Terms(()).bonus_at)
    return found.get("name") or usable_name(name), terms


def usable_name(text: str) -> str:
    """Make a name that a card's file could give out of any text, such as the name of the file."""
    composed = unicodedata.normalize("NFC", text).strip()
    return printable(composed, NAME_LIMIT)[:NAME_LIMIT].strip() or UNNAMED


def card_values(terms: Terms) -> dict[str, str]:
    """Each key but the boxes, with its value as TOML has it."""
    return {key: json.encode(value).decode() for key, value in asdict(terms).items() if key != "lower"}


def box_line(box: Box, pay: Pay) -> str:
    return f'{box} = "{pay}"' if pay.dice else f"{box} = {pay}"


def card_text(name: str, terms: Terms) -> str:
    values = {"name": json.encode(name).decode()} | card_values(terms)
    return "\n".join([*map(" = ".join, values.items()), "[boxes]", *starmap(box_line, terms.lower)])


def _terms_in(entry: Entry) -> Iterator[tuple[str, object]]:
    if entry.heading == "boxes":
        return
    if entry.heading is not None:
        raise ParlorError(
            "There is no heading [{heading}]. The only one is [boxes].", heading=printable(entry.heading)
        )
    outer_key, value = entry.key_and_value()
    for key, each in value.items() if isinstance(value, dict) else [(outer_key, value)]:
        word = squeezed(key).removeprefix("boxes")
        yield (
            _setting(_KEYS[word], str(each).strip()) if word in _KEYS else _box(key.strip(), word, str(each))
        )


def _setting(key: str, text: str) -> tuple[str, object]:
    typed = printable(text)
    if key == "name":
        if not (0 < len(name := unicodedata.normalize("NFC", text)) <= NAME_LIMIT and not has_control(name)):
            raise ParlorError(
                "{key} is 1 to {name_limit} characters, not '{text}'.",
                key=key,
                name_limit=NAME_LIMIT,
                text=typed,
            )
        return key, name
    if key == "version" or key in _RANGES:
        least, most = _RANGES.get(key, (1, VERSION))
        number = int(found[1]) if (found := re.fullmatch(r"(\d{1,9})(?:\.0*)?", text)) else -1
        if key == "version" and number > VERSION:
            raise ParlorError("It is from a newer version of Pip Parlor; upgrade to open it.")
        if not least <= number <= most:
            raise ParlorError(
                "{key} is a number from {least} to {most}, not '{text}'.",
                key=key,
                least=least,
                most=most,
                text=typed,
            )
        return key, number
    kinds: dict[str, Mapping[str, object]] = {
        kind.__name__.lower(): {each: each for each in kind} for kind in (Joker, Straights)
    }
    value = kinds[key].get(squeezed(text)) if key in kinds else as_switch(text)
    if value is None:
        allowed = ", ".join(kinds.get(key, ("true", "false")))
        raise ParlorError("{key} is one of {allowed}, not '{text}'.", key=key, allowed=allowed, text=typed)
    return key, value


def _box(key: str, word: str, text: str) -> tuple[Box, Pay]:
    boxes = boxes_called(word, tuple(Box)) if len(word) > 1 else []
    if len(boxes) != 1:
        lower = ", ".join(box for box in Box if box not in UPPER_FACE)
        raise ParlorError(
            "There is no key or box called '{key}'. The keys: {keys}. The boxes: {lower}.",
            key=printable(key),
            keys=", ".join(_KEYS.values()),
            lower=lower,
        )
    if (box := boxes[0]) in UPPER_FACE:
        raise ParlorError("{box} is on every card, and is not listed.", box=box.label)
    found = _PAY.fullmatch(re.sub(r"\s", "", text.lower()))
    numbers = [int(each) for each in found.group(1, 3, 4) if each] if found else []
    if found is None or len(numbers) > 1 or not all(1 <= number <= 100 for number in numbers):
        raise ParlorError(
            '{box} pays a number from 1 to 100, "all", "matching", or such as "40+all", not "{text}".',
            box=box,
            text=printable(text),
        )
    if found[2] == "matching" and box not in GROUPS:
        raise ParlorError(
            '{box} can\'t pay "matching": only the pairs and Three and Four of a kind can.', box=box
        )
    return box, Pay(sum(numbers), "" if not found[2] else "all" if found[2] == "all" else "matching")
