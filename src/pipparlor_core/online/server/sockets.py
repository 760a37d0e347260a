"""Connects the lobby to WebSockets."""

import asyncio
import errno
import json
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from time import monotonic

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.game import clocks
from pipparlor_core.online import messages
from pipparlor_core.online.server.journal import Journal
from pipparlor_core.online.server.lobby import Lobby
from pipparlor_core.online.server.peer import Limits
from pipparlor_core.online.server.room_files import RoomFiles
from pipparlor_core.phrase import Phrase

UNREAD_BYTES = 128 * 1024
_LISTENING_FAULTS = {
    errno.EADDRINUSE: Phrase("Address already in use"),
    errno.EADDRNOTAVAIL: Phrase("it is no address of this computer"),
    10013: Phrase("Permission denied"),
}
"""The usual reasons why a server can't listen. Windows gives its own numbers for them, and no text."""
_TICK_SECONDS = 0.1
_TICKS_BETWEEN_SWEEPS = 10
# A stranger's bad handshake is not worth a traceback.
_quiet = logging.Logger("websockets", logging.CRITICAL)


class _Wire:
    _closing: "asyncio.Task[None]"

    def __init__(self, connection: ServerConnection) -> None:
        self.connection = connection

    def send(self, text: str) -> None:
        broadcast((self.connection,), text)  # Unlike send, broadcast never waits for a slow reader.

    def close(self) -> None:
        self._closing = asyncio.create_task(self.connection.close())


class Server:
    def __init__(self, data: Path, move_seconds: float = clocks.QUICK, host_token: str | None = None) -> None:
        self.lobby, self._data = Lobby(move_seconds, Limits(), host_token), data
        self._connections: set[ServerConnection] = set()

    async def run(
        self, address: str, port: int, on_ready: Callable[[int], object], stop: asyncio.Event
    ) -> None:
        """Serve until `stop` is set, and then save the games in progress so that a restarted server resumes
        them.
        """
        try:
            server = await serve(
                self._handle,
                address,
                port,
                process_request=self._answer_http,
                compression=None,
                server_header=None,
                max_size=messages.CLIENT_MESSAGE_BYTES,
                max_queue=8,
                close_timeout=1,
                backlog=1024,
                logger=_quiet,
            )
        except (OSError, UnicodeError) as error:
            raise ParlorError(
                "Can't listen on {host} port {port}: {cause}.",
                host=printable(address),
                port=port,
                cause=_why_not_listening(error),
            ) from None
        port = next(iter(server.sockets)).getsockname()[1]
        token = self.lobby.host_token
        files = RoomFiles.of_host(self._data, token) if token else RoomFiles.of_port(self._data, port)
        files.restore(self.lobby, monotonic())
        ticking = asyncio.create_task(self._keep_time(files.journal))
        try:
            on_ready(port)
            await stop.wait()
        finally:
            ticking.cancel()
            files.save(self.lobby.suspend())
            server.close(code=CloseCode.SERVICE_RESTART)
            with suppress(TimeoutError):
                await asyncio.wait_for(server.wait_closed(), 2)

    async def _handle(self, connection: ServerConnection) -> None:
        peer = self.lobby.connect(_Wire(connection), monotonic())
        self._connections.add(connection)
        try:
            with suppress(ConnectionClosed):
                async for frame in connection:
                    self.lobby.receive(peer, frame, monotonic())
        finally:
            self._connections.discard(connection)
            self.lobby.disconnect(peer, monotonic())

    def _answer_http(self, connection: ServerConnection, request: Request) -> Response | None:
        if self.lobby.host_token or not request.path.partition("?")[0].endswith("/health"):
            return None
        health = {
            "ok": True,
            "v": messages.VERSION,
            "rooms": len(self.lobby.rooms),
            "connections": len(self.lobby.peers),
        }
        response = connection.respond(HTTPStatus.OK, json.dumps(health) + "\n")
        del response.headers["Content-Type"]
        response.headers["Content-Type"] = "application/json"
        return response

    async def _keep_time(self, journal: Journal) -> None:
        while True:
            for _ in range(_TICKS_BETWEEN_SWEEPS):
                await asyncio.sleep(_TICK_SECONDS)
                self.lobby.tick(monotonic())
            if journal.needs_rewriting:
                journal.rewrite(self.lobby.snapshot())
            for connection in self._connections:
                if connection.transport.get_write_buffer_size() > UNREAD_BYTES:
                    connection.transport.abort()


def _why_not_listening(error: OSError | UnicodeError) -> Phrase:
    # In newer Pythons, asyncio gives no number for an address that this computer lacks.
    number = (error.errno or errno.EADDRNOTAVAIL) if isinstance(error, OSError) else 0
    return _LISTENING_FAULTS.get(number) or (
        Phrase.quoted(os.strerror(number)) if 0 < number < 1000 else Phrase("no such address")
    )
