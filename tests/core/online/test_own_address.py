from types import SimpleNamespace

import pytest

from pipparlor_core.online.client import own_address

VIRTUAL = {
    "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
    "VMware Network Adapter VMnet8": "192.168.80.1",
    "Hyper-V Virtual Ethernet Adapter": "172.20.0.1",
    "tailscale0": "100.101.1.2",
    "cni-podman0": "10.88.0.1",
}


@pytest.mark.parametrize(
    ("route", "first"),
    [(None, "10.0.0.7"), ("wlan0", "10.0.0.7"), ("tailscale0", "10.0.0.7"), ("172.20.0.1", "172.20.0.1")],
)
def test_the_real_network_comes_first_and_the_others_are_listed(monkeypatch, route, first):
    adapters = [
        SimpleNamespace(name=name, nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in (VIRTUAL | {"lo": "127.0.0.1", "wlan0": "10.0.0.7"}).items()
    ]
    monkeypatch.setattr(own_address.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(own_address, "default_route", lambda: route)
    found = own_address.own_addresses()
    assert (found[0], len(found)) == (first, 6)


def test_the_default_route_is_the_one_with_the_lowest_metric(monkeypatch, tmp_path):
    rows = [
        "head",
        "vboxnet0 0038A8C0 0 1 0 0 0 00FFFFFF",
        "wlan0 00000000 0 3 0 0 600 00000000",
        "eth0 00000000 0 3 0 0 100 00000000",
    ]
    (tmp_path / "route").write_text("\n".join(rows))
    monkeypatch.setattr(own_address, "_ROUTES", tmp_path / "route")
    assert own_address.default_route() == "eth0"


def test_with_no_network_it_is_loopback(monkeypatch):
    link_local = SimpleNamespace(name="eth0", nice_name="eth0", ips=[SimpleNamespace(ip="169.254.0.9")])
    monkeypatch.setattr(own_address.ifaddr, "get_adapters", lambda: [link_local])
    monkeypatch.setattr(own_address, "default_route", lambda: None)
    assert own_address.own_addresses() == [own_address.LOOPBACK]
