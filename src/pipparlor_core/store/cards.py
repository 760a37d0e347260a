"""Lists and stores the scorecards that can be chosen: the built-in ones, and a file for each that a family
made.
"""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pipparlor_core.errors import ParlorError, os_cause, printable, unreadable
from pipparlor_core.folders import exists, remove_file, replace_file
from pipparlor_core.game.box_names import is_brand, squeezed
from pipparlor_core.game.card_text import MOST_BYTES, NAME_LIMIT
from pipparlor_core.game.names import file_stem, has_control
from pipparlor_core.game.rules import BUILT_IN, Rules, built_in, house_card
from pipparlor_core.phrase import Phrase
from pipparlor_core.store.documents import check_is_file, opened_text
from pipparlor_core.typed_path import typed_path

_NEWER_BUILT_IN = ("general", "generala")
"""The built-in cards that were added after release 1.3.

A family's file with one of these names keeps its name.
"""
_EARLIER_FOLDER = "earlier"


class Listed(NamedTuple):
    id: str
    """The card's id, as `--rules` and the settings use it."""
    rules: Rules
    path: Path | None = None
    """The path of the card's file, or None for a built-in card."""


class Cards:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def all(self, on_fault: Callable[[Phrase], object]) -> list[Listed]:
        """Return the built-in cards and then the files. A bad file is reported and left out."""
        stems = {squeezed(path.stem) for path in self._paths()}
        listed = [
            Listed(f"built-in-{rules}" if rules in _NEWER_BUILT_IN and rules in stems else rules.key, rules)
            for rules in built_in()
        ]
        for path in self._paths():
            try:
                if _is_reserved(squeezed(path.stem)):
                    raise ParlorError(
                        "{path} has the name of a built-in card. Give the file another.", path=_shown(path)
                    )
                listed.append(_read(path))
            except ParlorError as error:
                on_fault(error.phrase)
        return listed

    def find(self, typed: str) -> Rules:
        """Return a card by a built-in card's id, the name of a file in the folder, or the path of any .toml
        file.
        """
        exact = {_id_of(path): path for path in self._paths()}.get(typed)
        if exact and not _is_reserved(squeezed(typed)):
            return _read(exact).rules
        word = squeezed(re.sub(r"(?i)\.toml$", "", typed.strip()))
        is_path = typed.strip(" '\"").lower().endswith(".toml")
        if is_path and (exists(path := typed_path(typed)) or len(path.parts) > 1):
            return _read(path).rules
        alike = next((path for path in self._paths() if squeezed(path.stem) == word), None)
        if alike and not _is_reserved(word):
            return _read(alike).rules
        if (card_id := word.removeprefix("builtin")) in BUILT_IN:
            return Rules(card_id)
        if is_brand(word):
            return Rules("classic")
        ids = ", ".join([*BUILT_IN, *(printable(path.stem) for path in self._paths())])
        raise ParlorError("'{text}' is not one of: {choices}.", text=printable(typed), choices=ids)

    def create(self, name: str, text: str) -> Listed:
        """Write a new card's file. It never takes the place of another."""
        stem = file_stem(name)
        if not stem or len(name) > NAME_LIMIT or has_control(name):
            raise ParlorError(
                "A card's name has 1 to {name_limit} characters, with a letter or a digit.",
                name_limit=NAME_LIMIT,
            )
        if squeezed(stem) in (*BUILT_IN, *(squeezed(path.stem) for path in self._paths())):
            raise ParlorError("There is a card called {stem} already.", stem=stem)
        with _saving():
            replace_file(path := self._folder / f"{stem}.toml", text.encode())
        return _read(path)

    def rewrite(self, card: Listed, text: str, expected: str) -> tuple[Listed, Path | None]:
        """Replace a card's file, and return the card together with any copy that was kept.

        A copy is kept if the file isn't the `expected` text, as when somebody has added comments to it.
        """
        assert card.path
        kept = None
        with _saving():
            if exists(card.path) and (old := card.path.read_bytes()) != expected.encode():
                names = (
                    self._folder / _EARLIER_FOLDER / f"{card.path.stem}-{each}.toml" for each in count(1)
                )
                replace_file(kept := next(name for name in names if not exists(name)), old)
            replace_file(card.path.resolve(), text.encode())
        return _read(card.path), kept

    def delete(self, card: Listed) -> None:
        """Delete a card's file. The games that were played on it hold their own copy."""
        assert card.path
        with _saving():
            remove_file(card.path)

    def _paths(self) -> list[Path]:
        return sorted(self._folder.glob("[!.]*.[tT][oO][mM][lL]")) if exists(self._folder) else []


def _is_reserved(word: str) -> bool:
    return word in BUILT_IN and word not in _NEWER_BUILT_IN


@contextmanager
def _saving() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ParlorError("The card can't be saved ({cause}).", cause=os_cause(error)) from None


def _read(path: Path) -> Listed:
    try:
        check_is_file(path)
        with opened_text(path) as file:
            text = file.read(MOST_BYTES + 1)
        return Listed(_id_of(path), house_card(text, path.stem), path)
    except OSError as error:
        raise ParlorError(unreadable(path, error)) from None
    except ParlorError as error:
        raise ParlorError("{path} can't be played. {error}", path=_shown(path), error=error) from None


def _id_of(path: Path) -> str:
    """Return the file's name without its ending, as text that the settings can hold."""
    return os.fsencode(path.stem).decode(errors="replace")


def _shown(path: Path) -> str:
    return printable(str(path), 300)
