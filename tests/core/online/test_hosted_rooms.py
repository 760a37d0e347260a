"""A room inside a player's own game."""

import pytest

from pipparlor_core.online import messages as m
from pipparlor_core.online.fairness import hash_of
from tests.core.online.fakes import Client, Hall

TOKEN, DAY = "7" * 32, 86_400


def hosted():
    hall = Hall(TOKEN)
    host = Client(hall).hello("invite", room=TOKEN)
    guest = Client(hall).hello("join", "Bob", room=host.state.room)
    for client in (host, guest):
        client.say(m.Reveal(client.nonce))
    return hall, host, guest


@pytest.mark.parametrize(
    ("want", "room"), [("match", None), ("match", TOKEN), ("invite", None), ("invite", "7")]
)
def test_nobody_else_opens_a_room(want, room):
    assert Client(Hall(TOKEN)).hello(want, room=room).last.code == "private"


def test_the_host_keeps_their_token_through_a_rematch():
    _, host, guest = hosted()
    first_token = guest.say(m.Resign()).state.token
    for client in (host, guest):
        client.say(m.Rematch(hash_of(client.nonce)))
    assert (host.state.seat, host.state.token) == (1, TOKEN) and guest.state.token not in (TOKEN, first_token)


@pytest.mark.parametrize("restarts", [False, True])
def test_it_moves_only_while_both_are_there(restarts):
    hall, host, guest = hosted()
    guest.drop()
    if restarts:
        hall.lobby.restore(hall.lobby.suspend(), hall.now)
        host = host.rejoined()
    hall.wait(99 * DAY)
    assert (host.state.hosted, host.state.seconds, host.room.moves) == (True, 0, ())
    assert all("both here" in host.say(each).last.reason for each in (m.RollRequest(0, ()), m.Resign()))
    assert guest.rejoined().state.seconds == 30 and host.say(m.Resign()).state.ending


def test_a_separate_server_says_nothing_of_hosts():
    ann, _ = Hall().pair()
    ann.take_turn()
    assert not [text for text in ann.heard if "hosted" in text or "salt" in text]
