"""Chooses between the full-screen game and line mode, and opens the former."""

import gc
import os
import sys
from argparse import Namespace
from contextlib import suppress

from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.cli.signals import on_stop_signal
from pipparlor_tui.routes import Route
from pipparlor_tui.text.ascii import locale_is_utf8

_THREAD_TURN_SECONDS = 0.0002
"""How long a key may wait for the thread that works out the chances, before that gives way."""
_LONGEST_KEY = 1024
"""Under the kitty protocol, an input method's text comes as one key. Textual stops at 32 bytes."""
_M_ARENA_MAX = -8


def is_plain(options: Namespace) -> bool:
    terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return options.plain or not terminal or os.environ.get("TERM") == "dumb"


def open_app(parlor: Parlor, options: Namespace, opening: Route | None) -> None:
    import asyncio

    os.environ.setdefault("ESCDELAY", "25")  # Textual reads it when imported
    os.environ.setdefault("TEXTUAL_FPS", "500")  # or a key waits out the frame in which a chance was drawn
    if not os.environ.get("NO_COLOR"):
        os.environ.pop("NO_COLOR", None)  # Textual takes an empty one as set
    for stale in ("COLUMNS", "LINES"):  # Textual would believe them over the terminal
        os.environ.pop(stale, None)
    sys.setswitchinterval(_THREAD_TURN_SECONDS)
    _share_one_heap()
    gc.disable()  # imports make many objects and no garbage
    from textual import _xterm_parser

    from pipparlor_tui.app import ParlorApp

    _xterm_parser._MAX_SEQUENCE_SEARCH_THRESHOLD = _LONGEST_KEY

    app = ParlorApp(parlor, opening, ascii_only=options.ascii or not locale_is_utf8())
    if sys.platform == "win32":
        from pipparlor_tui.cli.windows_input import use_own_input_thread

        use_own_input_thread()
    else:
        from pipparlor_tui.cli.terminal_driver import TerminalDriver, draw_on_standard_output

        app.driver_class = TerminalDriver
        draw_on_standard_output()
    gc.freeze()
    gc.enable()
    loop = asyncio.new_event_loop()

    def stop() -> None:
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(app.exit)

    on_stop_signal(lambda number: stop())
    app.run(loop=loop)
    if app.return_code:
        sys.exit(app.return_code)


def _share_one_heap() -> None:
    """glibc gives each new thread a heap of its own, and each would keep the chances' largest arrays."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):  # another C library, or no ctypes
            import ctypes

            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
