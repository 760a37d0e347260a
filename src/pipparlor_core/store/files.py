"""Reading and writing that survives damaged files and full disks, and tells the player."""

import os
import stat
import zlib
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from pipparlor_core.errors import ParlorError, os_cause, printable, unreadable
from pipparlor_core.folders import file_lock, make_folder, move_file
from pipparlor_core.phrase import Phrase
from pipparlor_core.store.documents import ForeignFileError

if TYPE_CHECKING:
    from filelock import BaseFileLock

Value = TypeVar("Value")

FileMark = int
"""A checksum of a file's name, size and time."""


def mark_of(name: str, found: os.stat_result) -> FileMark:
    return zlib.crc32(f"{name!a} {found.st_size} {found.st_mtime_ns}".encode())


class Files:
    def __init__(self, data: Path) -> None:
        self.data = data
        self.wake: Callable[[], object] = lambda: None
        """A callback, run on any thread, that tells the front end that there is something new to show."""
        self.refusal = Phrase("")
        """The cause of the latest failure to save."""
        self._notices: deque[Phrase] = deque()
        self._told: set[str] = set()
        self._failing: set[str] = set()

    def lock(self, name: str, wait: float = 30) -> "BaseFileLock":
        """Return a named lock, with which windows and jobs take turns."""
        return file_lock(self.data / "locks" / f"{name}.lock", wait)

    def tell(self, notice: Phrase) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._post(notice)

    def take_notices(self) -> list[Phrase]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def pass_notices_to(self, other: "Files") -> None:
        for notice in self.take_notices():
            other.tell(notice)

    def load(self, path: Path, read: Callable[[Path], Value]) -> Value | None:
        """Read a file, or return None if it is missing or unusable.

        A damaged file is moved aside unchanged, and the player is told.
        """
        shown = printable(f"{path.parent.name}/{path.name}", 80)
        try:
            return read(path)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self.tell(unreadable(shown, error))
        except ForeignFileError as error:
            self.tell(Phrase("{path} was left alone. {error}", path=shown, error=error))
        except ParlorError as error:
            outcome = self._set_aside(path)
            self.tell(
                Phrase("{path} is damaged. {error} {outcome}", path=shown, error=error, outcome=outcome)
            )
        return None

    def scan(self, folder: Path, ending: str = ".json") -> tuple[dict[str, FileMark], bool]:
        """Return a checksum of each file's name, size and time, keyed by its name without ".json".

        The second value says whether every file in the folder could be looked at.
        """
        marks, all_seen = {}, True
        try:
            with os.scandir(folder) as entries:
                for entry in (entry for entry in entries if entry.name.endswith(ending)):
                    try:
                        if stat.S_ISREG((found := entry.stat()).st_mode):
                            marks[entry.name.removesuffix(".json")] = mark_of(entry.name, found)
                    except OSError as error:
                        if isinstance(error, FileNotFoundError) and not entry.is_symlink():
                            continue  # The file has gone since it was listed.
                        all_seen = False
                        self.tell(unreadable(f"{folder.name}/{entry.name}", error))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            all_seen = False
            self.tell(unreadable(f"{folder.name}/", error))
        return marks, all_seen

    @contextmanager
    def saving(self, what: str) -> Iterator[None]:
        """Catch an OSError from saving inside the block, so that play goes on.

        The player is warned once, and told when saving works again.
        """
        try:
            yield
        except OSError as error:
            self.refusal = os_cause(error)
            if not self._failing:
                self._post(
                    Phrase("Can't save ({cause}). Play on: saving resumes when it can.", cause=self.refusal)
                )
            self._failing.add(what)
        else:
            if self._failing == {what}:
                self._post(Phrase("Saving works again."))
            self._failing.discard(what)

    def _post(self, notice: Phrase) -> None:
        self._notices.append(notice)
        self.wake()

    def _set_aside(self, path: Path) -> Phrase:
        folder = self.data / "damaged"
        names = (folder / f"{path.stem}.{number}{path.suffix}" for number in count(1))
        try:
            make_folder(folder)
            move_file(path, next(name for name in names if not name.exists()))
        except OSError:
            return Phrase("It was skipped.")
        return Phrase("It was set aside in {folder}.", folder=folder)
