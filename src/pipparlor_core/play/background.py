"""Work that no key should wait for."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

Result = TypeVar("Result")


def in_background(work: Callable[[], Result], wake: Callable[[], object]) -> Future[Result]:
    """Unlike an executor's threads or a screen's workers, this one never holds up quitting."""
    future: Future[Result] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)
        wake()

    threading.Thread(target=run, daemon=True).start()
    return future
