"""Adapts Textual's driver for Linux and macOS, so that it survives invalid input, redirection and a closed
terminal.
"""

import codecs
import io
import os
import re
import select
import sys
import traceback
from contextlib import suppress
from time import monotonic

from rich.text import Text
from textual.drivers.linux_driver import LinuxDriver

from pipparlor_tui.cli.input_reader import InputReader

_OLD_MOUSE_REPORT = re.compile(rb"\x1b\[M(...)", re.S)


class _Forgiving(io.TextIOWrapper):
    """A stream that ignores write errors.

    Without it, Textual's writer dies when the terminal closes, and the game hangs.
    """

    def write(self, text: str) -> int:
        with suppress(OSError):
            super().write(text)
        return len(text)

    def flush(self) -> None:
        with suppress(OSError):
            super().flush()


def draw_on_standard_output() -> None:
    """Make Textual's driver draw on standard output, and not on standard error."""
    terminal = io.FileIO(sys.stdout.fileno(), "w", closefd=False)
    vars(sys)["__stderr__"] = _Forgiving(io.BufferedWriter(terminal), sys.stdout.encoding, sys.stdout.errors)


class TerminalDriver(LinuxDriver):
    def run_input_thread(self) -> None:
        reader = InputReader()
        decoder = codecs.getincrementaldecoder(sys.stdin.encoding)("ignore")
        while not self.exit_event.is_set():
            text = ""
            if select.select([self.fileno], [], [], reader.patience)[0]:
                if not (typed := self._read()):
                    # The terminal has gone. SIGHUP doesn't tell us under nohup, or if the game isn't the
                    # terminal's first process.
                    self._loop.call_soon_threadsafe(self._app.exit)
                    return
                text = decoder.decode(_OLD_MOUSE_REPORT.sub(_as_modern_report, typed))
            for message in reader.feed(text, monotonic()):
                self.process_message(message)

    def _read(self) -> bytes:
        """Return the next bytes of input, or none once the terminal has gone."""
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""

    def _run_input_thread(self) -> None:
        try:
            self.run_input_thread()
        except Exception:  # Textual's own handling would exit with status 0.
            self._loop.call_soon_threadsafe(self._app.exit, None, 1, Text(traceback.format_exc()))


def _as_modern_report(report: re.Match[bytes]) -> bytes:
    """Convert an old-style mouse report to the SGR form.

    The old form gives its button, column and row as raw bytes.
    """
    button, column, row = (max(0, byte - 32) for byte in report[1])
    is_release = button & 0b1100011 == 3
    return b"\x1b[<%d;%d;%d%s" % (
        button & ~3 if is_release else button,
        column,
        row,
        b"m" if is_release else b"M",
    )
