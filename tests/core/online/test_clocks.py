"""Rooms whose invite chose the clock."""

import pytest

from pipparlor_core.online import messages
from pipparlor_core.online.fairness import hash_of
from tests.core.online.fakes import Client, Hall

DAY = 86_400


def seated(hall, seconds=DAY):
    host = Client(hall).hello("invite", move_seconds=seconds)
    guest = Client(hall).hello("join", "Bob", room=host.state.room)
    assert (guest.state.started, guest.state.move_seconds) == (False, seconds)
    for client in (host, guest):
        client.say(messages.Reveal(client.nonce))
    return host, guest


def test_the_clock_is_the_invites_through_a_rematch_and_never_a_strangers():
    host, guest = seated(hall := Hall(), 120)
    hall.wait(119)
    assert not host.room.moves
    hall.wait(1)
    assert host.last.timed_out and host.last.seconds == 120
    host.say(messages.Resign())
    for client in (host, guest):
        client.say(messages.Rematch(hash_of(client.nonce)))
    assert (host.state.seat, host.state.move_seconds) == (1, 120)
    assert Client(hall).hello("match", move_seconds=DAY).state.move_seconds == 30


@pytest.mark.parametrize("seconds", [29, DAY + 1])
def test_a_clock_out_of_range_is_refused(seconds):
    assert Client(Hall()).hello("invite", move_seconds=seconds).last.code == "malformed"


def test_a_slow_game_and_its_ending_wait_for_days_through_a_restart():
    host, guest = seated(hall := Hall())
    host.take_turn()
    saved, hall.lobby = hall.lobby.suspend(), Hall().lobby
    hall.lobby.restore(saved, hall.now)
    hall.wait(6 * DAY)
    guest = guest.rejoined()
    assert (len(guest.state.moves), guest.state.seconds) == (2, DAY)
    guest.say(messages.Resign()).say(messages.Leave())
    hall.wait(6 * DAY)
    assert host.rejoined().state.ending.forfeit.seat == 1


def test_slow_rooms_leave_room_for_quick_ones_and_are_not_turned_out_by_them():
    hall = Hall(rooms=3, slow_rooms=2)
    Client(hall).hello("invite", move_seconds=DAY).drop()
    games = [seated(hall) for _ in range(2)]
    assert "so slow a clock" in Client(hall).hello("invite", move_seconds=121).last.reason
    games[0][0].say(messages.Resign())
    for client in games[0]:
        client.drop()
    assert hall.pair()[0].state.started
    assert Client(hall).hello("invite").state and Client(hall).hello("invite").last.code == "busy"
    assert games[0][1].rejoined().state.ending and games[1][1].room.is_in_play
