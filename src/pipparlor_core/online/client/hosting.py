"""A server inside the game, for one room. It listens only where that room's link leads."""

import asyncio
import threading
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from pipparlor_core.address import DEFAULT_PORT
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.record import Ticket
from pipparlor_core.online.client import own_address
from pipparlor_core.online.fairness import new_random
from pipparlor_core.online.server.room_files import RoomFiles


class _Running(NamedTuple):
    port: int
    loop: asyncio.AbstractEventLoop
    stop: asyncio.Event


class Host:
    def __init__(
        self, data: Path, token: str, name: str, addresses: tuple[str, ...], ports: tuple[int, ...]
    ) -> None:
        """On the first of the ports that is free; 0 is any. `name` is what the link calls the address."""
        self.token, self.addresses, self._data = token, addresses, data
        started: Future[_Running] = Future()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(ports, started)), daemon=True)
        self._thread.start()
        self._running = started.result()
        self.url, self.own_url = (f"ws://{host}:{self._running.port}" for host in (name, addresses[0]))

    @classmethod
    def for_invite(cls, data: Path, name: str | None) -> "Host":
        name = name or own_address.own_addresses()[0]
        return cls(data, new_random(), name, (own_address.listening_address(name),), (DEFAULT_PORT, 0))

    @classmethod
    def again(cls, data: Path, ticket: Ticket) -> "Host":
        """Release 1.2 and before noted no address, and kept the room among those of its port."""
        port, own = urlsplit(ticket.server).port or DEFAULT_PORT, RoomFiles.of_host(data, ticket.token)
        if not ticket.addresses and not own.read():
            own.save([room for room in RoomFiles.of_port(data, port).read() if room.code == ticket.room])
        addresses = ticket.addresses or tuple(
            dict.fromkeys([own_address.LOOPBACK, *own_address.own_addresses()])
        )
        return cls(data, ticket.token, addresses[0], addresses, (port,))

    async def _serve(self, ports: tuple[int, ...], started: Future[_Running]) -> None:
        from pipparlor_core.online.server.sockets import Server

        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        for tried, port in enumerate(ports, 1):
            try:
                await Server(self._data, host_token=self.token).run(
                    self.addresses, port, lambda port: started.set_result(_Running(port, loop, stop)), stop
                )
                return
            except ParlorError as error:
                if tried == len(ports):
                    started.set_exception(error)

    def close(self, *, keeps_room: bool) -> None:
        self._running.loop.call_soon_threadsafe(self._running.stop.set)
        self._thread.join()
        if not keeps_room:
            RoomFiles.of_host(self._data, self.token).remove()
