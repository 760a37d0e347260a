"""The separate process that solves a scorecard for a running game: `python -m ...

RULES BOOSTS FOLDER`. It prints its progress in percent, a line at a time, then `done`. If the cache can't be
written, the table follows on the same stream. It stops as soon as its standard input closes, so it never
outlives the game.
"""

import _thread
import os
import signal
import sys
import threading
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from pipparlor_core.game.rules import Rules
from pipparlor_core.strategy.solver import solution_file
from pipparlor_core.strategy.solver.cache import obtain


def _stop_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    _thread.interrupt_main()


def _report(share: float) -> None:
    print(int(100 * share), flush=True)


def main(rules: str, boosts: str, folder: str) -> None:
    # On Windows, loading NumPy hangs while another thread is reading standard input.
    import_module("pipparlor_core.strategy.solver.solve")
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    key = solution_file.SolutionKey(Rules(rules), boosts == "True")
    values, cached = obtain(key, Path(folder), _report)
    print("done", flush=True)
    if not cached:
        sys.stdout.buffer.writelines(solution_file.pack(key, values))


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main(*sys.argv[1:])
