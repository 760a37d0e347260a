"""The real command on a pseudo-terminal. No wait is endless, and no game outlives its test."""

import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import termios
import time
from contextlib import suppress

from tests.helpers import COMMAND

PATIENCE_SECONDS = 30


class TerminalGame:
    def __init__(self, arguments, errors):
        self._ours, self._theirs = pty.openpty()
        fcntl.ioctl(self._theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        self._cooked = termios.tcgetattr(self._theirs)

        def attach():
            os.login_tty(self._theirs)
            if errors:
                os.dup2(os.open(errors, os.O_WRONLY | os.O_CREAT), 2)

        self.process = subprocess.Popen([*COMMAND, *arguments], preexec_fn=attach)

    def type(self, keys):
        os.write(self._ours, keys if isinstance(keys, bytes) else keys.encode())

    def read_until(self, text):
        seen, deadline = b"", time.monotonic() + PATIENCE_SECONDS
        while text.encode() not in seen:
            ready = select.select([self._ours], [], [], max(0, deadline - time.monotonic()))[0]
            assert ready, f"{text!r} never came after {seen[-500:]!r}"
            seen += os.read(self._ours, 65536)
        return seen.decode(errors="replace")

    def is_cooked(self):
        return termios.tcgetattr(self._ours) == self._cooked

    def close_window(self):
        os.close(self._ours)
        self._ours = None

    def end(self):
        if self.process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
        for descriptor in filter(None, (self._ours, self._theirs)):
            os.close(descriptor)
