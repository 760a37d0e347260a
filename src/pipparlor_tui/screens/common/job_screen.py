"""The base of screens that run one slow task at a time in the background, such as an export."""

from collections.abc import Callable

from pipparlor_core.jobs import Job
from pipparlor_tui.screens.common.parlor_screen import ParlorScreen


class JobScreen(ParlorScreen):
    _job: Job[str | None] | None = None

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def start_job(self, work: Callable[[], str | None]) -> None:
        """Run `work` in the background. It returns the sentence to show when it is done."""
        self._job = self.parlor.jobs.start(work)
        self.take_news()

    def show_progress(self, percent: int) -> None:
        pass

    def show_outcome(self, words: str, *, failed: bool) -> None:
        raise NotImplementedError

    def take_news(self) -> None:
        if (job := self._job) is None:
            return
        if job.is_running:
            self.show_progress(job.percent)
        else:
            self._job = None
            self.refresh_bindings()
            self.show_outcome(job.failure or job.result or "", failed=bool(job.failure))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not self.is_busy or action == "quit"
