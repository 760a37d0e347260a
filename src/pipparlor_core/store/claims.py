"""Lock files that stop two running copies of the game (windows) from opening the same saved game.

Such a lock is called a claim. To take one, or to move many files at once, a window must first hold one more
lock, called the gate. So whoever moves files sees every claim, and no new claim can be taken meanwhile. The
gate is outside the person's folder, because that folder may be removed.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import file_lock
from pipparlor_core.phrase import Phrase

if TYPE_CHECKING:
    from filelock import BaseFileLock

_GATE_SECONDS = 2


class ClaimedError(ParlorError):
    def __init__(self) -> None:
        super().__init__(Phrase("That game is open in another window."))


class Claims:
    def __init__(self, folder: Path, gate: Path, person_exists: Callable[[], bool]) -> None:
        self._folder, self._gate, self._person_exists = folder, gate, person_exists
        self._held: dict[str, BaseFileLock] = {}
        self._window: str | None = None

    def take(self, name: str) -> None:
        """Lock a name, such as a game's id, so that no other window can open what it names.

        Raise ParlorError if another window has it, and OSError if the disk refuses.
        """
        if name in self._held:
            return
        with self._through_gate():
            if not self._person_exists():
                raise ParlorError("This person has been removed, in another window.")
            lock = file_lock(self._folder / f"{name}.lock", wait=0)
            try:
                lock.acquire()
            except TimeoutError:
                raise ClaimedError from None
            self._held[name] = lock

    def take_for_window(self) -> None:
        """Take a lock which tells other running copies of the game that this person's files are in use.

        None is needed on a read-only disk.
        """
        for number in count(1) if self._window is None else ():
            with suppress(ClaimedError):
                with suppress(OSError):
                    self.take(f"window.{number}")
                self._window = f"window.{number}"
                return

    def release(self, name: str, *, for_good: bool = False) -> None:
        if lock := self._held.pop(name, None):
            lock.release()
            if for_good:
                with suppress(OSError):
                    Path(lock.lock_file).unlink()

    def release_all(self) -> None:
        for name in list(self._held):
            self.release(name)
        self._window = None

    @property
    def held(self) -> set[str]:
        return set(self._held)

    @contextmanager
    def frozen(self) -> Iterator[set[str]]:
        """Yield the ids of the games that other running copies have open, and let them open no more during
        the block.
        """
        with self._through_gate():
            others = (path for path in self._folder.glob("*.lock") if path.stem not in self._held)
            yield {path.stem for path in others if _is_locked(path)}

    @contextmanager
    def _through_gate(self) -> Iterator[None]:
        try:
            gate = file_lock(self._gate, _GATE_SECONDS).acquire()
        except TimeoutError:
            raise ParlorError(
                "Another window is moving these games. Try again when it has finished."
            ) from None
        with gate:
            yield


def _is_locked(path: Path) -> bool:
    try:
        with file_lock(path, wait=0):
            return False
    except TimeoutError:
        return True
