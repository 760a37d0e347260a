"""A guest's client against a host whose program may have been changed."""

import errno
import os

import pytest

from pipparlor_core.game.boxes import Box
from pipparlor_core.online import messages as m
from pipparlor_core.online.client.connection import Event
from pipparlor_core.play.online import session as online_session
from pipparlor_tui.text.game import dice_checked
from tests.core.online.fakes import Client, FakeConnection, Hall
from tests.core.online.test_hosted_rooms import SALT, TOKEN


@pytest.fixture
def table(parlor, monkeypatch):
    """After the host's first roll. `line.lie` changes what the guest hears."""
    host = Client(Hall(TOKEN)).hello("invite", room=TOKEN)
    line = FakeConnection(host.hall)
    monkeypatch.setattr(online_session, "ServerConnection", lambda *_, **__: line)
    session = parlor.online.join("Bob", f"localhost/{host.state.room}")
    for message in (None, None, m.Reveal(host.nonce), m.RollRequest(0, ()), None):
        if message:
            host.say(message)
        session.pump()
    assert (session.failure, len(session.match.game.moves)) == (None, 1)
    return session, line, host


def test_the_salts_are_fresh_and_the_dice_check_out_at_the_end(parlor, table):
    session, _, host = table
    host.say(m.WriteRequest(1, Box.CHANCE))
    session.pump()
    session.match.roll(())
    session.pump()
    host.say(m.Resign())
    session.pump()
    record, game = parlor.store.finished.load(session.match.record.id)
    assert len({move.salt for move in game.moves[::2]} - {""}) == 2
    assert (record.winner(game), dice_checked(game).endswith("foresee them.")) == (1, True)


def peek(session, line, host):
    """The host learns the salt for holding the first die, and keeps the roll to itself."""
    host.say(m.RollRequest(1, (0,)))
    say, line.client.say = line.client.say, lambda message: None
    session.pump()
    line.client.say, host.room.fixed = say, None
    return line.sent[-1].salt


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("cheat", ["other holds", "a box", "own salt", "unasked holds"])
def test_a_host_who_has_seen_a_roll_is_bound_to_it(parlor, launch, table, cheat, restarts):
    session, line, host = table
    salt, room = peek(session, line, host), host.room
    if restarts:
        parlor.close()
        line.client, line.events = Client(host.hall), [Event("connected")]
        (again := launch()).unfinished.resume()
        (session := again.online.session).pump()
    if cheat in ("other holds", "a box"):
        host.say(m.WriteRequest(1, Box.CHANCE) if cheat == "a box" else m.RollRequest(1, (1,)))
    else:
        room.game = (
            room.game.roll((0,), salt=SALT) if cheat == "own salt" else room.game.roll((1,), salt=salt)
        )
        host.rejoined()
    session.pump()
    assert "DO NOT CHECK OUT" in session.failure


def test_asking_again_gets_the_same_salt(table):
    session, _, host = table
    salt = peek(*table)
    host.say(m.RollRequest(1, (0,)))
    session.pump()
    session.pump()
    assert (session.failure, session.match.game.moves[1].salt) == (None, salt)


@pytest.mark.parametrize(("changes", "why"), [({"at": 2}, "out of order"), ({"held": [7]}, "Held dice")])
def test_no_salt_is_given_for_a_later_or_an_impossible_roll(table, changes, why):
    session, line, host = table
    line.lie, sent = lambda message: message.update(changes), len(line.sent)
    host.say(m.RollRequest(1, ()))
    session.pump()
    assert why in session.failure and len(line.sent) == sent


def test_no_salt_leaves_before_it_is_saved(table, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    session, line, host = table
    monkeypatch.setattr(os, "fsync", refuse)
    host.say(m.RollRequest(1, ()))
    session.pump()
    assert "can't be saved" in session.failure and line.sent[-1].at == 0


def test_a_rematch_without_salts_is_refused(table):
    session, line, host = table
    host.say(m.Resign()).say(m.Rematch("a" * 64, salts=True))
    session.pump()
    line.lie = lambda message: message.update(hosted=False, salted=False)
    session.offer_rematch()
    session.pump()
    assert "could know the rolls" in session.failure
