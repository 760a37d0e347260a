from collections.abc import Callable

from textual.timer import Timer
from textual.widget import Widget

FRAME_SECONDS = 0.055


class Flipbook:
    """Counts the frames of one short animation. No timer runs while it is still."""

    def __init__(self, owner: Widget, on_frame: Callable[[], None]) -> None:
        self._owner, self._on_frame = owner, on_frame
        self._timer: Timer | None = None
        self._frames = 0
        self.frame: int | None = None

    def start(self, frames: int) -> None:
        self.stop()
        if self._owner.app.animation_level != "none":
            self._frames, self.frame = frames, 0
            self._timer = self._owner.set_interval(FRAME_SECONDS, self._turn_page)

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = self.frame = None

    def _turn_page(self) -> None:
        if self.frame is not None:
            self.frame += 1
            if self.frame >= self._frames:
                self.stop()
            self._on_frame()
