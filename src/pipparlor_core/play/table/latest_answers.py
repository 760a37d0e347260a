"""Answers about the latest subject, which no key should wait for."""

from collections.abc import Callable
from typing import Any, TypeVar

from pipparlor_core.jobs import Job, Jobs

Answer = TypeVar("Answer")
Subject = TypeVar("Subject")


class LatestAnswers:
    """They are worked out in the order asked. A new subject cancels the old one's."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._subject: object = None
        self._asked: dict[Callable[[Any], Any], Job[Any]] = {}

    def ask(self, question: Callable[[Subject], Answer], subject: Subject) -> Answer | None:
        """None until it is ready."""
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
