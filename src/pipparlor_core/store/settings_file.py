"""settings.toml, which people may edit. A change rewrites only its own line."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import json
from msgspec.structs import asdict, replace

from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.folders import file_lock, replace_file
from pipparlor_core.store.documents import NewerFormatError, read_text
from pipparlor_core.store.files import Files
from pipparlor_core.store.formats import SETTINGS
from pipparlor_core.store.settings import Settings, parse_setting

_ENTRY_START = re.compile(r"^([^=#\n]+=[ \t\u00a0]*)((?:true|false)\b)?", re.IGNORECASE | re.MULTILINE)
_ONE_LINE_ENTRY = re.compile(
    r"""(\s*["']?([\w -]+?)["']?\s*=\s*)(?:"(?:\\.|[^"\\])*"|'[^']*'|[^#"'])*?(\s*#.*|\s*)"""
)
_LINE_LIMIT = 400
_NOTICE_LIMIT = 5


def _plain_key(key: str) -> str:
    return re.sub("[ -]", "_", key.strip().lower())


def _tidy(start: re.Match[str]) -> str:
    """TOML itself allows neither a no-break space nor a capital in True."""
    return start[1].replace("\u00a0", " ") + (start[2] or "").lower()


def _parse(text: str) -> dict[str, Any]:
    if not text:
        return {}
    import tomllib  # slow to import

    try:
        entries = tomllib.loads(_ENTRY_START.sub(_tidy, re.sub("\r\n?", "\n", text)))
    except (ValueError, RecursionError) as error:
        raise ParlorError(f"{printable(str(error), 120)}.") from None
    return {_plain_key(key): value for key, value in entries.items()}


def _edit(text: str, changes: dict[str, Any]) -> str:
    import tomli_w  # not needed at launch

    def on_one_line(value: object) -> str:
        return (
            f"[{', '.join(map(on_one_line, value))}]"
            if isinstance(value, list)
            else tomli_w.dumps({"x": value}).removeprefix("x = ").strip()
        )

    lines, missing = text.splitlines(), dict(changes)
    for index, line in enumerate(lines):
        entry = _ONE_LINE_ENTRY.fullmatch(line) if len(line) < _LINE_LIMIT else None
        if entry and (key := _plain_key(entry[2])) in changes:
            lines[index] = entry[1] + on_one_line(changes[key]) + entry[3]
            missing.pop(key, None)
    end = next((index for index, line in enumerate(lines) if line.startswith("[")), len(lines))
    lines[end:end] = (f"{key} = {on_one_line(value)}" for key, value in missing.items())
    edited, wanted = ("\r\n" if "\r\n" in text else "\n").join([*lines, ""]), _parse(text) | changes
    with suppress(ParlorError):
        if _parse(edited) == wanted:
            return edited
    return tomli_w.dumps(wanted)  # a value ran over several lines


class SettingsFile:
    def __init__(self, files: Files, folder: Path) -> None:
        self.path = folder / "settings.toml"
        self.current = Settings()
        self._files = files
        self._unsaved: dict[str, Any] = {}
        faults = []
        for key, value in _parse(self._read() or "").items():
            try:
                if key != "version":
                    self.current = replace(self.current, **{key: parse_setting(key, value)})
            except ParlorError as error:
                faults.append(f"settings.toml: {printable(key)} was ignored. {error}")
        if len(faults) > _NOTICE_LIMIT:
            faults[_NOTICE_LIMIT:] = [f"settings.toml: {len(faults) - _NOTICE_LIMIT} more were ignored."]
        for fault in faults:
            files.tell(fault)

    def change(self, **changes: object) -> None:
        changes = {key: value for key, value in changes.items() if getattr(self.current, key) != value}
        self.current = replace(self.current, **changes)
        self._unsaved |= changes
        self.flush()

    def flush(self) -> None:
        if not self._unsaved:
            return
        with self._files.saving("settings"), file_lock(self._files.data / "locks" / "settings.lock"):
            if (text := self._read()) is not None:
                # A new file lists every setting, so that there is something to edit.
                values = self._unsaved if text.strip() else asdict(self.current)
                values = {"version": SETTINGS.newest} | json.decode(json.encode(values))
                replace_file(self.path.resolve(), _edit(text, values).encode())
            self._unsaved = {}

    def _read(self) -> str | None:
        """The file's text; None if it can't be understood, and so must not be overwritten."""
        try:
            text = read_text(self.path, SETTINGS.megabytes)
            version = _parse(text).get("version")
            if isinstance(version, int) and version > SETTINGS.newest:
                raise NewerFormatError
        except (FileNotFoundError, NotADirectoryError):
            return ""
        except (OSError, ParlorError) as error:
            cause = f"{error.strerror}." if isinstance(error, OSError) else error
            self._files.tell(f"settings.toml was left alone, and changes won't be kept. {cause}")
            return None
        return text
