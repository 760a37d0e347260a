"""The text of settings.toml, read an entry at a time so that one slip spoils nothing else."""

import re
from contextlib import suppress
from typing import NamedTuple

_START = re.compile(r"""(\s*["']?([\w -]+?)["']?\s*[=:]\s*)(.*)""", re.S)
_COMMENT = re.compile(r"""((?:"(?:\\.|[^"\\])*"|'[^']*'|[^#"'])*?)(\s*#.*|\s*)""")
_BARE = re.compile(r"""([^#"'\[\s][^#"]*?)(\s*#.*|\s*)""")
_NO_ENTRY = re.compile(r"\s*([#;].*|\[[\w .-]*\]\s*)?")
_CURLY = str.maketrans("“”„«»‘’", '"""""\'\'')
_LINE_LIMIT = 400
_LINES_IN_A_VALUE = 12


class Entry(NamedTuple):
    lines: range
    """Counted from 0."""
    key: str | None
    value: object | None
    """None where it can't be made out."""
    before: str = ""
    after: str = ""
    """What stands around the value, comment included."""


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
    import tomllib  # slow to import, and a first launch has no file

    with suppress(ValueError, RecursionError):
        return tomllib.loads(f"x = {text}").get("x")
    return None


def written(value: object) -> str:
    import tomli_w  # not needed at launch

    if isinstance(value, list):
        return f"[{', '.join(map(written, value))}]"
    return tomli_w.dumps({"x": value}).removeprefix("x = ").strip()
