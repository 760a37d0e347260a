import os
import select
import socket
import ssl
import threading
from types import SimpleNamespace

import pytest

from pipparlor_core.game.rules import PARLOR
from pipparlor_core.online.client import connection


def relay_one_socks_client(listener, port, asked):
    """Whatever host is asked for, it leads to the test's own server."""
    client, _ = listener.accept()
    with client, socket.create_connection(("127.0.0.1", port)) as server:
        client.recv(64)
        client.sendall(b"\x05\x00")
        asked.append(client.recv(300))
        client.sendall(b"\x05\x00\x00\x01" + bytes(6))
        other = {client: server, server: client}
        while (ready := select.select(list(other), [], [], 30)[0]) and (data := ready[0].recv(65536)):
            other[ready[0]].sendall(data)


@pytest.mark.parametrize("variable", ["ws_proxy", "ALL_PROXY"])
def test_a_system_socks_proxy_is_used(parlor, pump, server, monkeypatch, variable):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    asked = []
    with socket.create_server(("127.0.0.1", 0)) as listener:
        monkeypatch.setenv(variable, f"socks5h://127.0.0.1:{listener.getsockname()[1]}")
        threading.Thread(
            target=relay_one_socks_client, args=(listener, server.port, asked), daemon=True
        ).start()
        session = parlor.online.invite("Ann", PARLOR, "ws://dice.invalid:7477")
        pump(lambda: session.link or session.failure)
    assert (session.failure, b"dice.invalid" in asked[0]) == (None, True)
    monkeypatch.setenv("no_proxy", "dice.invalid")
    assert connection._system_proxy("ws://dice.invalid:7477") is None


def test_a_python_with_no_root_certificates_gets_some(monkeypatch):
    monkeypatch.setattr(ssl, "create_default_context", lambda: ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: SimpleNamespace(cafile=None, capath=None))
    assert len(connection._tls.__wrapped__().get_ca_certs()) > 50
