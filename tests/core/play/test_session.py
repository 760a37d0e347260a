"""The client against a real lobby that may lie, with no sockets."""

import pytest

from pipparlor_core.game.rules import Rules
from pipparlor_core.online import messages
from pipparlor_core.play import online_session
from tests.core.online.fakes import Client, FakeConnection, Hall


@pytest.fixture
def table(parlor, monkeypatch):
    """A session in the first seat, its line, and the other player."""
    hall = Hall()
    line = FakeConnection(hall)
    monkeypatch.setattr(online_session, "ServerConnection", lambda *_, **__: line)
    session = parlor.find_match("Ann", Rules.PARLOR, "localhost")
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
    assert (session.failure, session.match.game) == (None, other.room.game)
    stored = parlor.store.finished.load(session.match.record.id).record
    assert (stored.ticket, stored.settlement.paid > 0) == (None, True)


def test_a_forfeit_is_a_win_that_pays_nothing_and_joins_no_average(parlor, table):
    session, _, other = table
    play_round(session, other)
    other.say(messages.Resign())
    session.pump()
    totals = parlor.totals()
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
    assert (parlor.totals().games, parlor.unfinished()) == (0, [])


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
    assert parlor.totals().games == 0
