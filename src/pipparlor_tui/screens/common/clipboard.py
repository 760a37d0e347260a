"""Copies text to every clipboard that can be reached."""

from collections.abc import Callable

from textual.app import App

from pipparlor_core.jobs import Jobs
from pipparlor_tui.system_clipboard import copy_to_system, copy_to_tmux
from pipparlor_tui.text.language import tr


class Copying:
    """One attempt to copy a text. The app is woken when it is known whether that worked."""

    def __init__(self, app: App[object], wake: Callable[[], object], text: str) -> None:
        app.copy_to_clipboard(text)  # This sends OSC 52, and no terminal says whether it worked.
        self._job = Jobs(wake).start(lambda: _copy(text))

    @property
    def words(self) -> str:
        """The message that confirms the copy to the player.

        It is empty unless the copy is known to have worked.
        """
        return self._job.result or ""

    @property
    def is_running(self) -> bool:
        return self._job.is_running


def _copy(text: str) -> str:
    in_tmux = copy_to_tmux(text)
    return tr("Copied") if copy_to_system(text) else tr("Copied to tmux's buffer") if in_tmux else ""
