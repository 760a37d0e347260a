"""Pastes as terminals really send them."""

import sys

import pytest

from pipparlor_tui.cli.pastes import Pasted, Pastes
from tests.core.game.test_challenge_code import CODE

MARKED = "j\x1b[200~Hi\r\x1b[A\x1b[201~k"


def heard(*reads):
    """A number is a silence of so many seconds."""
    pastes, now, pieces = Pastes(), 0, []
    for read in reads:
        now += 0 if isinstance(read, str) else read
        pieces += pastes.feed(read if isinstance(read, str) else "", now)
    return pieces


@pytest.mark.parametrize("at", range(3, len(MARKED)))
def test_a_gap_anywhere_in_a_marked_paste_makes_no_difference(at):
    assert heard(MARKED[:at], 0.06, MARKED[at:]) == ["j", Pasted("Hi\r\x1b[A", True), "k"]


@pytest.mark.parametrize("reads", [(1, "\x03"), ("\x03",)])
@pytest.mark.parametrize("text", ["Hi", ""])
def test_a_paste_whose_end_is_lost_leaves_nobody_deaf(reads, text):
    assert heard(f"\x1b[200~{text}", "\x1b[20", *reads) == [Pasted("Hi", True)] * len(text[:1]) + ["\x03"]


@pytest.mark.parametrize("text", ["Beat this, please\r", "ws://den:7477/abc", CODE.lower()])
def test_an_unmarked_message_is_a_paste_to_its_end(text):
    assert heard(text, 0.05, "p 1", 0.1, "q") == [Pasted(f"{text}p 1", False), "q"]
    assert heard(text, "\x1b") == [Pasted(text, False), "\x1b"]


@pytest.mark.parametrize(
    "keys", ["\x1b", " 123 \r\r", "jj kk jj kk", "Ann\rBob\rCharlotte\r", "\x1b[Aab cdef"]
)
def test_keys_that_come_at_once_stay_keys_and_never_wait(keys):
    assert heard(keys) == [keys]


def test_what_only_began_like_a_marker_is_keys():
    assert heard("\x1b[20", "~") == ["\x1b[20~"] and heard("\x1b[", 0.1) == ["\x1b["]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_on_a_terminal_that_marks_no_paste(on_terminal):
    game = on_terminal()
    game.read_until("Daily")
    game.type("please play this\r")
    game.read_until("no challenge code")
    game.type("g")
    game.read_until("Your name")
    game.type("Mary Jane\r")
    game.read_until("Daily")
    game.type(f"I scored 200.\rCode: {CODE[:30]}=\r{CODE[30:]}\r")
    game.read_until("Against Ann")
