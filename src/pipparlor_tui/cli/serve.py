import asyncio
import logging
import signal
import sys
from argparse import Namespace
from contextlib import suppress

from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import Folders
from pipparlor_core.online.address import DEFAULT_PORT
from pipparlor_core.online.lobby import log
from pipparlor_core.online.server import MOVE_SECONDS, Server

_OPEN_FILES = 16_384


def serve(options: Namespace) -> None:
    port = DEFAULT_PORT if options.port is None else options.port
    seconds = MOVE_SECONDS if options.move_seconds is None else options.move_seconds
    if not 0 <= port <= 65535:
        raise ParlorError(f"--port is from 0 to 65535, not {port}.")
    if not 0.1 <= seconds <= 3600:
        raise ParlorError(f"--move-seconds is from 0.1 to 3600, not {seconds:g}.")
    if not options.listen.strip():
        raise ParlorError("--listen needs an address, such as 0.0.0.0 for every network.")
    logging.basicConfig(stream=sys.stdout, format="%(asctime)s %(message)s")
    log.setLevel(logging.INFO)
    _allow_many_connections()
    asyncio.run(_serve(Server(Folders.of_user().data, seconds), options.listen, port))


async def _serve(server: Server, address: str, port: int) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and (name != "SIGHUP" or signal.getsignal(signal.SIGHUP) != signal.SIG_IGN):
            signal.signal(getattr(signal, name), lambda *_: loop.call_soon_threadsafe(stop.set))
    host = f"[{address}]" if ":" in address else address
    await server.run(address, port, lambda port: log.info("listening on ws://%s:%d", host, port), stop)


def _allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
