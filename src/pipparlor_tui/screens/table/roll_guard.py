"""Keeps a doubled or auto-repeated Roll key from spending a roll on dice that nobody saw."""

from enum import Enum, auto

DOUBLED_SECONDS = 0.35
FIRST_REPEAT_SECONDS = 0.75
"""Keyboards start to repeat a held key within this time."""
REPEAT_SECONDS = 0.12
"""And then repeat it at least this often."""


class Verdict(Enum):
    ROLL = auto()
    IGNORE = auto()
    WAIT = auto()
    """It may be a held key's first repeat: roll unless another follows within REPEAT_SECONDS."""


class RollGuard:
    def __init__(self) -> None:
        self._last: float | None = None

    def press(self, now: float) -> Verdict:
        last, self._last = self._last, now
        if last is None or now - last >= FIRST_REPEAT_SECONDS:
            return Verdict.ROLL
        return Verdict.IGNORE if now - last < DOUBLED_SECONDS else Verdict.WAIT

    def other_key(self) -> None:
        self._last = None
