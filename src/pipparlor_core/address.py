"""The addresses of servers and of the page for phones, and invite links, which end in a room's code."""

import ipaddress
import re
from urllib.parse import urlsplit

from pipparlor_core.errors import ParlorError, printable

DEFAULT_PORT = 7477
_SCHEMES = {"ws": "ws", "wss": "wss", "http": "ws", "https": "wss"}
_ADDRESS = re.compile(
    r"(?:(\w+)://)?([\w.-]+|\[[0-9a-f:.]+\])(?::([0-9]{1,5}))?((?:/[\w.~%-]*)*)", re.A | re.I
)
_LENGTH_LIMIT = 300
_ROOM_LENGTH = 16
_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")


def _squeeze(typed: str) -> str:
    return "".join(typed.split()).strip("<>\"'\u200b").rstrip("./")


def _is_host(host: str) -> bool:
    try:
        return not host.startswith("[") or bool(ipaddress.IPv6Address(host[1:-1]))
    except ValueError:
        return False


def _parts_of(text: str) -> re.Match[str] | None:
    """Return the scheme, host, port and path, or None unless the text is a well-formed address."""
    found = _ADDRESS.fullmatch(text)
    return found if found and 0 < int(found[3] or 1) < 65536 and _is_host(found[2]) else None


def server_url(typed: str) -> str:
    """Turn a typed server address into a WebSocket URL. A bare host name means ws:// on the default port."""
    found = _parts_of(_squeeze(typed)) if len(typed) <= _LENGTH_LIMIT else None
    scheme = _SCHEMES.get((found[1] or "ws").lower()) if found else None
    if not found or not scheme:
        raise ParlorError(
            "'{text}' is no server address. One looks like ws://host:{default_port}.",
            text=printable(typed),
            default_port=DEFAULT_PORT,
        )
    port = found[3] or (None if found[1] else DEFAULT_PORT)
    return f"{scheme}://{found[2].lower()}{f':{port}' if port else ''}{found[4]}"


def page_url(typed: str) -> str:
    """Check a typed address of the page for phones and return its URL. A bare host name means https,
    and plain http works only on the computer that serves the page.
    """
    text = re.split("[?#]", typed.strip().strip("<>\"'"))[0]
    if len(text) <= _LENGTH_LIMIT and (found := _parts_of(text)):
        scheme, host = (found[1] or "https").lower(), found[2].lower()
        if (scheme == "https" and "." in host) or (scheme in ("http", "https") and host in _LOOPBACK):
            return f"{scheme}://{host}{f':{found[3]}' if found[3] else ''}{found[4] or '/'}"
    raise ParlorError(
        "'{text}' is no address for the page. One looks like https://dice.example/daily/.",
        text=printable(typed),
    )


def make_link(server: str, room: str) -> str:
    return f"{server}/{room}"


def split_link(typed: str) -> tuple[str, str]:
    """Return the server's URL and the room's code from a pasted link.

    Words around a whole link are ignored, and so are spaces inside a link that was broken.
    """
    link = link_in(typed) or ""
    is_whole = re.search(rf"/\w{{{_ROOM_LENGTH}}}\W*\Z", link)
    rest = link if is_whole else typed[typed.index(link) :].strip().removeprefix("Link:")
    server, _, room = _squeeze(rest).rpartition("/")
    if not re.fullmatch("[0-9a-zA-Z]{1,32}", room) or not server or server.endswith(":/"):
        raise ParlorError(
            "'{text}' is no invite link. One looks like ws://host:{default_port}/code.",
            text=printable(typed),
            default_port=DEFAULT_PORT,
        )
    return server_url(server), room.lower()


def link_in(pasted: str) -> str | None:
    """Return the first thing in a message that looks like an invite's link."""
    found = re.search(rf"wss?://[\w.:~%/\[\]-]{{1,{_LENGTH_LIMIT}}}", pasted, re.A | re.I)
    return found[0] if found else None


def is_nearby(server: str) -> bool:
    """Return whether a server is on this machine or its local network, and so is reached without a proxy."""
    host = urlsplit(server).hostname or ""
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".local", ".localhost", ".lan"))


def host_name(typed: str) -> str:
    """Check and return a typed IPv4 address or host name, which must have no port."""
    if not re.fullmatch(r"[a-z0-9_.-]{1,253}", host := _squeeze(typed).lower()):
        raise ParlorError(
            "'{text}' is no host. Give a name or an IPv4 address, with no port.", text=printable(typed)
        )
    return host
