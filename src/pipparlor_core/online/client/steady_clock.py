"""A clock that keeps running while the computer sleeps, as a server's does, and ignores changes to the time
of day.
"""

import threading
from time import monotonic, time


class SteadyClock:
    def __init__(self) -> None:
        self._lock, self._seconds, self._readings = threading.Lock(), 0.0, (time(), monotonic())

    def __call__(self) -> float:
        with self._lock:
            (wall, ticks), self._readings = self._readings, (time(), monotonic())
            self._seconds += max(self._readings[0] - wall, self._readings[1] - ticks)
            return self._seconds


steady_time = SteadyClock()
