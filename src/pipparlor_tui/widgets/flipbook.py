from collections.abc import Callable

from textual.screen import Screen
from textual.timer import Timer

FRAME_SECONDS = 0.055


class Flipbook:
    """Counts the frames of one short animation. No timer runs while it is still."""

    def __init__(self, screen: Screen[None], on_frame: Callable[[], None]) -> None:
        self._screen, self._on_frame = screen, on_frame
        self._timer: Timer | None = None
        self._frames = 0
        self.frame: int | None = None

    def start(self, frames: int) -> None:
        self.stop()
        if self._screen.app.animation_level != "none":
            self._frames, self.frame = frames, 0
            self._timer = self._screen.set_interval(FRAME_SECONDS, self._turn_page)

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
