"""The client against a real lobby that may lie, with no sockets."""

import errno
import os

import pytest
from msgspec.structs import replace

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.moves import Roll, Write
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.online import messages
from pipparlor_core.online.client import steady_clock
from pipparlor_core.online.client.connection import Event
from pipparlor_core.online.server.lobby import Lobby
from pipparlor_core.online.server.peer import Limits
from pipparlor_core.play.online import match as online_match
from pipparlor_core.play.online import session as online_session
from pipparlor_tui.text.game import progress
from tests.core.online.fakes import Client, FakeConnection, Hall


@pytest.fixture
def table(parlor, monkeypatch):
    """A session in the first seat, its line, and the other player."""
    hall = Hall()
    line = FakeConnection(hall)
    monkeypatch.setattr(online_session, "ServerConnection", lambda *_, **__: line)
    monkeypatch.setattr(online_match, "steady_time", lambda: hall.now)
    session = parlor.online.find_match("Ann", PARLOR, "localhost")
    session.pump()
    session.pump()
    assert [type(message) for message in line.sent] == [messages.Hello], "no nonce before the other hashes"
    other = Client(hall).hello("match", "Bob")
    other.say(messages.Reveal(other.nonce))
    session.pump()
    session.pump()
    return session, line, other


def play_round(session, other):
    match = session.match
    for move in (lambda: match.roll(()), lambda: match.write(match.game.richest_box), other.take_turn):
        if not session.failure:
            move()
            session.pump()


def test_an_honest_game_is_checked_and_counted(parlor, table):
    session, _, other = table
    for _ in range(13):
        play_round(session, other)
    assert (session.failure, session.match.game.moves) == (None, other.room.game.moves)
    assert session.match.game.setup.with_ids({0: "", 1: ""}) == other.room.game.setup
    stored = parlor.store.finished.load(session.match.record.id).record
    assert (stored.ticket, stored.settlement.paid > 0) == (None, True)


def test_a_forfeit_is_a_win_that_pays_nothing_and_joins_no_average(parlor, table):
    session, _, other = table
    play_round(session, other)
    other.say(messages.Resign())
    session.pump()
    totals = parlor.profile.totals()
    assert (totals.games, totals.earned, totals.tallies, totals.duels[0].won) == (1, 0, [], 1)


def test_a_loaded_die_is_found_out(parlor, table):
    session, line, other = table

    def load(message):
        for move in [message.get("move", {}), *message.get("moves", [])]:
            if "dice" in move:
                move["dice"][0] = move["dice"][0] % 6 + 1

    line.lie = load
    for _ in range(13):
        play_round(session, other)
    assert "THE DICE DO NOT CHECK OUT" in session.failure
    assert (parlor.profile.totals().games, parlor.unfinished.waiting()) == (0, [])


@pytest.mark.parametrize(
    ("kind", "changes", "cause"),
    [
        ("state", {"secret_hash": "0" * 64}, "DO NOT CHECK OUT"),
        ("state", {"ending": {"secret": "0" * 32, "nonces": ["0" * 32] * 2, "forfeit": None}}, "not over"),
        ("state", {"names": ["Ann", "\x1b[2J"]}, "control characters"),
        ("state", {"names": ["Ann"]}, "impossible"),
        ("state", {"seat": 7}, "impossible"),
        ("state", {"moves": []}, "already made"),
        ("state", {"room": "other"}, "another room"),
        ("state", {"v": 2}, "upgrade"),
        ("state", {"type": "refused", "code": "x", "reason": "\x1b]0;hi\x07[/]"}, "?]0;hi?[/]"),
        ("moved", {"at": 40}, "out of order"),
        ("moved", {"move": {"move": "roll", "dice": [7] * 5}}, "1 to 6"),
        ("moved", {"move": {"move": "nudge", "die": 0, "face": 1}}, "no boosts"),
        ("moved", {"move": {"move": "write", "box": "chance"}}, "Roll the dice first"),
        ("moved", {"seconds": -1}, "impossible"),
    ],
)
def test_an_impossible_message_ends_the_game_without_a_loss(parlor, table, kind, changes, cause):
    session, line, other = table
    line.lie = lambda message: message.update(changes) if message["type"] == kind else None
    play_round(session, other)
    other.say(messages.Resign())
    session.pump()
    assert cause in session.failure
    assert session.failure.isprintable()
    assert "No loss is recorded" in session.failure
    assert parlor.profile.totals().games == 0


@pytest.mark.parametrize("change", [{"held": ()}, {"box": Box.ONES}])
def test_a_server_that_plays_my_seat_otherwise_is_found_out(table, monkeypatch, change):
    session, line, _ = table
    match, say = session.match, line.client.say
    match.roll(())
    session.pump()
    monkeypatch.setattr(line.client, "say", lambda message: say(replace(message, **change)))
    if "held" in change:
        match.roll((0, 1))
    else:
        match.write(Box.TWOS)
    session.pump()
    assert "you did not ask for" in session.failure or "before your time" in session.failure


def test_honest_time_outs_are_believed(table):
    session, _, other = table
    for _ in range(3):
        other.hall.wait(30)
        session.pump()
        if not session.match.is_over:
            other.take_turn()
        session.pump()
    assert (session.failure, session.match.record.forfeit.reason) == (None, "timed out")


def test_a_time_out_before_my_own_clock_says_so_is_found_out(table):
    session, _, other = table
    other.room.deadline = 0
    other.hall.wait(5)
    session.pump()
    assert "before your time had run out" in session.failure


def test_a_resignation_that_i_never_sent_is_found_out(table):
    session, line, _ = table
    line.client.say(messages.Resign())
    session.pump()
    assert "you gave up the game, and you did not" in session.failure


def test_a_move_sent_just_before_a_crash_is_known_afterwards(table, launch, parlor, monkeypatch):
    session, _, other = table
    play_round(session, other)
    session.match.roll(())
    parlor.close()
    monkeypatch.setattr(online_session, "ServerConnection", lambda *_, **__: FakeConnection(other.hall))
    again = launch()
    match = again.unfinished.resume()
    again.online.session.pump()
    again.online.session.pump()
    assert (again.online.session.failure, len(match.game.dice)) == (None, 5)


def test_the_bell_rings_as_the_game_begins_my_turn_comes_and_time_runs_short(table, monkeypatch):
    session, _, other = table
    match = session.match
    assert [match.take_bell(), match.take_bell()] == [True, False]
    rung = []
    for move in (lambda: match.roll(()), lambda: match.write(Box.CHANCE), other.take_turn):
        move()
        session.pump()
        rung.append(match.take_bell())
    assert rung == [False, False, True]
    later = online_match.monotonic() + 21
    monkeypatch.setattr(online_match, "monotonic", lambda: later)
    assert [match.take_bell(), match.take_bell()] == [True, False]


@pytest.fixture
def queued(parlor, monkeypatch):
    hall = Hall()
    line = FakeConnection(hall)
    monkeypatch.setattr(online_session, "ServerConnection", lambda *_, **__: line)
    session = parlor.online.find_match("Ann", PARLOR, "localhost")
    session.pump()
    session.pump()
    return session, line, hall


def test_no_nonce_is_sent_if_the_hashes_cannot_be_saved(queued, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    session, line, hall = queued
    monkeypatch.setattr(os, "fsync", refuse)
    Client(hall).hello("match", "Bob")
    session.pump()
    assert "can't be saved" in session.failure
    assert not [message for message in line.sent if isinstance(message, messages.Reveal)]


def test_when_a_stranger_drops_i_meet_the_next_player_on_a_new_nonce(parlor, queued):
    session, line, hall = queued
    stranger = Client(hall).hello("match", "Stranger")
    session.pump()
    stranger.drop()
    bob = Client(hall).hello("match", "Bob")
    hall.wait(3)
    session.pump()
    line.client, line.events = Client(hall), [Event("connected")]
    session.pump()
    bob.say(messages.Reveal(bob.nonce))
    session.pump()
    session.pump()
    assert (session.match.started, session.match.other_name, len(parlor.unfinished.waiting())) == (
        True,
        "Bob",
        1,
    )
    assert len({message.nonce for message in line.sent if isinstance(message, messages.Reveal)}) == 2


def test_a_full_server_is_named_and_not_retried_for_ever(table, monkeypatch):
    session, line, _ = table
    busy = Event("frame", messages.encode(messages.Refused("busy", "Full.")))
    line.events = [busy, Event("dropped", "it closed the connection")]
    session.pump()
    assert (session.trouble, session.failure) == ("the server is full", None)
    monkeypatch.setattr(online_session.connection, "GIVE_UP_SECONDS", 0)
    line.events = [busy]
    session.pump()
    assert "stayed full" in session.failure


def test_every_way_of_moving_goes_to_the_server(table):
    session, line, _ = table
    match = session.match
    with pytest.raises(ParlorError, match="server rolls"):
        match.typed_roll((), (6, 6, 6, 6, 6))
    for move, sent in (
        (Roll((6, 6, 6, 6, 6)), messages.RollRequest),
        (Write(Box.CHANCE), messages.WriteRequest),
    ):
        before = match.game
        match.make(move)
        assert (match.game, type(line.sent[-1])) == (before, sent)
        session.pump()
    assert (match.game.seat, session.failure) == (1, None)


def rejoin(line):
    line.client, line.events = Client(line.client.hall), [Event("connected")]


@pytest.mark.parametrize("deleted_unopened", [False, True])
def test_a_game_whose_room_is_gone_is_kept_until_the_player_deletes_it(
    parlor, table, monkeypatch, deleted_unopened
):
    session, line, other = table
    play_round(session, other)
    other.hall.lobby.suspend()
    rejoin(line)
    monkeypatch.setattr(online_session, "ServerConnection", lambda *_, **__: FakeConnection(other.hall))
    if not deleted_unopened:
        session.pump()
        session.pump()
        assert "no longer has this game. No loss is recorded. The game is kept" in session.failure
        assert [game for _, game in parlor.unfinished.waiting()] == [session.match.game]
        assert progress(*parlor.unfinished.waiting()[0]).endswith("room gone")
    parlor.unfinished.delete(parlor.unfinished.waiting()[0].record)
    assert (parlor.unfinished.waiting(), parlor.profile.totals().games) == ([], 0)


def test_a_server_that_comes_back_with_a_shorter_clock_is_believed(table):
    session, line, other = table
    hall, saved = other.hall, other.hall.lobby.suspend()
    hall.lobby = Lobby(2, Limits())
    hall.lobby.restore(saved, hall.now)
    other.rejoined()
    hall.wait(2)
    rejoin(line)
    session.pump()
    session.pump()
    assert (session.failure, session.match.game.cards[0].turns_played) == (None, 1)


def test_the_clock_for_time_outs_counts_a_sleep_and_ignores_being_set_back(monkeypatch):
    wall, ticks = iter([1000, 1010, 15, 620]), iter([0, 10, 15, 20])
    monkeypatch.setattr(steady_clock, "time", wall.__next__)
    monkeypatch.setattr(steady_clock, "monotonic", ticks.__next__)
    clock = steady_clock.SteadyClock()
    assert [clock(), clock(), clock()] == [10, 15, 620]
