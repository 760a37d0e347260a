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
"""A key waits at most this long for a background thread to give up the interpreter."""
_LONGEST_KEY = 1024
"""The longest key sequence that is accepted.

Under the kitty protocol, an input method's whole text is one key, and Textual's own limit is 32 bytes.
"""
_M_ARENA_MAX = -8


def is_plain(options: Namespace) -> bool:
    terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return options.plain or not terminal or os.environ.get("TERM") == "dumb"


def open_app(parlor: Parlor, options: Namespace, opening: Route | None) -> None:
    import asyncio

    os.environ.setdefault("ESCDELAY", "25")  # Textual reads this when it is imported.
    # Otherwise a key would wait for the end of the frame in which a chance was drawn.
    os.environ.setdefault("TEXTUAL_FPS", "500")
    if not os.environ.get("NO_COLOR"):
        os.environ.pop("NO_COLOR", None)  # Textual would take an empty value as set.
    for stale in ("COLUMNS", "LINES"):  # Textual would believe these in place of the terminal's real size.
        os.environ.pop(stale, None)
    sys.setswitchinterval(_THREAD_TURN_SECONDS)
    _share_one_heap()
    gc.disable()  # Imports make many objects and no garbage.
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
        with suppress(RuntimeError):  # The loop may have closed.
            loop.call_soon_threadsafe(app.exit)

    on_stop_signal(lambda number: stop())
    app.run(loop=loop)
    if app.return_code:
        sys.exit(app.return_code)


def _share_one_heap() -> None:
    """Make all threads share one heap.

    Otherwise glibc gives each its own, and each keeps the memory of large arrays.
    """
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):  # There may be another C library, or no ctypes.
            import ctypes

            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
