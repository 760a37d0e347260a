"""Textual's driver for Linux and macOS, made to outlast odd bytes, a redirect and a window that closes."""

import codecs
import io
import os
import re
import select
import sys
import traceback
from collections.abc import Iterator
from contextlib import suppress
from time import monotonic

from rich.text import Text
from textual import constants, events
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from pipparlor_tui.cli.pastes import Pasted, Pastes
from pipparlor_tui.input_gate import EnterAfterPaste

_IDLE_SECONDS = 0.1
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
        parser, pastes, patience = XTermParser(), Pastes(), _IDLE_SECONDS
        decoder = codecs.getincrementaldecoder(sys.stdin.encoding)("ignore")
        while not self.exit_event.is_set():
            text = ""
            if select.select([self.fileno], [], [], patience)[0]:
                if not (typed := self._read()):
                    # SIGHUP is no help under nohup, or when the game is not its terminal's first process.
                    self._loop.call_soon_threadsafe(self._app.exit)
                    return
                text = decoder.decode(_OLD_MOUSE_REPORT.sub(_as_modern_report, typed))
            for piece in pastes.feed(text, monotonic()):
                for message in parser.feed(piece) if isinstance(piece, str) else _messages_of(piece):
                    self.process_message(message)
            for message in () if text else parser.tick():
                self.process_message(message)
            # A lone Esc is known only by the silence after it, which must be noticed before the next key.
            patience = 1.2 * constants.ESCAPE_DELAY if text else _IDLE_SECONDS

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


def _messages_of(pasted: Pasted) -> Iterator[Message]:
    yield events.Paste(pasted.text)
    if not pasted.is_marked and re.fullmatch(r"[^\r\n]*\r", pasted.text):
        yield EnterAfterPaste("enter", "\r")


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
