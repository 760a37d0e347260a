from time import monotonic

STRAY_SECONDS = 0.8


class StrayKey:
    """Detects a key press that was meant for the previous screen.

    Such a key comes too soon after the screen changed, or too soon after another stray key.
    """

    def __init__(self) -> None:
        self._since: float | None = monotonic()

    def is_stray(self) -> bool:
        stray = self._since is not None and monotonic() - self._since < STRAY_SECONDS
        self._since = monotonic() if stray else None
        return stray

    def clear(self) -> None:
        self._since = None
