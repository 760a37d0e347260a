import errno
import gc
import os
import sys
from importlib import import_module

from pipparlor_core.errors import ParlorError
from pipparlor_tui.cli.language import choose_language
from pipparlor_tui.cli.parser import parse_arguments
from pipparlor_tui.cli.signals import on_stop_signal
from pipparlor_tui.text.ascii import prepare_output
from pipparlor_tui.text.language_choice import print_aside

_COLLECT_AFTER = (20_000, 2, 2)
"""By default, Python collects several times in a launch, and in the middle of many a repaint."""


def main() -> int:
    gc.set_threshold(*_COLLECT_AFTER)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the arrays are too small to share between threads
    on_stop_signal(lambda number: sys.exit(128 + number))
    try:
        try:
            _run()
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except ParlorError as error:
        print_aside("pipparlor:", error.phrase)
        return 2
    except OSError as error:
        # Or Python would try again at exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL):
            return 0
        print(f"pipparlor: {error}", file=sys.stderr)
        return 1
    return 0


def _run() -> None:
    choose_language(sys.argv[1:])
    prepare_output(only_ascii="--ascii" in sys.argv)
    options = parse_arguments(sys.argv[1:])
    module, function = options.run.split(":")
    getattr(import_module(f"pipparlor_tui.cli.{module}"), function)(options)
