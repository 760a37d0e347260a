"""Finds the folders for the player's data, settings and cache, and writes files there safely."""

import os
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from platformdirs import PlatformDirs

from pipparlor_core.errors import ParlorError, printable

if TYPE_CHECKING:
    from filelock import BaseFileLock

_BUSY_FILE_WAITS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4) if sys.platform == "win32" else ()


class Folders(NamedTuple):
    data: Path
    config: Path
    cache: Path
    cards: Path
    """The folder of the family's own cards, which everybody at the computer shares."""

    @classmethod
    def under(cls, home: Path) -> "Folders":
        return cls(home / "data", home / "config", home / "cache", home / "config" / "cards")

    @classmethod
    def of_user(cls) -> "Folders":
        if home := os.environ.get("PIPPARLOR_HOME"):
            try:
                return cls.under(Path(home).expanduser().absolute())
            except RuntimeError:
                raise ParlorError(
                    "PIPPARLOR_HOME is '{home}', but there is no such user.", home=printable(home)
                ) from None
        dirs = PlatformDirs("pipparlor", appauthor=False)
        if sys.platform == "darwin":
            both = _on_macos("XDG_DATA_HOME")
            data = max(both, key=_file_counts) if len(both) > 1 else both[0]
            config = max(_on_macos("XDG_CONFIG_HOME"), key=lambda each: _changed_at(each / "settings.toml"))
            return cls(data, config, dirs.user_cache_path, config / "cards")
        return cls(
            dirs.user_data_path, dirs.user_config_path, dirs.user_cache_path, dirs.user_config_path / "cards"
        )


def other_games_folder(data: Path) -> Path | None:
    """On a Mac, return the other possible data folder if that one has games too."""
    both = _on_macos("XDG_DATA_HOME") if sys.platform == "darwin" else []
    return next((each for each in both if data in both and each != data and _file_counts(each)[0]), None)


def _on_macos(variable: str) -> list[Path]:
    """Return the folders where a Mac may have Pip Parlor's files.

    They are in Application Support and, if it is set, under the XDG `variable`, which only newer versions of
    platformdirs obey on a Mac.
    """
    base = os.environ.get(variable, "").strip()
    return [
        Path.home() / "Library" / "Application Support" / "pipparlor",
        *([Path(base, "pipparlor")] if base else []),
    ]


def _file_counts(folder: Path) -> tuple[int, int]:
    """Return the number of games in a folder, and the number of all its stored files."""
    parents = [path.parent.name for path in folder.rglob("*.json")]
    return parents.count("games") + parents.count("unfinished"), len(parents)


def _changed_at(path: Path) -> float:
    return path.stat().st_mtime if exists(path) else 0


def exists(path: Path) -> bool:
    """Return whether a path exists.

    Unlike Path.exists, this doesn't raise inside a folder that may not be read.
    """
    return os.access(path, os.F_OK)


def make_folder(path: Path) -> None:
    """Make a folder that only this user can read, since the records of Online games hold tokens."""
    if not path.is_dir():
        if not exists(path.parent):
            make_folder(path.parent)
        path.mkdir(0o700, exist_ok=True)


def keep_private(folder: Path) -> None:
    """Take away other users' access to a folder, which release 1.0 left open."""
    with suppress(OSError):
        if sys.platform != "win32" and (mode := folder.stat().st_mode) & 0o077:
            folder.chmod(mode & 0o700)


def file_lock(path: Path, wait: float = 30) -> "BaseFileLock":
    """Return a lock that the system releases if its process dies.

    Acquiring it raises TimeoutError if it is taken.
    """
    from filelock import FileLock  # It is slow to import, and the menu needs no lock.

    make_folder(path.parent)
    return FileLock(path, timeout=wait, thread_local=False)


def replace_file(path: Path, content: bytes | Iterable[bytes | memoryview]) -> None:
    """Write a file completely or not at all, keeping the old file's permissions.

    The caller must hold a lock, since the temporary file has a fixed name.
    """
    make_folder(path.parent)
    draft = path.with_name(f".{path.name}.tmp")
    try:
        with draft.open("wb") as file:
            with suppress(OSError):  # There may be no old file, or the disk may have no permissions.
                draft.chmod(path.stat().st_mode & 0o777 | 0o200)
            file.writelines([content] if isinstance(content, bytes) else content)
            file.flush()
            os.fsync(file.fileno())
        move_file(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def move_file(source: Path, target: Path) -> None:
    _retrying(lambda: source.replace(target))


def remove_file(path: Path) -> None:
    _retrying(lambda: path.unlink(missing_ok=True))


def _retrying(change: Callable[[], object]) -> None:
    """Retry a change to a file for a moment.

    Windows refuses one while another program, such as a virus scanner, is reading the file.
    """
    for seconds in _BUSY_FILE_WAITS:
        with suppress(PermissionError):
            change()
            return
        time.sleep(seconds)
    change()
