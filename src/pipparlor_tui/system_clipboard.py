"""Writes and reads the system's clipboard and tmux's buffer.

Each tool runs as another process with no error output, so that it can't write over the game or hang it.
"""

import os
import subprocess
import sys
from contextlib import suppress

_SECONDS_ALLOWED = 5
_PYPERCLIP = (sys.executable, "-P", "-X", "utf8", "-m", "pyperclip")


def copy_to_system(text: str) -> bool:
    """Return whether the clipboard is known to hold the text now."""
    return _is_nearby() and _write([*_PYPERCLIP, "--copy"], text) and _system_text().split() == text.split()


def copy_to_tmux(text: str) -> bool:
    """Copy text to tmux's buffer, and return whether that worked.

    From version 3.2, tmux also passes it to its terminal's clipboard.
    """
    commands = (["tmux", "load-buffer", "-w", "-"], ["tmux", "load-buffer", "-"])
    return bool(os.environ.get("TMUX")) and any(_write(command, text) for command in commands)


def clipboard_text() -> str:
    """Return what is on the system's clipboard, or else in tmux's buffer, or else an empty text."""
    return _system_text() or (_read(["tmux", "save-buffer", "-"]) if os.environ.get("TMUX") else "")


def _is_nearby() -> bool:
    """Return whether the system's clipboard is the player's own, which it isn't over SSH."""
    return "SSH_CONNECTION" not in os.environ


def _system_text() -> str:
    return _read([*_PYPERCLIP, "--paste"]) if _is_nearby() else ""


def _write(command: list[str], text: str) -> bool:
    with suppress(OSError, subprocess.SubprocessError):
        # xclip stays behind to serve the text, and would keep a pipe for its output open.
        subprocess.run(
            command,
            input=text.encode(errors="replace"),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            check=True,
            timeout=_SECONDS_ALLOWED,
        )
        return True
    return False


def _read(command: list[str]) -> str:
    with suppress(OSError, subprocess.SubprocessError):
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, check=True, timeout=_SECONDS_ALLOWED
        )
        return done.stdout.decode(errors="replace")
    return ""
