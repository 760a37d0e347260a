"""Reads the settings and the scorecards: TOML as people type it, an entry at a time.

One line that can't be read spoils no other.
"""

import re
import tomllib
from contextlib import suppress
from typing import NamedTuple

from pipparlor_core.errors import ParlorError, printable

_START = re.compile(r"""(\s*["']?([^"'=:#\[\s][^"'=:#]*?)["']?\s*[=:]\s*)(.*)""", re.S)
_COMMENT = re.compile(r"""((?:"(?:\\.|[^"\\])*"|'[^']*'|[^#"'])*?)(\s*#.*|\s*)""")
_BARE = re.compile(r"""([^#"'\[\s][^#"]*?)(\s*#.*|\s*)""")
_NO_ENTRY = re.compile(r"\s*([#;].*)?")
_HEADING = re.compile(r"\s*\[([\w .-]*)\]\s*(#.*)?")
_SWITCH = dict.fromkeys(("true", "on", "yes", "1"), True) | dict.fromkeys(("false", "off", "no", "0"), False)
_CURLY = str.maketrans("“”„«»‘’", '"""""\'\'')
_LINE_LIMIT = 400
_LINES_IN_A_VALUE = 12


class Entry(NamedTuple):
    lines: range
    """The lines of the file that this entry covers, counted from 0."""
    key: str | None
    value: object | None
    """The entry's value, or None if it can't be understood."""
    before: str = ""
    after: str = ""
    """`before` and `after` are the text on either side of the value, including any comment."""
    heading: str | None = None
    """The name in a heading such as [boxes]. Such an entry has no key or value."""

    def key_and_value(self) -> tuple[str, object]:
        """Return the entry's key and value, or raise ParlorError if it has no key or its value can't be
        understood.
        """
        if self.key is None:
            raise ParlorError("A line is a key, then = and its value.")
        if self.value is None:
            raise ParlorError(
                "The value of {key} can't be made out: check its quotes.", key=printable(self.key)
            )
        return self.key, self.value


def as_switch(value: object) -> bool | None:
    """Return what true, off, yes and the like mean, or None for any other value."""
    return _SWITCH.get(str(value).strip().lower())


def split_lines(text: str) -> list[str]:
    lines = re.split("\r\n?|\n", text)
    return lines if lines[-1] else lines[:-1]


def entries(lines: list[str]) -> list[Entry]:
    found: list[Entry] = []
    for number, line in enumerate(lines):
        if (not found or number >= found[-1].lines.stop) and not _NO_ENTRY.fullmatch(line):
            found.append(_entry_at(lines, number))
    return found


def _entry_at(lines: list[str], number: int) -> Entry:
    here = range(number, number + 1)
    if heading := _HEADING.fullmatch(lines[number]):
        return Entry(here, None, None, heading=heading[1].strip().lower())
    if len(lines[number]) > _LINE_LIMIT or not (start := _START.fullmatch(lines[number])):
        return Entry(here, None, None)
    before, key, rest = start[1], re.sub("[ -]", "_", start[2].strip().lower()), start[3]
    for text in (rest, rest.translate(_CURLY)):
        if (parts := _COMMENT.fullmatch(text)) and (value := _toml(parts[1])) is not None:
            return Entry(here, key, value, before, rest[len(parts[1]) :])
    for end in range(number + 2, number + _LINES_IN_A_VALUE) if rest.startswith(("[", '"""')) else ():
        if (value := _toml("\n".join([rest, *lines[number + 1 : end]]))) is not None:
            return Entry(range(number, min(end, len(lines))), key, value, before)
    if (bare := _BARE.fullmatch(rest)) and rest[0] not in "“„«‘":
        return Entry(here, key, bare[1], before, bare[2])
    return Entry(here, key, None)


def _toml(text: str) -> object | None:
    with suppress(ValueError, RecursionError):
        return tomllib.loads(f"x = {text}").get("x")
    return None


def written(value: object) -> str:
    import tomli_w  # It isn't needed at launch.

    if isinstance(value, list):
        return f"[{', '.join(map(written, value))}]"
    return tomli_w.dumps({"x": value}).removeprefix("x = ").strip()
