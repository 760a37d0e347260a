"""Works out slow answers in the background, so that no key has to wait for them."""

from collections.abc import Callable
from typing import Any, TypeVar

from pipparlor_core.jobs import Job, Jobs

Answer = TypeVar("Answer")
Subject = TypeVar("Subject")


class LatestAnswers:
    """Works out answers about one subject, such as a position, in the order asked.

    Asking about a new subject cancels the rest.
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
