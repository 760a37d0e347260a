"""Keeps a doubled or auto-repeated Roll key from spending a roll on dice that nobody saw."""

from collections.abc import Callable
from time import monotonic

from textual.timer import Timer

DOUBLED_SECONDS = 0.35
FIRST_REPEAT_SECONDS = 0.75
"""Keyboards start to repeat a held key within this time."""
REPEAT_SECONDS = 0.12
"""A key that is held down repeats at least this often."""


class RollKey:
    def __init__(
        self, roll: Callable[[], None], set_timer: Callable[[float, Callable[[], None]], Timer]
    ) -> None:
        self._roll, self._set_timer = roll, set_timer
        self._pressed_at: float | None = None
        self._doubt: Timer | None = None

    def press(self) -> None:
        now, last = monotonic(), self._pressed_at
        self._pressed_at = now
        self._drop_doubt()
        if last is None or now - last >= FIRST_REPEAT_SECONDS:
            self._roll()
        elif now - last >= DOUBLED_SECONDS:
            # It may be a held key's first repeat. It counts if no second one follows.
            self._doubt = self._set_timer(REPEAT_SECONDS, self._confirm)

    def hold_off(self) -> None:
        """Ignore the Roll key for a moment, because it has just done something else and may be pressed twice
        by accident.
        """
        self._pressed_at = monotonic()

    def other_key(self) -> None:
        self._confirm()
        self._pressed_at = None

    def _confirm(self) -> None:
        if self._drop_doubt():
            self._roll()

    def _drop_doubt(self) -> bool:
        timer, self._doubt = self._doubt, None
        if timer:
            timer.stop()
        return timer is not None
