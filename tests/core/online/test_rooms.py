"""What each player is told of a room, how long a room lasts, and what its journal holds."""

import logging

import pytest

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.record import Forfeit
from pipparlor_core.online import messages as m
from pipparlor_core.online.server.journal import Journal
from tests.core.online.fakes import Client, Hall
from tests.core.online.test_clocks import DAY, seated
from tests.helpers import CLASSIC


@pytest.fixture
def hall():
    return Hall()


def lasts(hall, room, seconds):
    hall.wait(seconds - 0.5)
    was_there = room in hall.lobby.rooms.values()
    hall.wait(0.5)
    return was_there and room not in hall.lobby.rooms.values()


@pytest.mark.parametrize(("clock", "seconds"), [(None, 30 * 60), (120, 30 * 60), (DAY, DAY)])
def test_an_invite_waits_half_an_hour_or_the_time_of_a_move(hall, clock, seconds):
    host = Client(hall).hello("invite", move_seconds=clock)
    assert host.state.seconds == 0 and lasts(hall, host.room, seconds)
    assert host.last == m.Refused("closed", "The room closed before a game began.")


@pytest.mark.parametrize(
    ("want", "drops", "seconds"), [("match", False, 30), ("match", True, 3), ("invite", True, 30 * 60)]
)
def test_two_who_are_paired_have_a_while_for_their_nonces(hall, want, drops, seconds):
    first = Client(hall).hello(want)
    second = Client(hall).hello("match" if want == "match" else "join", "Bob", room=first.state.room)
    if drops:
        second.drop()
    assert lasts(hall, first.room, seconds)


@pytest.mark.parametrize("clock", [30, DAY])
def test_a_finished_room_is_kept_for_an_hour(hall, clock):
    host, _ = seated(hall, clock)
    assert lasts(hall, host.say(m.Resign()).room, 3600) and host.last.reason == "The room has closed."
    assert (host.rejoined().last.code, hall.lobby.snapshot()) == ("finished", [])


def missed(hall):
    """A player who was away at the end, an hour later."""
    away, other = seated(hall, 600)
    away.drop()
    other.say(m.Resign()).say(m.Leave())
    hall.wait(3600)
    return away


@pytest.mark.parametrize(("seconds", "is_kept"), [(30 * DAY - 1, True), (30 * DAY, False)])
def test_a_result_waits_thirty_days_for_one_who_has_not_seen_it(hall, tmp_path, seconds, is_kept):
    hall.lobby.listener = journal = Journal(tmp_path / "journal")
    journal.rewrite([])
    away = missed(hall)
    hall.wait(seconds)
    assert (hall.lobby.rooms, len(journal.read()), len(hall.lobby.snapshot())) == ({}, is_kept, is_kept)
    back = away.rejoined()
    assert back.state.ending.forfeit.seat == 1 if is_kept else back.last.code == "finished"
    back.say(m.Leave())
    assert journal.read() == hall.lobby.snapshot() == []
    journal.remove()


def test_results_outlast_a_restart_and_past_their_limit_the_oldest_goes():
    hall = Hall(results=2)
    oldest, *others = [missed(hall) for _ in range(3)]
    saved = hall.lobby.suspend()
    assert hall.lobby.snapshot() == []
    hall.lobby.restore(saved, hall.now)
    assert oldest.rejoined().last.code == "finished" and all(each.rejoined().state.ending for each in others)


def test_a_nonce_is_taken_only_between_pairing_and_the_first_roll(hall):
    alone, (ann, _) = Client(hall).hello("invite"), hall.pair()
    assert all("not the time" in each.say(m.Reveal(each.nonce)).last.reason for each in (alone, ann))


def test_each_is_told_where_the_other_is(hall):
    ann, bob = hall.pair()
    seen = [bob.state.other]
    ann.drop()
    hall.wait(10.125)
    seen += [bob.state.other, (ann := ann.rejoined()).state.other, ann.state.seconds]
    seen += [bob.say(m.Resign()).say(m.Rematch("a" * 64)) and ann.state.other]
    bob.drop()
    seen += [ann.state.other, (bob := bob.rejoined()).say(m.Leave()).closed, ann.state.other]
    assert seen == ["here", "away", "here", 19.88, "rematch", "away", True, "left"]


def test_each_move_is_numbered_and_says_whether_the_clock_made_it(hall):
    ann, bob = hall.pair()
    ann.say(m.RollRequest(0, ())).say(m.RollRequest(1, (1, 2)))
    assert ann.room.held == (1, 2)
    ann.say(m.WriteRequest(2, Box.CHANCE))
    hall.wait(30)
    moved = [m.decode(m.FROM_SERVER, text) for text in bob.heard[-5:]]
    assert [(each.at, each.timed_out) for each in moved] == [
        (0, False),
        (1, False),
        (2, False),
        (3, True),
        (4, True),
    ]
    assert ann.room.held == ()


def test_the_log_says_how_a_game_ended(hall, caplog):
    host = Client(hall).hello("invite", rules=CLASSIC)
    for client in (Client(hall).hello("join", "Bob", room=host.state.room), host):
        client.say(m.Reveal(client.nonce))
    with caplog.at_level(logging.INFO, "pipparlor.server"):
        host.say(m.Resign())
    assert (
        caplog.messages[0].endswith("'Ann' 0, 'Bob' 0; 'Ann' resigned")
        and host.room.game.setup.rules == "classic"
    )


def test_the_journal_follows_every_room_but_a_wait_for_a_stranger(hall, tmp_path):
    hall.lobby.listener = journal = Journal(tmp_path / "journal")
    journal.rewrite([])
    ann, bob = hall.pair()
    Client(hall).hello("match")
    ann.take_turn()
    hall.wait(30)
    assert journal.read() == hall.lobby.snapshot() == [ann.room.save()] and len(ann.room.moves) == 4
    ann.say(m.Resign())
    assert journal.read()[0].forfeit == Forfeit(0, "resigned")
    ann.say(m.Leave())
    bob.say(m.Leave())
    assert journal.read() == []
    journal.remove()


def test_restoring_adds_to_the_rooms_and_suspending_ends_them(hall):
    ann, _ = hall.pair()
    saved = hall.lobby.suspend()
    assert (hall.lobby.rooms, hall.lobby.peers) == ({}, set())
    bob = Client(hall).hello("invite")
    hall.lobby.restore(saved, hall.now)
    assert set(hall.lobby.rooms) == {ann.state.room, bob.state.room}


def test_past_the_connections_for_rejoining_nobody_gets_in():
    hall = Hall(connections=1, rejoining=1)
    *inside, outside = (Client(hall) for _ in range(3))
    assert ([each.closed for each in inside], outside.last.code, len(hall.lobby.peers)) == (
        [False] * 2,
        "busy",
        2,
    )


def test_a_replaced_connection_is_heard_no_more(hall):
    ann, _ = hall.pair()
    ann.rejoined()
    assert not ann.say(m.RollRequest(0, ())).room.moves and len(hall.lobby.peers) == 2


def test_a_finished_room_makes_way_before_a_game_in_play_and_one_with_a_player_never():
    hall = Hall(rooms=3)
    (waiting, _), (ended, _) = hall.pair(), hall.pair()
    ended.say(m.Resign())
    saved = hall.lobby.snapshot()
    hall.lobby.suspend()
    hall.lobby.restore(saved, hall.now)
    first, second = Client(hall).hello("invite"), Client(hall).hello("invite")
    assert set(hall.lobby.rooms) == {each.state.room for each in (waiting, first, second)}
    waiting.rejoined().drop()
    assert Client(hall).hello("invite").last.code == "busy"
