"""A server inside the game, for two people on one network."""

import asyncio
import threading
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple

from pipparlor_core.errors import ParlorError
from pipparlor_core.online.client import own_address
from pipparlor_core.online.client.own_address import LOOPBACK


class _Running(NamedTuple):
    port: int
    loop: asyncio.AbstractEventLoop
    stop: asyncio.Event


class Host:
    def __init__(self, data: Path, ports: tuple[int, ...], address: str | None = None) -> None:
        """Listens on the first of the ports that is free; 0 is any. `address` is the one to give a friend."""
        self.address, *self.other_addresses = [address] if address else own_address.own_addresses()
        started: Future[_Running] = Future()
        self._thread = threading.Thread(
            target=lambda: asyncio.run(self._serve(data, ports, started)), daemon=True
        )
        self._thread.start()
        self._running = started.result()
        self.port = self._running.port

    @property
    def url(self) -> str:
        return f"ws://{self.address}:{self.port}"

    @property
    def own_url(self) -> str:
        return f"ws://{LOOPBACK}:{self.port}"

    async def _serve(self, data: Path, ports: tuple[int, ...], started: Future[_Running]) -> None:
        from pipparlor_core.online.server.sockets import Server

        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        listen = LOOPBACK if self.address in (LOOPBACK, "localhost") else "0.0.0.0"
        for port in ports:
            try:
                await Server(data).run(
                    listen, port, lambda port: started.set_result(_Running(port, loop, stop)), stop
                )
                return
            except ParlorError as error:
                if port == ports[-1]:
                    started.set_exception(error)

    def close(self) -> None:
        self._running.loop.call_soon_threadsafe(self._running.stop.set)
        self._thread.join()
