"""Provides the solver's table for each scorecard, loading or solving it without freezing the game."""

import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import exists
from pipparlor_core.jobs import Job, JobCancelled, Jobs, Progress, in_job
from pipparlor_core.phrase import Phrase
from pipparlor_core.strategy.solver import solution_file
from pipparlor_core.strategy.solver.cache import obtain
from pipparlor_core.strategy.solver.solution_file import SolutionKey

if TYPE_CHECKING:
    from pipparlor_core.strategy.solver.solution import Solution

_PROGRESS_STEP = 5
_STOP_SECONDS = 0.5


class Solutions:
    def __init__(self, folder: Path, on_failure: Callable[[Phrase], object] = lambda failure: None) -> None:
        self.on_change: Callable[[], object] = lambda: None
        """A callback, run on another thread, for when solving makes progress or a solution is ready."""
        self.jobs = Jobs(lambda: self.on_change(), on_failure)
        """Runs all of the solver's background work: solutions, chances, reasons and reviews.

        None of it touches a person's files.
        """
        self._folder = folder
        self._values: dict[SolutionKey, memoryview] = {}
        self._solutions: dict[SolutionKey, Solution] = {}
        self._percent: dict[SolutionKey, int] = {}
        self._requests: dict[SolutionKey, Job[None]] = {}
        self._fetching = threading.Lock()
        self._spawning = threading.Lock()
        self._worker: subprocess.Popen[bytes] | None = None
        self._closed = False

    def ready(self, key: SolutionKey) -> "Solution | None":
        return self._solutions.get(key)

    def percent(self, key: SolutionKey) -> int:
        """Return how far the solving of a scorecard has come, in percent.

        If the extra roll and the nudge are included, the table without them is solved first, and is a fifth
        of the work.
        """
        plain = self._percent.get(SolutionKey(key.rules), 0)
        return (plain + 4 * self._percent.get(key, 0)) // 5 if key.boosts else plain

    def wait(self, key: SolutionKey, on_progress: Progress = lambda share: None) -> "Solution":
        """Return the solver's table for a scorecard, blocking while it is solved if need be.

        From a background thread, the solving runs in another process, so that the keyboard stays responsive.
        """
        if key not in self._solutions and in_job():
            self.request(key)
            if request := self._requests.get(key):
                request.wait()
            if self._closed:
                raise JobCancelled
            if key not in self._solutions:
                raise ParlorError("The coach could not work out the game.")
        elif key not in self._solutions:
            self._install(key, obtain(key, self._folder, on_progress)[0])
        return self._solutions[key]

    def request(self, key: SolutionKey) -> None:
        """Start loading or solving the table for a scorecard in the background."""
        if key not in self._requests and key not in self._solutions:
            self._requests[key] = self.jobs.start(lambda: self._prepare(key, True))

    def warm(self, key: SolutionKey) -> None:
        """Start solving a scorecard in the background if it isn't cached, without importing NumPy here."""
        if not exists(key.path(self._folder)):
            self.jobs.start(lambda: self._prepare(key, False))

    def close(self) -> None:
        with self._spawning:
            self._closed = True
        if (worker := self._worker) and worker.stdin:
            worker.stdin.close()
            try:
                worker.wait(_STOP_SECONDS)
            except subprocess.TimeoutExpired:
                worker.kill()
                worker.wait()
        self.jobs.stop()

    def _prepare(self, wanted: SolutionKey, install: bool) -> None:
        for key in dict.fromkeys((SolutionKey(wanted.rules), wanted)):
            values = self._values.get(key) or solution_file.load(key, self._folder) or self._fetch(key)
            if values is None:
                return
            self._values[key], self._percent[key] = values, 100
            if install and key not in self._solutions:
                self._install(key, values)
                self.on_change()

    def _install(self, key: SolutionKey, values: memoryview) -> None:
        from pipparlor_core.strategy.solver.solution import Solution

        self._solutions[key] = Solution(key, values)

    def _fetch(self, key: SolutionKey) -> memoryview | None:
        with self._fetching:
            values = self._values.get(key)
            with suppress(OSError, ValueError):
                values = values or self._run_worker(key)
            if values is None and not self._closed:  # The worker process could not start, or was killed.
                values = obtain(key, self._folder, lambda share: self._report(key, int(100 * share)))[0]
            if values:
                self._values[key] = values
            return values

    def _run_worker(self, key: SolutionKey) -> memoryview | None:
        module = "pipparlor_core.strategy.solver.worker"
        command = [sys.executable, "-P", "-m", module, key.rules.text, str(key.boosts), str(self._folder)]
        with self._spawning:
            if self._closed:
                return None
            pipe = subprocess.PIPE
            self._worker = worker = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
            )
        with worker:
            assert worker.stdout
            while (line := worker.stdout.readline().strip()).isdigit():
                self._report(key, int(line))
            return solution_file.unpack(key, worker.stdout.read()) or solution_file.load(key, self._folder)

    def _report(self, key: SolutionKey, percent: int) -> None:
        if percent >= self._percent.get(key, 0) + _PROGRESS_STEP:
            self._percent[key] = percent
            self.on_change()


class PendingSolution(NamedTuple):
    """A handle for the solver's table of one scorecard, which may still be being worked out."""

    pool: Solutions
    key: SolutionKey

    @property
    def ready(self) -> "Solution | None":
        return self.pool.ready(self.key)

    @property
    def percent(self) -> int:
        return self.pool.percent(self.key)

    def request(self) -> None:
        self.pool.request(self.key)

    def wait(self, on_progress: Progress = lambda share: None) -> "Solution":
        return self.pool.wait(self.key, on_progress)
