"""Work that no key should wait for."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

Result = TypeVar("Result")
Subject = TypeVar("Subject")


def in_background(work: Callable[[], Result], wake: Callable[[], object]) -> Future[Result]:
    """Unlike an executor's threads or a screen's workers, this one never holds up quitting."""
    future: Future[Result] = Future()
    threading.Thread(target=_fulfil, args=(future, work, wake), daemon=True).start()
    return future


class Errands:
    """Answers about one subject, worked out one after another. A new subject drops the old one's."""

    def __init__(self, wake: Callable[[], object]) -> None:
        self._wake = wake
        self._subject: object = None
        self._answers: dict[Callable[[Any], Any], Future[Any]] = {}
        self._queue: deque[tuple[Callable[[], Any], Future[Any]]] = deque()
        self._lock = threading.Lock()
        self._running = False

    def ask(self, question: Callable[[Subject], Result], subject: Subject) -> Future[Result]:
        if subject != self._subject:
            self.drop()
            self._subject = subject
        if question not in self._answers:
            future: Future[Result] = Future()
            self._answers[question] = future
            with self._lock:
                self._queue.append((partial(question, subject), future))
                idle, self._running = not self._running, True
            if idle:
                threading.Thread(target=self._run, daemon=True).start()
        return self._answers[question]

    def drop(self) -> None:
        with self._lock:
            self._queue.clear()
        self._subject, self._answers = None, {}

    def _run(self) -> None:
        while True:
            with self._lock:
                if not self._queue:
                    self._running = False
                    return
                work, future = self._queue.popleft()
            _fulfil(future, work, self._wake)


def _fulfil(future: Future[Result], work: Callable[[], Result], wake: Callable[[], object]) -> None:
    try:
        future.set_result(work())
    except Exception as error:
        future.set_exception(error)
    wake()
