import signal
from collections.abc import Callable


def on_stop_signal(handler: Callable[[int], object]) -> None:
    """Call `handler` with the signal's number on Ctrl+C, SIGTERM or SIGHUP (a closed terminal).

    A program that was started by nohup goes on ignoring SIGHUP.
    """
    numbers = [signal.SIGINT, signal.SIGTERM]
    if (hang_up := getattr(signal, "SIGHUP", None)) and signal.getsignal(hang_up) != signal.SIG_IGN:
        numbers.append(hang_up)
    for number in numbers:
        signal.signal(number, lambda number, frame: handler(number))
