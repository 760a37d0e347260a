"""Copies by every way that there is, and says only what is known of it."""

from collections.abc import Callable

from textual.app import App

from pipparlor_core.jobs import Jobs
from pipparlor_tui.system_clipboard import copy_to_system, copy_to_tmux
from pipparlor_tui.text.language import tr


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
    in_tmux = copy_to_tmux(text)
    return tr("Copied") if copy_to_system(text) else tr("Copied to tmux's buffer") if in_tmux else ""
