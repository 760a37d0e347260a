"""Textual's driver for Linux and macOS, made to outlast odd bytes, a redirect and a window that closes."""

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
    """Textual's writer dies when its terminal has gone, and the game then waits on it for ever."""

    def write(self, text: str) -> int:
        with suppress(OSError):
            super().write(text)
        return len(text)

    def flush(self) -> None:
        with suppress(OSError):
            super().flush()


def draw_on_standard_output() -> None:
    """The driver draws on what it takes for standard error."""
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
                    # SIGHUP is no help under nohup, or when the game is not its terminal's first process.
                    self._loop.call_soon_threadsafe(self._app.exit)
                    return
                text = decoder.decode(_OLD_MOUSE_REPORT.sub(_as_modern_report, typed))
            for message in reader.feed(text, monotonic()):
                self.process_message(message)

    def _read(self) -> bytes:
        """Nothing once the terminal has gone."""
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""

    def _run_input_thread(self) -> None:
        try:
            self.run_input_thread()
        except Exception:  # Textual's own handling would exit with 0
            self._loop.call_soon_threadsafe(self._app.exit, None, 1, Text(traceback.format_exc()))


def _as_modern_report(report: re.Match[bytes]) -> bytes:
    """An old one gives its button, column and row as raw bytes, and doesn't say which button went up."""
    button, column, row = (max(0, byte - 32) for byte in report[1])
    is_release = button & 0b1100011 == 3
    return b"\x1b[<%d;%d;%d%s" % (
        button & ~3 if is_release else button,
        column,
        row,
        b"m" if is_release else b"M",
    )
