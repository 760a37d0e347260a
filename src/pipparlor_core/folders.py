"""Where Pip Parlor keeps things, and how it puts a file there."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from platformdirs import PlatformDirs

from pipparlor_core.errors import ParlorError, printable

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Folders(NamedTuple):
    data: Path
    config: Path
    cache: Path

    @classmethod
    def under(cls, home: Path) -> "Folders":
        return cls(home / "data", home / "config", home / "cache")

    @classmethod
    def of_user(cls) -> "Folders":
        if home := os.environ.get("PIPPARLOR_HOME"):
            try:
                return cls.under(Path(home).expanduser().absolute())
            except RuntimeError:
                raise ParlorError(
                    f"PIPPARLOR_HOME is '{printable(home)}', but there is no such user."
                ) from None
        dirs = PlatformDirs("pipparlor", appauthor=False)
        return cls(dirs.user_data_path, dirs.user_config_path, dirs.user_cache_path)


def exists(path: Path) -> bool:
    """Unlike Path.exists, never raises, even inside a folder that may not be read."""
    return os.access(path, os.F_OK)


def file_lock(path: Path, wait: float = 30) -> "BaseFileLock":
    """A lock that the system releases if its process dies. Acquiring it raises TimeoutError when taken."""
    from filelock import FileLock  # slow to import, and the menu needs no lock

    return FileLock(path, timeout=wait, thread_local=False)


def replace_file(path: Path, content: bytes) -> None:
    """Write a whole file or leave the old one. Callers hold a lock, so one draft name is enough."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
