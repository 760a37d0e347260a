"""Keeps the full-screen game well behaved when its terminal is redirected, or goes away."""

import io
import select
import sys
import threading
from collections.abc import Callable
from contextlib import suppress


class _Forgiving(io.TextIOWrapper):
    """Textual's writer dies when its terminal has gone, and the game then waits on it for ever."""

    def write(self, text: str) -> int:
        with suppress(OSError):
            super().write(text)
        return len(text)

    def flush(self) -> None:
        with suppress(OSError):
            super().flush()


def draw_on_standard_output() -> None:
    """Outside Windows, Textual draws on what it takes for standard error."""
    if sys.platform != "win32":
        terminal = io.FileIO(sys.stdout.fileno(), "w", closefd=False)
        vars(sys)["__stderr__"] = _Forgiving(
            io.BufferedWriter(terminal), sys.stdout.encoding, sys.stdout.errors
        )


def on_hang_up(handler: Callable[[], object]) -> None:
    """SIGHUP is no help under nohup, or when the game is not its terminal's first process."""
    if sys.platform == "win32":
        return
    watch = select.poll()
    watch.register(sys.stdin.fileno(), 0)

    def wait() -> None:
        if watch.poll()[0][1] & (select.POLLHUP | select.POLLERR):
            handler()

    threading.Thread(target=wait, daemon=True).start()
