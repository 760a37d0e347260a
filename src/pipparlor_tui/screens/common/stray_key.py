from time import monotonic

STRAY_SECONDS = 0.8


class StrayKey:
    """Detects a key that was meant for the previous screen, because it comes too soon after that or
    after another such key.
    """

    def __init__(self) -> None:
        self._since: float | None = monotonic()

    def is_stray(self) -> bool:
        stray = self._since is not None and monotonic() - self._since < STRAY_SECONDS
        self._since = monotonic() if stray else None
        return stray

    def clear(self) -> None:
        self._since = None
