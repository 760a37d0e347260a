"""Runs a full-screen program on a pseudo-terminal, and times what a player would see."""

import fcntl
import os
import pty
import random
import select
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Iterator
from pathlib import Path
from types import TracebackType

from tools.bench.measure import GAME, environment, percentile

BARE_APP = [sys.executable, str(Path(__file__).with_name("bare_app.py"))]
DOWN, RIGHT = "\x1b[B", "\x1b[C"
_PATIENCE_SECONDS = 60


class Terminal:
    def __init__(self, command: list[str], home: Path) -> None:
        self._fd, child = pty.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        env = environment(home) | {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
        self._since = time.perf_counter()
        self.process = subprocess.Popen(command, stdin=child, stdout=child, stderr=child, env=env)
        os.close(child)

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, kind: object, error: object, trace: TracebackType | None) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self._fd)

    def type(self, keys: str) -> None:
        self._since = time.perf_counter()
        os.write(self._fd, keys.encode())

    def seconds_until(self, text: str) -> float:
        """From the launch or the last key, until the text is drawn."""
        seen = b""
        while text.encode() not in seen:
            if not select.select([self._fd], [], [], _PATIENCE_SECONDS)[0]:
                raise TimeoutError(f"{text!r} was never drawn")
            seen = seen[-100:] + os.read(self._fd, 1 << 16)
        return time.perf_counter() - self._since

    def seconds_until_still(self, quiet: float) -> float:
        """From the last key, until the last of what it caused is drawn."""
        drawn, patience = self._since, float(_PATIENCE_SECONDS)
        while select.select([self._fd], [], [], patience)[0]:
            os.read(self._fd, 1 << 16)
            drawn, patience = time.perf_counter(), quiet
        return drawn - self._since

    def settle(self, quiet: float) -> None:
        """Read until nothing has been drawn for so many seconds."""
        while select.select([self._fd], [], [], quiet)[0]:
            os.read(self._fd, 1 << 16)


def launch_seconds(home: Path, game: list[str] = GAME, last_entry: str = "How to play") -> float:
    with Terminal(game, home) as terminal:
        return terminal.seconds_until(last_entry)


def slowest_repaints(one: Terminal, other: Terminal, keys: int) -> Iterator[tuple[str, float, float]]:
    """For a hold and then a pick, the 95th percentile at each of two tables."""
    for name, key in (("hold", "1"), ("pick", DOWN)):
        ones, others = zip(
            *((repaint_seconds(one, key), repaint_seconds(other, key)) for _ in range(keys)), strict=True
        )
        yield (
            f"{name} to repaint, 95th percentile",
            percentile(list(ones), 0.95),
            percentile(list(others), 0.95),
        )


def repaint_seconds(terminal: Terminal, key: str) -> float:
    time.sleep(random.uniform(0, 1 / 60))  # keys land anywhere within Textual's frame
    terminal.type(key)
    return terminal.seconds_until_still(0.04)


def opening_seconds(home: Path, key: str, text: str, game: list[str] = GAME) -> float:
    """From a key on the menu, once that has settled."""
    with Terminal(game, home) as terminal:
        terminal.seconds_until("own mistakes")
        terminal.settle(0.3)
        terminal.type(key)
        return terminal.seconds_until(text)
