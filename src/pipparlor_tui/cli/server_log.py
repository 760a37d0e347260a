import logging
import os
import queue
import sys
import threading
from contextlib import suppress

_LINES_KEPT = 10_000
_LAST_WORDS_SECONDS = 1


class UnhurriedLog(logging.Handler):
    """Writes to standard output on a thread. If nobody reads it, lines are dropped and the games go on."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: queue.Queue[str | None] = queue.Queue(_LINES_KEPT)
        self._writer = threading.Thread(target=self._write, daemon=True)
        self._writer.start()

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(queue.Full):
            self._lines.put_nowait(self.format(record))

    def close(self) -> None:
        with suppress(queue.Full):
            self._lines.put_nowait(None)
        self._writer.join(_LAST_WORDS_SECONDS)
        super().close()

    def _write(self) -> None:
        # Past sys.stdout, whose lock a stuck write would hold against the exit.
        while (line := self._lines.get()) is not None:
            with suppress(OSError):
                os.write(1, f"{line}\n".encode(sys.stdout.encoding, "backslashreplace"))
