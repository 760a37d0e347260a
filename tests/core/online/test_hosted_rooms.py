"""A room inside a player's own game."""

import pytest

from pipparlor_core.errors import IllegalMoveError
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.dice import deal
from pipparlor_core.game.moves import Roll
from pipparlor_core.online import messages as m
from pipparlor_core.online.fairness import hash_of
from pipparlor_core.online.server.journal import Journal
from tests.core.online.fakes import Client, Hall
from tests.helpers import new_game

TOKEN, DAY = "7" * 32, 86_400


def hosted():
    hall = Hall(TOKEN)
    host = Client(hall).hello("invite", room=TOKEN)
    guest = Client(hall).hello("join", "Bob", room=host.state.room, salts=True)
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
        client.say(m.Rematch(hash_of(client.nonce), salts=True))
    assert (host.state.seat, host.state.token) == (1, TOKEN) and guest.state.token not in (TOKEN, first_token)
    assert (host.room.salter, guest.state.salted) == (0, True)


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


SALT = "5" * 32


def test_a_guest_who_cannot_salt_is_told_to_upgrade():
    host = Client(Hall(TOKEN)).hello("invite", room=TOKEN)
    refused = Client(host.hall).hello("join", room=host.state.room).last
    assert (refused.code, "upgrade" in refused.reason, host.room.is_full) == ("version", True, False)
    assert hosted()[2].say(m.Resign()).say(m.Rematch("a" * 64)).last.code == "version"


def test_a_roll_waits_for_the_guests_salt_and_nothing_can_change_meanwhile():
    hall, host, guest = hosted()
    assert "No roll waits" in guest.say(m.Salt(0, SALT)).last.reason
    assert "Roll the dice first" in host.say(m.RollRequest(0, (1,))).last.reason
    host.say(m.RollRequest(0, ()))
    guest.say(m.Salt(0, SALT))
    seed = host.room.game.setup.seed
    assert guest.last.move == Roll(deal(f"{seed}:{SALT}", 1, 1, 1, (), ()), salt=SALT)
    host.say(m.RollRequest(1, (0, 2)))
    hall.wait(DAY)
    assert guest.last == m.Fixed(1, (0, 2))
    assert isinstance(host.say(m.RollRequest(1, (0, 2))).last, m.Moved)
    tries = (m.RollRequest(1, ()), m.WriteRequest(1, Box.CHANCE), m.Salt(1, SALT))
    assert {host.say(each).last.code for each in tries} == {guest.say(m.Salt(0, SALT)).last.code} == {"move"}
    assert (guest.say(m.Salt(1, SALT)).last.move.held, guest.last.timed_out) == ((0, 2), False)


def test_fixed_holds_outlast_a_kill_and_a_time_out_is_salted_too(tmp_path):
    hall, host, guest = hosted()
    hall.lobby.listener = journal = Journal(tmp_path / "journal")
    journal.rewrite(hall.lobby.snapshot())
    hall.wait(30)
    hall.lobby.suspend()
    hall.lobby.restore(journal.read(), hall.now)
    guest = guest.rejoined()
    assert isinstance(guest.last, m.State)
    host.rejoined()
    assert (guest.last, guest.state.seconds) == (m.Fixed(0, ()), 0)
    assert guest.say(m.Salt(0, SALT)).last.timed_out and len(guest.room.moves) == 2
    assert journal.read() == hall.lobby.snapshot()
    guest.say(m.RollRequest(2, ())).say(m.Resign())
    assert isinstance(guest.last, m.State) and guest.room.fixed is None
    journal.remove()


def test_no_other_game_takes_a_salt():
    with pytest.raises(IllegalMoveError, match="Only an Online"):
        new_game().play(new_game().roll(salt=SALT).moves[0])


def test_a_guest_who_was_cut_off_before_revealing_keeps_the_seat_under_a_new_token():
    host = Client(hall := Hall(TOKEN)).hello("invite", room=TOKEN)
    join = {"room": host.state.room, "salts": True}
    first = Client(hall).hello("join", "Bob", **join)
    first.drop()
    hall.wait(600)
    assert Client(hall).hello("join", "Eve", **join).last.code == "full"
    (again := Client(hall)).nonce = first.nonce
    assert (again.hello("join", "Bob", **join).state.seat, first.rejoined().last.code) == (1, "token")
    again.say(m.Reveal(again.nonce))
    (late := Client(hall)).nonce = first.nonce
    assert late.hello("join", "Bob", **join).last.code == "full"


@pytest.mark.parametrize("answer", [m.Receipt(), m.Leave()])
def test_a_result_is_kept_until_the_guest_confirms_it_or_leaves(answer):
    hall, host, guest = hosted()
    assert guest.say(m.Receipt()).last.code == "move" and not hall.lobby.awaits_receipt
    host.say(m.Resign()).say(m.Receipt())
    assert hall.lobby.awaits_receipt and guest.state.wants_receipt
    hall.lobby.restore(hall.lobby.suspend(), hall.now)
    hall.wait(DAY)
    assert hall.lobby.awaits_receipt
    guest.rejoined().say(answer)
    assert not (hall.lobby.awaits_receipt or host.rejoined().state.wants_receipt)
