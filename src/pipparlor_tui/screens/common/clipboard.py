"""Copies by every way that there is, and says only what is known of it."""

import os
import subprocess
from collections.abc import Callable
from contextlib import suppress

from textual.app import App

from pipparlor_core.jobs import Jobs
from pipparlor_tui.text.language import tr

_TMUX_SECONDS = 2


class Copying:
    """The app hears news when the answer is in."""

    def __init__(self, app: App[object], wake: Callable[[], object], text: str) -> None:
        app.copy_to_clipboard(text)  # OSC 52, which no terminal answers
        self._job = Jobs(wake).start(lambda: _copy(text))

    @property
    def words(self) -> str:
        """Nothing, unless it is known to have worked."""
        return self._job.result or ""

    @property
    def is_running(self) -> bool:
        return self._job.is_running


def _copy(text: str) -> str:
    in_tmux = _to_tmux(text)
    return tr("Copied") if _to_system(text) else tr("Copied to tmux's buffer") if in_tmux else ""


def _to_system(text: str) -> bool:
    import pyperclip

    if "SSH_CONNECTION" not in os.environ:  # or it would be the clipboard of a computer far away
        with suppress(pyperclip.PyperclipException, OSError, UnicodeError):
            pyperclip.copy(text)
            return pyperclip.paste().splitlines() == text.splitlines()
    return False


def _to_tmux(text: str) -> bool:
    """With -w, tmux passes it on to its own terminal's clipboard too."""
    if os.environ.get("TMUX"):
        with suppress(OSError, subprocess.SubprocessError):
            command = ["tmux", "load-buffer", "-w", "-"]
            subprocess.run(
                command,
                input=text.encode(errors="replace"),
                capture_output=True,
                check=True,
                timeout=_TMUX_SECONDS,
            )
            return True
    return False
