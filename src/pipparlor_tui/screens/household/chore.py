"""Long work on the store, which runs in the background and reports how far it has come."""

from collections.abc import Callable
from concurrent.futures import Future

from pipparlor_core.play.background import in_background
from pipparlor_core.strategy.cache import Progress


class Chore:
    def __init__(self, wake: Callable[[], object]) -> None:
        self._wake = wake
        self._running: Future[str] | None = None
        self.percent = 0

    @property
    def is_busy(self) -> bool:
        return self._running is not None

    def start(self, work: Callable[[Progress], str]) -> None:
        self.percent = 0
        self._running = in_background(lambda: work(self._report), self._wake)

    def take_result(self) -> str | None:
        """What the work had to say, once; or the ParlorError that it raised."""
        if self._running is None or not self._running.done():
            return None
        done, self._running = self._running, None
        return done.result()

    def _report(self, share: float) -> None:
        if self.percent != (percent := int(100 * share)):
            self.percent = percent
            self._wake()
