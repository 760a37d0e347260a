"""Long work on the store, which runs in the background while its screen takes no other command."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple

from pipparlor_core.errors import ParlorError
from pipparlor_core.play.background import in_background
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.strategy.cache import Progress
from pipparlor_tui.screens.common.parlor_screen import ParlorScreen


class Report(NamedTuple):
    words: str
    failed: bool = False


class Chore:
    def __init__(self, wake: Callable[[], object]) -> None:
        self._wake = wake
        self._running: Future[str | None] | None = None
        self.percent = 0

    @property
    def is_busy(self) -> bool:
        return self._running is not None

    def start(self, work: Callable[[Progress], str | None]) -> None:
        self.percent = 0
        self._running = in_background(lambda: work(self._note_progress), self._wake)

    def take_report(self) -> Report | None:
        """Once, when the work has ended."""
        if self._running is None or not self._running.done():
            return None
        done, self._running = self._running, None
        try:
            return Report(done.result() or "")
        except ParlorError as error:
            return Report(str(error), failed=True)

    def _note_progress(self, share: float) -> None:
        if self.percent != (percent := int(100 * share)):
            self.percent = percent
            self._wake()


class ChoreScreen(ParlorScreen):
    def __init__(self, parlor: Parlor, title: str = "", status: str = "") -> None:
        super().__init__(parlor, title, status)
        self.chore = Chore(parlor.wake)
        parlor.trainer.pause()  # or it might write among the files that a chore removes

    def show_progress(self, percent: int) -> None:
        pass

    def show_report(self, report: Report) -> None:
        raise NotImplementedError

    def take_news(self) -> None:
        if report := self.chore.take_report():
            self.refresh_bindings()
            self.show_report(report)
        elif self.chore.is_busy:
            self.show_progress(self.chore.percent)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self.chore.is_busy or action == "quit"
