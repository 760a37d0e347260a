import errno
import gc
import os
import sys
from importlib import import_module
from itertools import pairwise

from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import Folders
from pipparlor_tui.cli.parser import parse_arguments
from pipparlor_tui.cli.signals import on_stop_signal
from pipparlor_tui.text.ascii import locale_is_utf8, prepare_output
from pipparlor_tui.text.language import ENGLISH, write_for
from pipparlor_tui.text.language_choice import follow_setting, force_language, print_aside

_COLLECT_AFTER = (20_000, 2, 2)
"""The thresholds for garbage collection.

With the defaults, Python collects several times during a launch, and in many repaints.
"""


def main() -> int:
    gc.set_threshold(*_COLLECT_AFTER)
    # The arrays are too small to be worth sharing between threads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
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
        # Otherwise Python would try to write again at exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL):
            return 0
        print(f"pipparlor: {error}", file=sys.stderr)
        return 1
    return 0


def _run() -> None:
    _choose_language(sys.argv[1:])
    prepare_output(only_ascii="--ascii" in sys.argv)
    options = parse_arguments(sys.argv[1:])
    module, function = options.run.split(":")
    getattr(import_module(f"pipparlor_tui.cli.{module}"), function)(options)


def _choose_language(arguments: list[str]) -> None:
    """Choose the language for this run.

    Output to a pipe is English unless --language is given, and JSON always is.
    """
    is_program = not (sys.stdout and sys.stdout.isatty())
    write_for(program=is_program, only_ascii="--ascii" in arguments or not locale_is_utf8())
    asked = _value_of("--language", arguments)
    force_language(ENGLISH if "--json" in arguments or (is_program and not asked) else asked)
    if asked or is_program or not arguments:  # The menu reads the person's settings soon enough by itself.
        follow_setting("")
    else:
        from pipparlor_core.play.household.language import language_setting

        follow_setting(language_setting(Folders.of_user(), _value_of("--player", arguments)))


def _value_of(option: str, arguments: list[str]) -> str | None:
    words = [
        word
        for argument in arguments
        for word in (argument.split("=", 1) if argument.startswith("--") else [argument])
    ]
    return next((value for name, value in reversed(list(pairwise(words))) if name == option), None)
