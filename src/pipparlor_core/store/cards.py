"""The scorecards that can be chosen: the built-in ones, and a file for each house card."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pipparlor_core.errors import ParlorError, os_cause, printable, unreadable
from pipparlor_core.folders import exists, replace_file
from pipparlor_core.game.box_names import is_brand, squeezed
from pipparlor_core.game.card_text import MOST_BYTES, NAME_LIMIT, read_card
from pipparlor_core.game.names import file_stem, has_control
from pipparlor_core.game.rules import BUILT_IN, Rules, built_in, house_card
from pipparlor_core.phrase import Phrase
from pipparlor_core.store.documents import check_is_file, opened_text
from pipparlor_core.typed_path import typed_path


class Listed(NamedTuple):
    id: str
    name: str
    rules: Rules


class Cards:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def all(self, on_fault: Callable[[Phrase], object]) -> list[Listed]:
        """A bad file is named, and keeps no other from being listed."""
        listed = [Listed(rules.key, rules.name, rules) for rules in built_in()]
        for path in self._paths():
            try:
                if squeezed(path.stem) in BUILT_IN:
                    raise ParlorError(
                        "{path} has the name of a built-in card. Give the file another.", path=_shown(path)
                    )
                listed.append(_read(path))
            except ParlorError as error:
                on_fault(error.phrase)
        return listed

    def find(self, typed: str) -> Rules:
        """By a built-in card's id, the name of a file in the folder, or the path of any .toml file."""
        if (exact := {_id_of(path): path for path in self._paths()}.get(typed)) and squeezed(
            typed
        ) not in BUILT_IN:
            return _read(exact).rules
        word = squeezed(re.sub(r"(?i)\.toml$", "", typed.strip()))
        is_path = typed.strip(" '\"").lower().endswith(".toml")
        if is_path and (exists(path := typed_path(typed)) or len(path.parts) > 1):
            return _read(path).rules
        if word in BUILT_IN:
            return Rules(word)
        if alike := next((path for path in self._paths() if squeezed(path.stem) == word), None):
            return _read(alike).rules
        if is_brand(word):
            return Rules("classic")
        ids = ", ".join([*BUILT_IN, *(printable(path.stem) for path in self._paths())])
        raise ParlorError("'{text}' is not one of: {choices}.", text=printable(typed), choices=ids)

    def create(self, name: str, text: str) -> Path:
        """Never over another."""
        stem = file_stem(name)
        if not stem or len(name) > NAME_LIMIT or has_control(name):
            raise ParlorError(
                "A card's name has 1 to {name_limit} characters, with a letter or a digit.",
                name_limit=NAME_LIMIT,
            )
        if squeezed(stem) in (*BUILT_IN, *(squeezed(path.stem) for path in self._paths())):
            raise ParlorError("There is a card called {stem} already.", stem=stem)
        try:
            replace_file(path := self._folder / f"{stem}.toml", text.encode())
        except OSError as error:
            raise ParlorError("The card can't be saved ({cause}).", cause=os_cause(error)) from None
        return path

    def _paths(self) -> list[Path]:
        return sorted(self._folder.glob("[!.]*.[tT][oO][mM][lL]")) if exists(self._folder) else []


def _read(path: Path) -> Listed:
    try:
        check_is_file(path)
        with opened_text(path) as file:
            text = file.read(MOST_BYTES + 1)
        return Listed(_id_of(path), read_card(text, path.stem)[0], house_card(text, path.stem))
    except OSError as error:
        raise ParlorError(unreadable(path, error)) from None
    except ParlorError as error:
        raise ParlorError("{path} can't be played. {error}", path=_shown(path), error=error) from None


def _id_of(path: Path) -> str:
    """Return the file's name without its ending, as text that the settings can hold."""
    return os.fsencode(path.stem).decode(errors="replace")


def _shown(path: Path) -> str:
    return printable(str(path), 300)
