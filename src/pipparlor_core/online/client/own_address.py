"""Finds this machine's addresses on its networks, without sending any packet."""

import ipaddress
import re
import socket
from contextlib import suppress
from pathlib import Path

import ifaddr

from pipparlor_core.errors import ParlorError, printable

LOOPBACK = "127.0.0.1"
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|cni|podman|lx[cd]|u?tun|tap|wg|zt)|virtual|vmware|hyper-v|tailscale",
    re.I,
)
_OVERLAY = ipaddress.ip_network("100.64.0.0/10")
_ROUTES = Path("/proc/net/route")


def own_addresses() -> list[str]:
    """Return this machine's addresses, starting with that of the default route and then those of real
    adapters.
    """
    found, default = [], default_route()
    for adapter in ifaddr.get_adapters():
        for address in (ip.ip for ip in adapter.ips):
            if isinstance(address, str) and not address.startswith(("127.", "169.254.")):
                overlay, routed = (
                    ipaddress.ip_address(address) in _OVERLAY,
                    default in (adapter.name, address),
                )
                virtual = bool(_VIRTUAL.search(adapter.nice_name))
                found.append((overlay, not routed, virtual, not address.startswith("192.168."), address))
    return [each[-1] for each in sorted(found)] or [LOOPBACK]


def default_route() -> str | None:
    """Return the adapter that has the default route. On Linux this is its name, and elsewhere its address."""
    with suppress(OSError):
        routes = [line.split() for line in _ROUTES.read_text().splitlines()[1:]]
        return min(
            ((int(route[6]), route[0]) for route in routes if route[1] == route[7] == "0" * 8),
            default=(0, None),
        )[1]
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        # For UDP this only chooses a route. The address is one that is reserved for examples.
        probe.connect(("203.0.113.1", 9))
        return str(probe.getsockname()[0])
    return None


def listening_address(host: str) -> str:
    """Return the IPv4 address to listen on for a link's host name, or raise ParlorError."""
    try:
        address = socket.gethostbyname(host)
    except (OSError, UnicodeError):
        raise ParlorError("Can't listen on {host}: no such address.", host=printable(host)) from None
    if ipaddress.ip_address(address).is_unspecified:
        raise ParlorError(
            "{host} would listen on every network, and is no use in a link.", host=printable(host)
        )
    return address
