import logging
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.game import Game
from pipparlor_core.game.record import Forfeit
from pipparlor_core.game.rules import Rules, as_json, from_json
from pipparlor_core.online import messages as m
from pipparlor_core.online.fairness import hash_of
from pipparlor_core.online.server.room import KEPT_SECONDS, PAIRING_SECONDS, WAITING_SECONDS, SavedRoom
from tests.core.online.fakes import Client, Hall
from tests.helpers import BOXES, CLASSIC


@pytest.fixture
def hall():
    return Hall()


def test_a_whole_game_is_dealt_from_the_committed_seed_and_logged(hall, caplog):
    ann, bob = hall.pair()
    with caplog.at_level(logging.INFO, "pipparlor.server"):
        for client in (ann, bob) * 13:
            client.take_turn()
    end = ann.state.ending
    assert (hash_of(end.secret), end.nonces) == (bob.state.secret_hash, (ann.nonce, bob.nonce))
    assert ann.room.game.setup.seed == f"{end.secret}:{ann.nonce}:{bob.nonce}"
    assert len(caplog.records) == 1


def test_strangers_are_paired_by_rules_and_a_wait_can_be_cancelled(hall):
    Client(hall).hello("match").drop()
    classic, first, second = (
        Client(hall).hello("match", rules=rules) for rules in ("classic", "parlor", "parlor")
    )
    assert (classic.state.names, first.state.names, second.state.seat) == (("Ann",), ("Ann", "Ann 2"), 1)


def test_a_full_finished_or_unknown_room_says_which(hall):
    host = Client(hall).hello("invite", rules=CLASSIC)
    code = host.state.room
    guest = Client(hall).hello("join", "Bob", room=code)
    assert (guest.state.rules, len(code)) == ("classic", 16)
    assert Client(hall).hello("join", room=code).last.code == "full"
    for client in (host, guest):
        client.say(m.Reveal(client.nonce))
    guest.say(m.Resign())
    assert Client(hall).hello("join", room=code).last.code == "finished"
    host.say(m.Leave())
    guest.say(m.Leave())
    assert not hall.lobby.rooms
    assert Client(hall).hello("join", room=code).last.code == "finished"
    assert Client(hall).hello("join", room="nosuchroom").last.code == "unknown"


def test_a_time_out_rolls_and_writes_the_most_points_and_three_in_a_row_lose(hall):
    ann, bob = hall.pair()
    hall.wait(29)
    assert not ann.room.moves
    hall.wait(1)
    assert bob.last.move.box is Game.replay(ann.room.game.setup, ann.room.moves[:1]).richest_box
    for ann_moves in (False, True, False, False, False):
        assert ann.state.ending is None
        bob.take_turn()
        ann.take_turn() if ann_moves else hall.wait(30)
    assert bob.state.ending.forfeit == Forfeit(0, "timed out")


def test_a_roll_restarts_the_clock_and_a_hold_does_not(hall):
    ann, bob = hall.pair()
    hall.wait(20)
    ann.say(m.RollRequest(0, ()))
    hall.wait(20)
    ann.say(m.Hold(1, (0, 3)))
    assert bob.last == m.Held(1, (0, 3))
    hall.wait(10)
    assert (len(ann.room.moves), bob.last.timed_out) == (2, True)


@pytest.mark.parametrize(
    ("seat", "message"),
    [
        (1, m.RollRequest(1, ())),
        (1, m.WriteRequest(1, Box.CHANCE)),
        (1, m.Hold(1, (0,))),
        (0, m.RollRequest(0, ())),
        (0, m.RollRequest(2, ())),
        (0, m.RollRequest(1, (0, 1, 2, 3, 4))),
        (0, m.RollRequest(1, (0, 0))),
        (0, m.Hold(1, (-1,))),
        (0, m.Reveal("0" * 32)),
        (0, m.Rematch("0" * 64)),
        (0, m.Leave()),
        (0, m.Hello("match", "Eve", "0" * 64)),
    ],
)
def test_a_bad_move_is_refused_and_changes_nothing(hall, seat, message):
    clients = hall.pair()
    clients[0].say(m.RollRequest(0, ()))
    before = hall.snapshot()
    assert clients[seat].say(message).last.code == "move"
    assert (hall.snapshot(), clients[seat].closed) == (before, False)


@pytest.mark.parametrize(
    "frame", ["", "{", "[" * 1000, '{"v":1,"x":' + "[" * 5000, b"{}", '{"v":1}', '{"type":"resign"}']
)
def test_a_malformed_frame_costs_only_that_connection(hall, frame):
    ann, bob = hall.pair()
    assert (ann.say(frame).last.code, ann.closed, bob.closed) == ("malformed", True, False)
    ann.rejoined().take_turn()
    assert len(bob.room.moves) == 2


def test_an_unknown_version_is_told_to_upgrade(hall):
    assert "upgrade" in Client(hall).say('{"v":2,"type":"howdy"}').last.reason


def test_only_the_token_rejoins_and_it_replaces_the_old_connection(hall):
    ann, _ = hall.pair()
    assert Client(hall).say(m.Rejoin(ann.state.room, "0" * 32)).last.code == "token"
    assert (ann.rejoined().state.seat, ann.last.code, ann.closed) == (0, "replaced", True)


def test_rejoining_over_a_half_open_connection_keeps_the_place_in_the_queue(hall):
    waiting = Client(hall).hello("match").rejoined()
    Client(hall).hello("match", "Bob")
    assert waiting.state.names == ("Ann", "Bob")


def test_a_waiting_room_joined_by_its_code_leaves_the_queue(hall):
    Client(hall).hello("join", "Bob", room=Client(hall).hello("match").state.room)
    assert Client(hall).hello("match", "Cy").state.names == ("Cy",)


def test_a_rematch_swaps_seats_and_has_a_new_secret(hall):
    ann, bob = hall.pair()
    old = ann.say(m.Resign()).state
    ann.say(m.Rematch("a" * 64))
    assert bob.state.other == "rematch"
    bob.say(m.Rematch("b" * 64))
    assert (ann.state.names, ann.state.nonce_hashes) == (("Bob", "Ann"), ("b" * 64, "a" * 64))
    assert ann.state.secret_hash != old.secret_hash
    assert list(hall.lobby.rooms) == [ann.state.room]


def test_the_limits():
    hall = Hall(rooms=1, connections=3)
    ann, bob = hall.pair()
    assert Client(hall).hello("invite").last.code == "busy"
    silent = Client(hall)
    assert Client(hall).hello("match").last.code == "busy"
    hall.wait(10)
    assert silent.last.code == "idle"
    for _ in range(201):
        ann.say(m.Hold(0, ()))
    assert (ann.last.code, bob.closed) == ("rate", False)


def test_abandoned_rooms_are_freed(hall):
    Client(hall).hello("invite")
    for client in hall.pair():
        client.drop()
    never_reveals = [Client(hall).hello("match", name) for name in "AB"]
    hall.wait(PAIRING_SECONDS)
    assert never_reveals[0].last.code == "closed"
    for seconds in (*[30] * 5, WAITING_SECONDS, KEPT_SECONDS):
        hall.wait(seconds)
    assert (hall.lobby.rooms, hall.lobby.peers) == ({}, set())


def test_a_restored_game_waits_for_its_players(hall):
    ann, _ = hall.pair()
    ann.take_turn()
    game, saved = ann.room.game, msgspec.json.encode(hall.lobby.suspend(), enc_hook=as_json)
    ann.hall = after = Hall()
    after.lobby.restore(msgspec.json.decode(saved, type=list[SavedRoom], dec_hook=from_json), 0)
    after.wait(600)
    assert (ann.rejoined().state.seconds, ann.room.game) == (30, game)


def test_a_finished_room_is_saved_only_for_a_player_who_missed_the_end(hall):
    hall.pair()[0].say(m.Resign())
    ann, bob = hall.pair()
    bob.drop()
    ann.say(m.Resign())
    assert [room.code for room in hall.lobby.suspend()] == [ann.state.room]


def random_hello(rng, hall):
    want, name = rng.choice(["match", "match", "invite", "join"]), rng.choice(["A", "a", "[/]", "\x1b"])
    return Client(hall).hello(want, name, room=rng.choice([None, *hall.lobby.rooms]))


def random_message(rng, client):
    at = (len(client.peer.place[0].moves) if client.peer.place else 0) + rng.choice([0] * 8 + [-1, 1])
    held = tuple(sorted(rng.sample(range(6), rng.choice([0, 0, 0, 1, 2, 5]))))
    moves = [
        m.RollRequest(at, held),
        m.WriteRequest(at, rng.choice(BOXES)),
        m.Hold(at, held),
        m.Reveal(client.nonce),
    ]
    rare = [m.Resign(), m.Leave(), m.Rematch(hash_of(client.nonce)), "{", b"x", m.Rejoin("x", "0" * 32)]
    return rng.choice(moves if rng.random() < 0.96 else rare)


@settings(max_examples=60)
@given(st.integers().map(Random))
def test_no_sequence_of_messages_breaks_a_room_or_leaks_a_secret(rng):
    hall, everyone, rooms = Hall(), [], set()
    for _ in range(300):
        live = [client for client in everyone if not client.closed]
        luck = rng.random()
        if len(live) < 2 or luck < 0.02:
            seated = [client for client in everyone if any('"state"' in text for text in client.heard)]
            if seated and rng.random() < 0.6:
                everyone.append((old := rng.choice(seated)).rejoined())
                everyone[-1].nonce = old.nonce
            else:
                everyone.append(random_hello(rng, hall))
        elif luck < 0.04:
            rng.choice(live).drop()
        elif luck < 0.1:
            hall.wait(rng.choice([1, 5, 31]))
        else:
            client, before = rng.choice(live), hall.snapshot()
            count = len(client.heard)
            client.say(random_message(rng, client))
            if len(client.heard) > count and getattr(client.last, "code", "") == "move":
                assert hall.snapshot() == before
        rooms.update(hall.lobby.rooms.values())
    for room in rooms:
        assert room.game is None or Game.replay(room.game.setup, room.moves) == room.game
    for client in everyone:
        for text in client.heard:
            said = m.decode(m.FROM_SERVER, text)
            for room in rooms:
                own = isinstance(said, m.State) and said.room == room.code
                assert room.save().secret not in text or (own and said.ending and room.is_finished)
                assert all(
                    g.token not in text or (own and said.seat == seat) for seat, g in enumerate(room.guests)
                )


def test_at_the_connection_limit_a_seated_player_still_rejoins():
    hall = Hall(connections=2)
    ann, _ = hall.pair()
    assert Client(hall).hello("match").last.code == "busy"
    assert ann.rejoined().state.started


def test_an_empty_invite_makes_way_before_a_restored_game():
    hall = Hall(rooms=2)
    ann, _ = hall.pair()
    hall.lobby.restore(hall.lobby.suspend(), hall.now)
    Client(hall).hello("invite").drop()
    Client(hall).hello("invite")
    assert ann.rejoined().state.started


def test_a_guest_who_does_not_know_the_card_is_told_to_upgrade(hall):
    ann = Client(hall).hello("invite", rules=Rules("yatzy"))
    refused = Client(hall).hello("join", room=ann.state.room).last
    assert (refused.code, "upgrade" in refused.reason, ann.room.is_full) == ("version", True, False)
    assert Client(hall).hello("join", room=ann.state.room, cards=["yatzy"]).state.rules == "yatzy"


def test_a_house_card_opens_no_room(hall):
    assert Client(hall).hello("invite", rules=Rules("chance = 1")).last.code in ("malformed", "version")
    assert not hall.lobby.rooms
