import asyncio
import gc
import logging
import os
import queue
import sys
import threading
from argparse import Namespace
from contextlib import suppress

from pipparlor_core.address import DEFAULT_PORT
from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import Folders
from pipparlor_core.game import clocks
from pipparlor_core.online.server.lobby import log
from pipparlor_core.online.server.sockets import Server
from pipparlor_tui.cli.signals import on_stop_signal

_OPEN_FILES = 16_384
_COLLECT_AFTER = (50_000, 2, 2)
"""The thresholds for garbage collection.

With the defaults, its pauses cause the slowest replies under load.
"""
_LINES_KEPT = 10_000
_LAST_WORDS_SECONDS = 1


class UnhurriedLog(logging.Handler):
    """Writes to standard output on a thread. If nobody reads it, lines are dropped and the games go on."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: queue.Queue[str | None] = queue.Queue(_LINES_KEPT)
        self._writer = threading.Thread(target=self._write, daemon=True)
        self._writer.start()

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(queue.Full):
            self._lines.put_nowait(self.format(record))

    def close(self) -> None:
        with suppress(queue.Full):
            self._lines.put_nowait(None)
        self._writer.join(_LAST_WORDS_SECONDS)
        super().close()

    def _write(self) -> None:
        # This bypasses sys.stdout, because a stuck write would hold its lock and block the exit.
        while (line := self._lines.get()) is not None:
            with suppress(OSError):
                os.write(1, f"{line}\n".encode(sys.stdout.encoding, "backslashreplace"))


def serve(options: Namespace) -> None:
    port = DEFAULT_PORT if options.port is None else options.port
    seconds = clocks.QUICK if options.move_seconds is None else options.move_seconds
    if not 0 <= port <= 65535:
        raise ParlorError("--port is from 0 to 65535, not {port}.", port=port)
    if not 0.1 <= seconds <= 3600:
        raise ParlorError("--move-seconds is from 0.1 to 3600, not {seconds:g}.", seconds=seconds)
    if not options.listen.strip():
        raise ParlorError("--listen needs an address, such as 0.0.0.0 for every network.")
    logging.basicConfig(handlers=[UnhurriedLog()], format="%(asctime)s %(message)s")
    log.setLevel(logging.INFO)
    _allow_many_connections()
    gc.freeze()
    gc.set_threshold(*_COLLECT_AFTER)
    asyncio.run(_serve(Server(Folders.of_user().data, seconds), options.listen, port))


async def _serve(server: Server, address: str, port: int) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    on_stop_signal(lambda number: loop.is_closed() or loop.call_soon_threadsafe(stop.set))
    host = f"[{address}]" if ":" in address else address
    await server.run(address, port, lambda port: log.info("listening on ws://%s:%d", host, port), stop)


def _allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
