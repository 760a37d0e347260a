"""Brings the catalogues up to date with the source, checks them and compiles them: `make words`.

`make words ADD=nl` begins another language.
"""

import ast
import json
import re
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Any

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from pipparlor_core import errors
from pipparlor_core.game.box_names import plain_spelling
from pipparlor_core.game.boxes import ONLY_STRAIGHT, STRAIGHTS, Box
from pipparlor_core.store.documents import ForeignFileError
from pipparlor_core.store.saved_chats import TooMuchError
from pipparlor_tui.text.language import CATALOGUES

SOURCE = Path(__file__).parent.parent / "src"
BOX_NAMES = SOURCE / "pipparlor_core" / "game" / "box_names.json"
_ERRORS = [
    ForeignFileError.__name__,
    TooMuchError.__name__,
    *(name for name in vars(errors) if name.endswith("Error")),
]
_CALLS: dict[str, Any] = {
    **dict.fromkeys(("tr", "tr_prefixed", "Phrase", *_ERRORS), (1,)),
    **dict.fromkeys(("tr_n", "plural"), (1, 2)),
    **dict.fromkeys(("tr_in", "within"), ((1, "c"), 2)),
}
"""Which of each one's arguments are the context, the message and its plural."""
_PLACE = re.compile(r"\{[^{}]*\}|%(?:\(\w+\))?[sr]")
_MADE = datetime(2026, 1, 1, tzinfo=UTC)
"""A date that never changes, so that the files do so only with their messages."""


def template() -> Catalog:
    catalog = Catalog(project="Pip Parlor", creation_date=_MADE)
    for path in sorted(SOURCE.rglob("*.py")):
        place = path.relative_to(SOURCE).as_posix().partition("/")[2]
        for _line, text, notes, context in extract_from_file(_calls, path, _CALLS):
            if context or re.search(r"[^\W\d]|%", _PLACE.sub("", _forms(text)[0])):
                catalog.add(text, None, [(place, 0)], auto_comments=notes, context=context)
    return catalog


def _calls(file: Any, keywords: Any, tags: Any, options: Any) -> Iterator[Any]:
    """Babel's own reader loses a message that fills another's place. A note covers the statement below it."""
    source = file.read().decode()
    lines, notes = source.splitlines(), dict[ast.AST, list[str]]()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.stmt) and (note := lines[node.lineno - 2].partition("# Translators: ")[2]):
            notes |= {inner: [note] for inner in ast.walk(node)}
        if isinstance(node, ast.Call):
            call, given = ast.unparse(node.func).rpartition(".")[2], node.args
            if call == "bind":
                call, given = "within", [ast.Constant("footer"), *given[2:3]]
            if call in _CALLS and any(isinstance(each, ast.JoinedStr) for each in given[:2]):
                raise ValueError(f"{file.name}:{node.lineno}: a message has named places, and is no f-string")
            texts = tuple(each.value if isinstance(each, ast.Constant) else None for each in given)
            if call in _CALLS and len(texts) >= len(_CALLS[call]) and all(texts[: len(_CALLS[call])]):
                yield node.lineno, call, texts, notes.get(node, [])


def stored(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, path.stem, abort_invalid=True)


def faults(catalog: Catalog, wanted: Catalog) -> Iterator[str]:
    for message in filter(lambda each: each.id, catalog):
        if wanted.get(message.id, message.context) is None:
            yield f"stale: {message.id}"
    for message in filter(lambda each: each.id, wanted):
        found = catalog.get(message.id, message.context)
        if found is None or found.fuzzy or found.id != message.id or not all(_forms(found.string)):
            yield f"missing: {message.id}"
        elif not _has_the_places(found):
            yield f"its places differ: {message.id}"


def compiled(catalog: Catalog) -> bytes:
    write_mo(written := BytesIO(), catalog)
    return written.getvalue()


def box_names(catalogs: list[Catalog]) -> str:
    """For the core, which reads a box's name in every language."""
    names: dict[str, list[str]] = {}
    for box in Box:
        phrases = [box.usual_name, ONLY_STRAIGHT] if box in STRAIGHTS else [box.usual_name]
        messages = (catalog.get(each.text, each.context) for catalog in catalogs for each in phrases)
        names[box] = sorted({plain_spelling(str(each.string)) for each in messages if each and each.string})
    return json.dumps(names, indent=1) + "\n"


def _forms(texts: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [texts or ""] if texts is None or isinstance(texts, str) else list(texts)


def _has_the_places(message: Message) -> bool:
    """A singular may spell its count out."""
    english = set(_PLACE.findall(_forms(message.id)[-1]))
    spare = {place for place in english if message.pluralizable and place.startswith("{count")}
    try:
        for text in _forms(message.string):
            list(Formatter().parse(text))
    except ValueError:
        return False
    return all(english - spare <= set(_PLACE.findall(text)) <= english for text in _forms(message.string))


def _update(path: Path, wanted: Catalog) -> Catalog:
    catalog = stored(path) if path.exists() else Catalog(path.stem, project=wanted.project, fuzzy=False)
    catalog.update(wanted, no_fuzzy_matching=True)
    with path.open("wb") as file:
        write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(catalog := stored(path)))
    return catalog


if __name__ == "__main__":
    english, paths = (
        template(),
        {*CATALOGUES.glob("*.po"), *(CATALOGUES / f"{code}.po" for code in sys.argv[1:])},
    )
    updated = [_update(path, english) for path in sorted(paths)]
    BOX_NAMES.write_text(box_names(updated), encoding="utf-8")
    wrong = [f"{each.locale}: {fault}" for each in updated for fault in faults(each, english)]
    sys.exit("\n".join(wrong) or None)
