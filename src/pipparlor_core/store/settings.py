"""The player's settings, in a TOML file that they may edit."""

import tomllib
from enum import StrEnum
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from pipparlor_core.career.looks import DiceSet, Theme
from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.folders import file_lock, replace_file
from pipparlor_core.game.names import clean_name
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import Rules
from pipparlor_core.store.documents import FORMAT_VERSION, NewerFormatError, read_text
from pipparlor_core.store.files import Files

DEFAULT_NAME = "You"


class Glow(StrEnum):
    SOLVER = "solver"
    POINTS = "points"


class Pace(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class Settings(msgspec.Struct, frozen=True):
    name: str = DEFAULT_NAME
    rules: Rules = Rules.PARLOR
    boosts: bool = True
    show_scores: bool = True
    glow: Glow = Glow.SOLVER
    pace: Pace = Pace.NORMAL
    theme: Theme = Theme.FELT
    dice: DiceSet = DiceSet.IVORY
    server: str = ""
    rival: Rival = Rival.NOVA
    level: Level = Level.NORMAL
    friends: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for name in (self.name, *self.friends):
            clean_name(name)


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise ParlorError(f"{printable(str(error), 120)}.") from None


class SettingsFile:
    def __init__(self, files: Files, folder: Path) -> None:
        self._files = files
        self.path = folder / "settings.toml"
        self.current = Settings()
        for key, value in _parse(self._read() or "").items():
            if key != "version":
                try:
                    self.current = msgspec.convert(msgspec.to_builtins(self.current) | {key: value}, Settings)
                except msgspec.ValidationError:
                    files.tell(f"settings.toml: the value of {printable(key)} can't be used.")

    def change(self, **changes: object) -> None:
        changes = {key: value for key, value in changes.items() if getattr(self.current, key) != value}
        if not changes:
            return
        self.current = replace(self.current, **changes)
        with self._files.saving("settings"), file_lock(self._files.data / "locks" / "settings.lock"):
            import tomli_w

            if (text := self._read()) is not None:
                values = {"version": FORMAT_VERSION} | _parse(text) | msgspec.to_builtins(changes)
                replace_file(self.path, tomli_w.dumps(values).encode())

    def _read(self) -> str | None:
        """The file's text; None if it can't be understood, and so must not be overwritten."""
        try:
            text = read_text(self.path)
            if _parse(text).get("version", FORMAT_VERSION) != FORMAT_VERSION:
                raise NewerFormatError
        except (FileNotFoundError, NotADirectoryError):
            return ""
        except (OSError, ParlorError) as error:
            self._files.tell(f"settings.toml was left alone, and changes won't be kept. {error}")
            return None
        return text
