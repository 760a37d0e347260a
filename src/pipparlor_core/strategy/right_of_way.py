"""Lets a key's repaint go ahead of background work, which would otherwise share the interpreter with it."""

import threading
import time

_REPAINT_SECONDS = 0.012
_claimed_until = 0.0


def claim() -> None:
    global _claimed_until
    _claimed_until = time.monotonic() + _REPAINT_SECONDS


def give_way() -> None:
    """Slow work calls this every fraction of a millisecond."""
    if (
        left := _claimed_until - time.monotonic()
    ) > 0 and threading.current_thread() is not threading.main_thread():
        time.sleep(left)
