"""Runs the coach's slow calculations in the background, so that the keyboard stays responsive."""

from collections.abc import Callable
from typing import Any, TypeVar

from pipparlor_core.jobs import Job, Jobs

Answer = TypeVar("Answer")
Subject = TypeVar("Subject")


class LatestAnswers:
    """Runs slow calculations about one position in the background, and caches their results.

    They run in the order asked. Asking about a new position cancels those that are left.
    """

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._subject: object = None
        self._asked: dict[Callable[[Any], Any], Job[Any]] = {}

    def ask(self, question: Callable[[Subject], Answer], subject: Subject) -> Answer | None:
        """Return the answer if it is ready. Otherwise start working it out, and return None."""
        if subject != self._subject:
            self.cancel()
            self._subject = subject
        if question not in self._asked:
            earlier = list(self._asked.values())

            def answer() -> Answer:
                for job in earlier:
                    job.wait()
                return question(subject)

            self._asked[question] = self._jobs.start(answer)
        return self._asked[question].result

    def cancel(self) -> None:
        for job in self._asked.values():
            job.cancel()
        self._subject, self._asked = None, {}
