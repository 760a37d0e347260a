"""settings.toml, which people may edit. A change rewrites only its own line."""

import re
from typing import Any

from msgspec import json
from msgspec.structs import asdict, replace

from pipparlor_core.errors import ParlorError, cause_of, printable
from pipparlor_core.folders import Folders, replace_file
from pipparlor_core.game.rules import PARLOR, Rules
from pipparlor_core.loose_toml import Entry, entries, split_lines, written
from pipparlor_core.phrase import Phrase
from pipparlor_core.store.cards import Cards
from pipparlor_core.store.documents import NewerFormatError, read_text
from pipparlor_core.store.files import Files
from pipparlor_core.store.formats import SETTINGS
from pipparlor_core.store.settings import Settings, parse_setting

_NOTICE_LIMIT = 5


def _setting(entry: Entry, cards: Cards) -> object:
    key, value = entry.key_and_value()
    try:
        if key == "rules":
            return cards.find(str(value))
        return value if key == "version" else parse_setting(key, value)
    except ParlorError as error:
        raise ParlorError("{key}: {error}", key=printable(key), error=error) from None


def _is_clear(entry: Entry, cards: Cards) -> bool:
    try:
        _setting(entry, cards)
    except ParlorError:
        return False
    return True


def _edit(text: str, changes: dict[str, Any], cards: Cards) -> str:
    """Return the file's text with these changes.

    A changed setting's line that was unreadable or overridden is kept as a comment.
    """
    lines, missing = split_lines(text), dict(changes)
    for entry in reversed([entry for entry in entries(lines) if entry.key in changes]):
        place = slice(entry.lines.start, entry.lines.stop)
        remarks = [f"# {line}" for line in lines[place]]
        if entry.key in missing and _is_clear(entry, cards):
            kept = remarks if len(remarks) > 1 and any("#" in line for line in lines[place]) else []
            lines[place] = [*kept, entry.before + written(missing.pop(entry.key)) + entry.after]
        else:
            lines[place] = remarks
    end = next((index for index, line in enumerate(lines) if line.startswith("[")), len(lines))
    lines[end:end] = (f"{key} = {written(value)}" for key, value in missing.items())
    return ("\r\n" if "\r\n" in text else "\n").join([*lines, ""])


class SettingsFile:
    def __init__(self, files: Files, folders: Folders) -> None:
        self.path, self.cards = folders.config / "settings.toml", Cards(folders.cards)
        self._files = files
        self._unsaved: dict[str, Any] = {}
        self.reread()

    def reread(self) -> None:
        """Take in what another window, or an editor, has changed."""
        values: dict[str, Any] = {}
        faults = []
        for entry in entries(split_lines(self._read() or "")):
            if entry.heading is not None:
                continue
            line = entry.lines.start + 1
            try:
                value = _setting(entry, self.cards)
            except ParlorError as error:
                faults.append(
                    Phrase("settings.toml, line {line}, was ignored. {error}", line=line, error=error)
                )
            else:
                if entry.key and entry.key != "version":
                    if values.get(entry.key, value) != value:
                        faults.append(
                            Phrase(
                                "settings.toml, line {line}, sets {key} a second time, and is the one that "
                                "counts.",
                                line=line,
                                key=entry.key,
                            )
                        )
                    values[entry.key] = value
        self.current = Settings(**values | self._unsaved)
        if len(faults) > _NOTICE_LIMIT:
            faults[_NOTICE_LIMIT:] = [
                Phrase.plural(
                    "settings.toml: {count} more line is unclear.",
                    "settings.toml: {count} more lines are unclear.",
                    len(faults) - _NOTICE_LIMIT,
                )
            ]
        for fault in faults:
            self._files.tell(fault)

    def change(self, **changes: object) -> None:
        changes = {key: value for key, value in changes.items() if getattr(self.current, key) != value}
        self.current = replace(self.current, **changes)
        self._unsaved |= changes
        self.flush()

    def changed(self) -> dict[str, Any]:
        """Return the settings that differ from the defaults."""
        default = Settings()
        return {key: value for key, value in asdict(self.current).items() if value != getattr(default, key)}

    def flush(self) -> None:
        if not self._unsaved:
            return
        with self._files.saving("settings"), self._files.lock("settings"):
            if (text := self._read()) is not None:
                # A new file lists the settings, so that there is something to edit.
                listed = {} if text.strip() else asdict(self.current)
                values = {"version": SETTINGS.version} | json.decode(
                    json.encode(listed | self._unsaved, enc_hook=self._id_of)
                )
                replace_file(self.path.resolve(), _edit(text, values, self.cards).encode())
            self._unsaved = {}

    def _id_of(self, rules: Rules) -> str:
        """Return the id to store for a card.

        A family's card is stored by its file's name, so that the setting follows an edit.
        """
        listed = self.cards.all(lambda fault: None)
        return next((each.id for each in listed if each.rules == rules), PARLOR.key)

    def _read(self) -> str | None:
        """Return the file's text, or None if it can't be read and so must not be overwritten."""
        try:
            text = read_text(self.path, SETTINGS.megabytes)
            versions = re.findall(r"^[ \t]*version\s*=\s*(\d{1,9})\b", text, re.I | re.M)
            if any(int(version) > SETTINGS.version for version in versions):
                raise NewerFormatError
        except (FileNotFoundError, NotADirectoryError):
            return ""
        except (OSError, ParlorError) as error:
            cause = cause_of(error)
            self._files.tell(
                Phrase("settings.toml was left alone, and changes won't be kept. {cause}", cause=cause)
            )
            return None
        return text
