"""Runs a server inside the player's own game, so that one invited friend can join without a separate server.

It listens only on the address that is in the invite link.
"""

import asyncio
import threading
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlsplit

from pipparlor_core.address import DEFAULT_PORT
from pipparlor_core.errors import AddressNeededError, ParlorError
from pipparlor_core.game.record import Ticket
from pipparlor_core.online.client import own_address
from pipparlor_core.online.fairness import new_random
from pipparlor_core.online.server.room_files import RoomFiles

if TYPE_CHECKING:
    from pipparlor_core.online.server.lobby import Lobby


class _Running(NamedTuple):
    port: int
    lobby: "Lobby"
    loop: asyncio.AbstractEventLoop
    stop: asyncio.Event


class Host:
    def __init__(self, data: Path, token: str, name: str, address: str, ports: tuple[int, ...]) -> None:
        """Start serving on the first of `ports` that is free, where 0 means any.

        `name` is the host name for the link.
        """
        self.token, self.address, self._data = token, address, data
        started: Future[_Running] = Future()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(ports, started)), daemon=True)
        self._thread.start()
        self._running = started.result()
        self.port = self._running.port
        self.url, self.own_url = (f"ws://{host}:{self.port}" for host in (name, address))

    @classmethod
    def for_invite(cls, data: Path, name: str | None) -> "Host":
        name = name or own_address.own_addresses()[0]
        return cls(data, new_random(), name, own_address.listening_address(name), (DEFAULT_PORT, 0))

    @classmethod
    def again(cls, data: Path, ticket: Ticket, chosen: str | None) -> "Host":
        """Start hosting an unfinished game again, at its earlier address or at the `chosen` one.

        `data` is the data folder, and `ticket` comes from the game's record. Release 1.2 and before stored no
        address, and saved the room in a file that was named after the port.
        """
        if chosen is None and len(ticket.addresses) != 1:
            raise AddressNeededError(
                list(dict.fromkeys([*own_address.own_addresses(), own_address.LOOPBACK]))
            )
        port, own = urlsplit(ticket.server).port or DEFAULT_PORT, RoomFiles.of_host(data, ticket.token)
        if not ticket.addresses and not own.read():
            own.save([room for room in RoomFiles.of_port(data, port).read() if room.code == ticket.room])
        address = own_address.listening_address(chosen) if chosen else ticket.addresses[0]
        return cls(data, ticket.token, address, address, (port,))

    @property
    def awaits_receipt(self) -> bool:
        """Whether the game on this player's own server has ended, but the friend hasn't confirmed getting the
        result.
        """
        return self._running.lobby.awaits_receipt

    async def _serve(self, ports: tuple[int, ...], started: Future[_Running]) -> None:
        from pipparlor_core.online.server.sockets import Server

        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        server = Server(self._data, host_token=self.token)
        for tried, port in enumerate(ports, 1):
            try:
                await server.run(
                    self.address,
                    port,
                    lambda port: started.set_result(_Running(port, server.lobby, loop, stop)),
                    stop,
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
