import asyncio
import gc
import logging
import sys
from argparse import Namespace
from contextlib import suppress

from pipparlor_core.address import DEFAULT_PORT
from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import Folders
from pipparlor_core.game import clocks
from pipparlor_core.online.server.lobby import log
from pipparlor_core.online.server.sockets import Server
from pipparlor_tui.cli.server_log import UnhurriedLog
from pipparlor_tui.cli.signals import on_stop_signal

_OPEN_FILES = 16_384
_COLLECT_AFTER = (50_000, 2, 2)
"""By default, Python collects so often under load that its pauses set the slowest replies."""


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
