"""Reads and writes a scorecard's file.

It is TOML, but is read one line at a time so as to forgive small mistakes.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import starmap
from typing import Any, NamedTuple

from msgspec import json
from msgspec.structs import replace

from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.game.box_names import boxes_called, squeezed
from pipparlor_core.game.boxes import GROUPS, LOWER_BOXES, UPPER_BOXES, Box
from pipparlor_core.game.names import has_control
from pipparlor_core.game.terms import Joker, Pay, Straights, Terms, contradictions
from pipparlor_core.loose_toml import Entry, as_switch, entries, split_lines
from pipparlor_core.phrase import Phrase

VERSION = 2
MOST_BYTES = 64 * 1024
NAME_LIMIT = 16
UNNAMED = "House card"
RANGES = {"bonus": (0, 100), "bonus_at": (1, 105), "extra_five": (0, 100), "first_roll": (1, 100)}
_SECTIONS = ("boxes", "first_roll", "labels")
_SETTINGS = [key for key in Terms.__struct_fields__ if key not in ("lower", *_SECTIONS)]
_KEYS_OF_VERSION_1 = ("bonus", "bonus_at", "extra_five", "joker", "straights", "five_alike_is_house")
_KEYS = {squeezed(key): key for key in ("name", "version", *_SETTINGS)}
_PAY = re.compile(r"(?:(\d{1,9})\+)?(all|matching)(?:\+(\d{1,9}))?|(-?\d{1,9})(?:\.0*)?")


class CardDefinition(NamedTuple):
    """The contents of a scorecard's file: its name, its boxes and rules, and its own words for the boxes."""

    name: str
    terms: Terms
    labels: Mapping[Box, str]
    """The card's own words for some of its boxes."""


def read_card(text: str, name: str) -> CardDefinition:
    """Read a card's file, or raise ParlorError with the line and the cause.

    `name` is used if the file has none.
    """
    if len(text) > MOST_BYTES or len(text.encode(errors="replace")) > MOST_BYTES:
        raise ParlorError("It is over {kilobytes} KB.", kilobytes=MOST_BYTES // 1024)
    values, lines = _values_and_lines(text)
    lower = tuple((key, pay) for key, pay in values.items() if isinstance(key, Box))
    if not lower:
        raise ParlorError("It lists no box under [boxes], and needs at least one.")
    first_roll = tuple((box, values[key]) for box in LOWER_BOXES if (key := f"first_roll.{box}") in values)
    terms = Terms(lower, first_roll=first_roll, **{key: values[key] for key in _SETTINGS if key in values})
    labels = {box: values[key] for box in (*UPPER_BOXES, *dict(lower)) if (key := f"labels.{box}") in values}
    definition = CardDefinition(values.get("name") or usable_name(name), _without_idle_terms(terms), labels)
    for key, cause in faults_of(definition):
        raise ParlorError(
            "Line {number}: {error}", number=lines[key], error=Phrase("{key}: {error}", key=key, error=cause)
        )
    return definition


def faults_of(definition: CardDefinition) -> Iterator[tuple[str, Phrase]]:
    """Yield each setting in a scorecard's file that contradicts another, as its key and a message."""
    yield from contradictions(definition.terms)
    labels, boxes = definition.labels, (*UPPER_BOXES, *dict(definition.terms.lower))
    taken = {squeezed(box.usual_name) for box in boxes if box not in labels}
    for box, label in labels.items():
        if squeezed(label) in taken:
            yield (
                f"labels.{box}",
                Phrase("Two boxes can't both be called {label}.", label=Phrase.verbatim(label)),
            )
        taken.add(squeezed(label))


def usable_name(text: str) -> str:
    """Turn any text, such as a file's name, into a valid name for a card."""
    composed = unicodedata.normalize("NFC", text).strip()
    return printable(composed, NAME_LIMIT)[:NAME_LIMIT].strip() or UNNAMED


def card_values(terms: Terms) -> dict[str, str]:
    """Return the keys at the top of a scorecard's file, before any heading, with their values as TOML."""
    return {key: toml_value(getattr(terms, key)) for key in _SETTINGS}


def toml_value(value: object) -> str:
    return json.encode(value).decode()


def box_line(box: Box, pay: Pay) -> str:
    return f'{box} = "{pay}"' if pay.dice else f"{box} = {pay}"


def card_text(name: str, terms: Terms, labels: Mapping[Box, str]) -> str:
    """Return a scorecard as the text that a game stores.

    Keys that were added after version 1 of the format are left out while they are false, so that an older
    scorecard keeps the same text and id.
    """
    values = card_values(terms).items()
    lines = [f"name = {toml_value(name)}"]
    lines += (f"{key} = {value}" for key, value in values if key in _KEYS_OF_VERSION_1 or value != "false")
    lines += ["[boxes]", *starmap(box_line, terms.lower)]
    for heading, by_box in (("first_roll", dict(terms.first_roll)), ("labels", labels)):
        if by_box:
            lines += [f"[{heading}]", *(f"{box} = {toml_value(value)}" for box, value in by_box.items())]
    return "\n".join(lines)


def read_name(key: str, text: str) -> str:
    """Return the name of a card or a box, or raise ParlorError. `key` is what the error calls it."""
    name = unicodedata.normalize("NFC", text).strip()
    if not 0 < len(name) <= NAME_LIMIT or has_control(name):
        raise ParlorError(
            "{key} is 1 to {name_limit} characters, not '{text}'.",
            key=key,
            name_limit=NAME_LIMIT,
            text=printable(text),
        )
    return name


def read_number(key: str, text: str, least: int, most: int) -> int:
    """Return a whole number in a range, or raise ParlorError. `key` is what the error calls it."""
    found = re.fullmatch(r"\+?(\d{1,9})(?:\.0*)?", text.strip())
    if not found or not least <= int(found[1]) <= most:
        raise ParlorError(
            "{key} is a number from {least} to {most}, not '{text}'.",
            key=key,
            least=least,
            most=most,
            text=printable(text),
        )
    return int(found[1])


def _without_idle_terms(terms: Terms) -> Terms:
    """Reset the settings that have no effect, such as the threshold of a bonus of 0.

    Two scorecards that play the same then compare as equal.
    """
    if not terms.bonus:
        terms = replace(terms, bonus_at=Terms(()).bonus_at)
    return terms if terms.extra_five else replace(terms, extra_five_upper_only=False)


def _values_and_lines(text: str) -> tuple[dict[str, Any], dict[str, int]]:
    """Parse a scorecard's file, and return each key's value and each key's line number.

    A key under a heading is named like `labels.chance`.
    """
    values: dict[str, Any] = {}
    lines: dict[str, int] = {}
    section = "boxes"
    for entry in entries(split_lines(text)):
        number = entry.lines.start + 1
        try:
            if entry.heading is not None:
                section = _section_called(entry.heading)
                continue
            for key, value in _terms_in(entry, section):
                if key in values:
                    raise ParlorError("{key} is given twice, first on line {line}.", key=key, line=lines[key])
                values[key], lines[key] = value, number
        except ParlorError as error:
            raise ParlorError("Line {number}: {error}", number=number, error=error) from None
    return values, lines


def _section_called(heading: str) -> str:
    for section in _SECTIONS:
        if squeezed(section) == squeezed(heading):
            return section
    raise ParlorError(
        "There is no heading [{heading}]. The headings are [boxes], [first_roll] and [labels].",
        heading=printable(heading),
    )


def _terms_in(entry: Entry, section: str) -> Iterator[tuple[str, object]]:
    """Yield each key and value in one entry of the file.

    An entry may name its own section, as in `first_roll.full-house = 5`.
    """
    outer_key, outer_value = entry.key_and_value()
    section = next((each for each in _SECTIONS if squeezed(outer_key).startswith(squeezed(each))), section)
    for key, value in outer_value.items() if isinstance(outer_value, dict) else [(outer_key, outer_value)]:
        word, text = squeezed(key).removeprefix(squeezed(section)), str(value).strip()
        if word in _KEYS:
            yield _KEYS[word], _setting(_KEYS[word], text)
        elif section == "labels":
            box = _box_called(key, word)
            yield f"labels.{box}", _label(box, value)
        elif section == "first_roll":
            box = _box_called(key, word)
            yield f"first_roll.{box}", _first_roll_points(box, text)
        else:
            box = _box_called(key, word)
            yield box, _pay(box, text)


def _setting(key: str, text: str) -> object:
    if key == "name":
        return read_name(key, text)
    if key == "version":
        if re.fullmatch(r"\d{1,9}", text) and int(text) > VERSION:
            raise ParlorError("It is from a newer version of Pip Parlor; upgrade to open it.")
        return read_number(key, text, 1, VERSION)
    if key in RANGES:
        return read_number(key, text, *RANGES[key])
    kinds: dict[str, Mapping[str, object]] = {
        kind.__name__.lower(): {each: each for each in kind} for kind in (Joker, Straights)
    }
    value = kinds[key].get(squeezed(text)) if key in kinds else as_switch(text)
    if value is None:
        allowed = ", ".join(kinds.get(key, ("true", "false")))
        raise ParlorError(
            "{key} is one of {allowed}, not '{text}'.", key=key, allowed=allowed, text=printable(text)
        )
    return value


def _box_called(key: str, word: str) -> Box:
    boxes = boxes_called(word, tuple(Box)) if len(word) > 1 else []
    if len(boxes) != 1:
        raise ParlorError(
            "There is no key or box called '{key}'. The keys: {keys}. The boxes: {lower}.",
            key=printable(key.strip()),
            keys=", ".join(_KEYS.values()),
            lower=", ".join(LOWER_BOXES),
        )
    return boxes[0]


def _label(box: Box, value: object) -> str:
    if not isinstance(value, str):
        raise ParlorError(
            "Under [labels], {box} takes a word in quotes. Its points go under [boxes].", box=box
        )
    return read_name(f"labels.{box}", value)


def _first_roll_points(box: Box, text: str) -> int:
    if box in UPPER_BOXES or box is Box.CHANCE:
        raise ParlorError("{box} can't have first-roll points: Ones to Sixes and Chance have none.", box=box)
    return read_number(f"first_roll.{box}", text, *RANGES["first_roll"])


def _pay(box: Box, text: str) -> Pay:
    if box in UPPER_BOXES:
        raise ParlorError("{box} is on every card, and is not listed.", box=box.usual_name)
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
    return Pay(sum(numbers), "" if not found[2] else "all" if found[2] == "all" else "matching")
