"""Background work. Every job has an owner, can be cancelled and waited for, and keeps its failure."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event, Lock, Thread
from typing import Any, Generic, TypeVar

from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.phrase import Phrase

Result = TypeVar("Result")
Progress = Callable[[float], None]
"""A function that is called with the share of the work that is done, from 0 to 1."""

_REPAINT_SECONDS = 0.012
_WAIT_SECONDS = 0.02
_current: ContextVar["Job[Any] | None"] = ContextVar("job", default=None)
_paused_until = 0.0


class JobCancelled(BaseException):
    """Raised at a cancelled job's next checkpoint. Like KeyboardInterrupt, it passes `except Exception`."""


class Job(Generic[Result]):
    def __init__(self, wake: Callable[[], object]) -> None:
        self.result: Result | None = None
        self.failure: Phrase | None = None
        """Why the job failed, in words that can be shown to the player."""
        self.percent = 0
        self.is_cancelled = False
        self._wake, self._ended = wake, Event()

    @property
    def is_running(self) -> bool:
        return not self._ended.is_set()

    def cancel(self) -> None:
        self.is_cancelled = True

    def wait(self, seconds: float | None = None) -> None:
        """Wait until this job has ended.

        If the caller is a job itself, it can be cancelled while it waits.
        """
        if seconds is not None:
            self._ended.wait(seconds)
            return
        while not self._ended.wait(_WAIT_SECONDS):
            checkpoint()

    def _note_progress(self, share: float) -> None:
        if self.percent != (percent := int(100 * share)):
            self.percent = percent
            self._wake()

    def _run(self, work: Callable[[], Result], on_failure: Callable[[Phrase], object]) -> None:
        token = _current.set(self)
        try:
            checkpoint()
            self.result = work()
        except JobCancelled:
            pass
        except Exception as error:
            self.failure = error.phrase if isinstance(error, ParlorError) else _fault_words(error)
            on_failure(self.failure)
        finally:
            _current.reset(token)
            self._ended.set()
        self._wake()


class Jobs:
    """Starts background jobs, and can cancel and wait for all that it started."""

    def __init__(
        self, wake: Callable[[], object], on_failure: Callable[[Phrase], object] = lambda failure: None
    ) -> None:
        """Set up a pool of background jobs.

        `wake` is called when a job has news, and `on_failure` when one fails, both on the job's thread.
        Without `on_failure`, the code that starts a job must show its failure.
        """
        self.wake, self._on_failure = wake, on_failure
        self._running: list[Job[Any]] = []
        self._lock = Lock()
        self._is_stopped = False

    def start(self, work: Callable[[], Result]) -> Job[Result]:
        job: Job[Result] = Job(self.wake)
        with self._lock:
            job.is_cancelled = self._is_stopped
            self._running = [*(each for each in self._running if each.is_running), job]
        Thread(target=job._run, args=(work, self._on_failure), name="job", daemon=True).start()
        return job

    def stop(self) -> None:
        """Cancel all jobs and wait for them. A job that is started afterwards does nothing."""
        with self._lock:
            self._is_stopped, running = True, self._running
        for job in running:
            job.cancel()
        for job in running:
            job.wait()

    @contextmanager
    def stopped(self) -> Iterator[None]:
        try:
            self.stop()
            yield
        finally:
            self._is_stopped = False


def may_start_after(job: Job[Any] | None) -> bool:
    """Return whether the work of this background job may be started again: not while it runs, nor if it
    failed.
    """
    return job is None or not (job.is_running or job.failure)


def in_job() -> bool:
    return _current.get() is not None


def checkpoint() -> None:
    """Let the current job be paused or cancelled here.

    Slow work calls this very often. Outside a job it does nothing.
    """
    if job := _current.get():
        if (left := _paused_until - time.monotonic()) > 0:
            time.sleep(left)
        if job.is_cancelled:
            raise JobCancelled


def report_progress(share: float) -> None:
    """Record how far the current background job has come, and let it be paused or cancelled here."""
    if job := _current.get():
        job._note_progress(share)
    checkpoint()


def pause_for_repaint() -> None:
    """Pause all background work for a moment, so that the screen can be redrawn quickly after a key press."""
    global _paused_until
    _paused_until = time.monotonic() + _REPAINT_SECONDS


def _fault_words(error: Exception) -> Phrase:
    return Phrase("Something went wrong: {fault}.", fault=printable(repr(error), 120))
