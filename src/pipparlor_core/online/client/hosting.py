"""A server inside the game, for two people on one network."""

import asyncio
import threading
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple

import ifaddr

from pipparlor_core.errors import ParlorError

LOOPBACK = "127.0.0.1"
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox")


def own_address() -> str:
    """This machine's address on its network, read from its adapters. No packet is sent."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS)
        for address in (ip.ip for ip in adapter.ips):
            if isinstance(address, str) and not address.startswith(("127.", "169.254.")):
                found.append((virtual, not address.startswith("192.168."), address))
    return min(found)[2] if found else LOOPBACK


def hosting_notice() -> str:
    if own_address() == LOOPBACK:
        return "No network was found, so the game will host this room for this machine alone."
    return (
        f"The game will host this room itself, and listen to your network at {own_address()} until you leave."
    )


class _Running(NamedTuple):
    port: int
    loop: asyncio.AbstractEventLoop
    stop: asyncio.Event


class Host:
    def __init__(self, data: Path, ports: tuple[int, ...]) -> None:
        """Listens on the first of the ports that is free; 0 is any."""
        self.address = own_address()
        started: Future[_Running] = Future()
        self._thread = threading.Thread(
            target=lambda: asyncio.run(self._serve(data, ports, started)), daemon=True
        )
        self._thread.start()
        self._running = started.result()
        self.port = self._running.port

    async def _serve(self, data: Path, ports: tuple[int, ...], started: Future[_Running]) -> None:
        from pipparlor_core.online.server.sockets import Server

        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        listen = LOOPBACK if self.address == LOOPBACK else "0.0.0.0"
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
