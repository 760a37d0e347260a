import pytest

from pipparlor_core.address import is_nearby, server_url, split_link
from pipparlor_core.errors import ParlorError


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("localhost", "ws://localhost:7477"),
        (" WS://Host:9/ ", "ws://host:9"),
        ("https://dice.example/play", "wss://dice.example/play"),
        ("[::1]:80", "ws://[::1]:80"),
    ],
)
def test_server_addresses_are_typed_loosely(typed, url):
    assert server_url(typed) == url


@pytest.mark.parametrize(
    "typed", ["", "ftp://host", "ws://host:99999", "ws://a@b", "ws://\x1b", "ws://[:]", "x" * 400]
)
def test_what_is_no_address(typed):
    with pytest.raises(ParlorError, match="no server address"):
        server_url(typed)


@pytest.mark.parametrize(
    "typed", ["ws://host:9/abc", "  ws://host:9/ A BC \n", "Link: ws://host:9/abc", "<host:9/abc>"]
)
def test_a_pasted_link_may_have_stray_spaces(typed):
    assert split_link(typed) == ("ws://host:9", "abc")


@pytest.mark.parametrize("typed", ["abc", "ws://host", "ws://host:9/"])
def test_what_is_no_link(typed):
    with pytest.raises(ParlorError, match="no invite link"):
        split_link(typed)


def test_no_proxy_is_asked_for_a_server_nearby():
    assert all(
        map(is_nearby, ["ws://127.0.0.1:1", "ws://192.168.1.9", "ws://den", "ws://den.local", "ws://[::1]"])
    )
    assert not is_nearby("wss://dice.example")


@pytest.mark.parametrize(
    "message", ["Come and play: {}", "Hi!\rLink: {}. See you/ soon", "({}) now", "at {} x"]
)
def test_words_around_a_link_are_passed_over(message):
    link = "ws://host:9/abcdefgh23456777"
    assert (
        split_link(message.format(link))
        == split_link(f"at {link[:20]} {link[20:]}")
        == ("ws://host:9", link[12:])
    )
