"""The lobby, on WebSockets."""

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

from msgspec import Struct
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from pipparlor_core.errors import ParlorError, printable
from pipparlor_core.folders import remove_file
from pipparlor_core.game import clocks
from pipparlor_core.online import messages
from pipparlor_core.online.server.journal import Journal
from pipparlor_core.online.server.lobby import Lobby, log
from pipparlor_core.online.server.peer import Limits
from pipparlor_core.online.server.room import SavedRoom
from pipparlor_core.store.documents import read_document, write_document
from pipparlor_core.store.files import Files
from pipparlor_core.store.formats import ROOMS

UNREAD_BYTES = 128 * 1024
_LISTENING_FAULTS = {errno.EADDRINUSE: "Address already in use", 10013: "Permission denied"}
"""Windows has numbers of its own for these, and no words."""
_TICK_SECONDS = 0.1
_TICKS_BETWEEN_SWEEPS = 10
_quiet = logging.Logger("websockets", logging.CRITICAL)  # a stranger's bad handshake is not worth a traceback


class SavedRooms(Struct, kw_only=True):
    rooms: list[SavedRoom]


class _Wire:
    _closing: "asyncio.Task[None]"

    def __init__(self, connection: ServerConnection) -> None:
        self.connection = connection

    def send(self, text: str) -> None:
        broadcast((self.connection,), text)  # unlike send, it never waits for a slow reader

    def close(self) -> None:
        self._closing = asyncio.create_task(self.connection.close())


class Server:
    def __init__(self, data: Path, move_seconds: float = clocks.QUICK) -> None:
        self.lobby = Lobby(move_seconds, Limits())
        self._files = Files(data)
        self._connections: set[ServerConnection] = set()

    async def run(self, host: str, port: int, on_ready: Callable[[int], object], stop: asyncio.Event) -> None:
        """Serve until `stop` is set, then save the rooms for the next server on this port."""
        try:
            server = await serve(
                self._handle,
                host,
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
                f"Can't listen on {printable(host)} port {port}: {_why_not_listening(error)}."
            ) from None
        port = next(iter(server.sockets)).getsockname()[1]
        path = self._files.data / "server" / f"rooms-{port}.json"
        journal = Journal(path.with_suffix(".journal"))
        self._restore(path, journal)
        ticking = asyncio.create_task(self._keep_time(journal))
        try:
            on_ready(port)
            await stop.wait()
        finally:
            ticking.cancel()
            self._save(path, journal)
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
        if not request.path.partition("?")[0].endswith("/health"):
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

    def _restore(self, path: Path, journal: Journal) -> None:
        def read(path: Path) -> list[SavedRoom]:
            rooms = read_document(path, ROOMS, SavedRooms).rooms
            self.lobby.restore(rooms, monotonic())  # raises if a move breaks the rules
            return rooms

        stopped = self._files.load(path, read)
        for room in journal.read():
            with suppress(ParlorError):
                self.lobby.restore([room], monotonic())
        if journal.rewrite(self.lobby.snapshot()) and stopped is not None:
            remove_file(path)  # or a later crash would bring back stale rooms
        self.lobby.listener = journal
        if self.lobby.rooms:
            log.info("restored %d rooms", len(self.lobby.rooms))
        for notice in self._files.take_notices():
            log.warning(notice)

    def _save(self, path: Path, journal: Journal) -> None:
        try:
            if rooms := self.lobby.suspend():
                write_document(path, ROOMS, SavedRooms(rooms=rooms))
                log.info("saved %d rooms", len(rooms))
        except OSError as error:
            log.error("%d rooms could not be saved: %s", len(rooms), error.strerror)
        else:
            journal.remove()


def _why_not_listening(error: OSError | UnicodeError) -> str:
    number = getattr(error, "errno", None) or 0
    return _LISTENING_FAULTS.get(number) or (os.strerror(number) if 0 < number < 1000 else "no such address")
