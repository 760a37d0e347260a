"""The client's connection to a server. A thread keeps it up, and queues what happens on it."""

import logging
import queue
import ssl
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from time import monotonic
from typing import Literal, NamedTuple
from urllib.request import getproxies, proxy_bypass

from websockets.exceptions import WebSocketException
from websockets.proxy import get_proxy
from websockets.sync.client import ClientConnection, reconnect
from websockets.uri import parse_uri

from pipparlor_core.address import is_nearby
from pipparlor_core.errors import os_cause, printable
from pipparlor_core.online import messages
from pipparlor_core.online.client.steady_clock import steady_time
from pipparlor_core.phrase import Phrase

GIVE_UP_SECONDS = 60
_RETRY_SECONDS = 0.5
_LOOK_SECONDS, _GREETING_SECONDS = 1, 10
_QUEUE_LIMIT = 256
_quiet = logging.Logger("websockets", logging.CRITICAL)


class Event(NamedTuple):
    kind: Literal["connected", "frame", "dropped", "gone"]
    detail: str | bytes = ""
    """The message that arrived, or else the reason why the connection failed."""
    connection: ClientConnection | None = None
    quiet_at: float = 0
    """For a message, the latest `steady_time` at which it was known not to have arrived yet."""


class _Dial(reconnect):
    def process_redirect(self, exc: Exception) -> Exception:
        return exc  # No redirect is followed, so we connect only to the address that the player gave.


@cache
def _tls() -> ssl.SSLContext:
    """Return a context that trusts the system's root certificates, or certifi's if Python has none, as on
    macOS.
    """
    context, paths = ssl.create_default_context(), ssl.get_default_verify_paths()
    if not (paths.cafile or paths.capath or context.get_ca_certs()):
        import certifi

        context.load_verify_locations(certifi.where())
    return context


def _system_proxy(server: str) -> str | None:
    """Return the system's proxy for a server. Unlike websockets' own choice, this also looks at ALL_PROXY."""
    uri = parse_uri(server)
    return get_proxy(uri) or (None if proxy_bypass(f"{uri.host}:{uri.port}") else getproxies().get("all"))


def _cause(error: Exception) -> Phrase:
    if isinstance(error, OSError) and error.strerror:
        return os_cause(error)
    return Phrase.quoted(printable(str(error), 120)) if str(error) else Phrase("no answer")


class ServerConnection:
    def __init__(self, server: str, wake: Callable[[], object], *, patient: bool, direct: bool) -> None:
        """Start connecting to the server on a thread.

        With `patient`, keep trying even if the first attempt fails. With `direct`, use no proxy.
        """
        self._direct = direct or is_nearby(server)
        self._server, self._wake, self._patient = server, wake, patient
        self._events: queue.Queue[Event] = queue.Queue(_QUEUE_LIMIT)
        self._closed = threading.Event()
        self._socket: ClientConnection | None = None
        self._greeted: ClientConnection | None = None
        threading.Thread(target=self._run, daemon=True).start()

    def take_events(self) -> Iterator[Event]:
        for _ in range(self._events.qsize()):
            event = self._events.get_nowait()
            # Nothing goes out on a new connection until its event is taken, so the greeting is always first.
            self._greeted = event.connection or self._greeted
            yield event

    def send(self, message: messages.FromClient) -> None:
        """Send a message, or drop it if the connection is down.

        The server's state after rejoining shows what arrived.
        """
        if connection := self._greeted:
            with suppress(WebSocketException, OSError):
                connection.send(messages.encode(message))

    def close(self) -> None:
        self._closed.set()
        if connection := self._socket:
            connection.close()

    def _run(self) -> None:
        give_up_at = monotonic() + (GIVE_UP_SECONDS if self._patient else 0)
        while not self._closed.is_set():
            cause = Phrase("it closed the connection")
            try:
                self._listen()
            except (OSError, ValueError, WebSocketException) as error:
                cause = _cause(error)
            if self._heard:
                give_up_at = monotonic() + GIVE_UP_SECONDS
            if monotonic() >= give_up_at:
                self._report(Event("gone", cause))
                return
            self._report(Event("dropped", cause))
            self._closed.wait(_RETRY_SECONDS)

    def _listen(self) -> None:
        self._heard = False
        with _Dial(
            self._server,
            proxy=None if self._direct else _system_proxy(self._server),
            compression=None,
            max_size=messages.SERVER_MESSAGE_BYTES,
            ping_interval=5,
            ping_timeout=5,
            close_timeout=0.5,
            logger=_quiet,
            ssl=_tls() if self._server.startswith("wss:") else None,
        ) as connection:
            self._socket, quiet_at = connection, steady_time()
            try:
                self._report(Event("connected", connection=connection))
                while not self._closed.is_set():
                    looked_at = steady_time()
                    try:
                        frame = connection.recv(_LOOK_SECONDS if self._heard else _GREETING_SECONDS)
                    except TimeoutError:
                        if not self._heard:
                            raise
                        quiet_at = looked_at
                    else:
                        self._report(Event("frame", frame, quiet_at=quiet_at))
                        self._heard = True
            finally:
                self._socket = None

    def _report(self, event: Event) -> None:
        while not self._closed.is_set():
            with suppress(queue.Full):
                self._events.put(event, timeout=_RETRY_SECONDS)
                self._wake()
                return
