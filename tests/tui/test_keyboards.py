"""Other keyboards, as the bytes that a terminal sends, and terminals that misbehave."""

import signal
import sys

import pytest

from pipparlor_core.game.rules import PARLOR
from pipparlor_tui.screens.common import stray_key
from tests.helpers import play_turns
from tests.tui.driving import in_loop, opened, screen_name

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@pytest.mark.parametrize(
    "keys", ['r&"(h', "к135р", "К135Р", "ｒ１３５ｈ", "ρ135η", "ق135ا", "r+šřh", "r١٣٥H"]
)
@in_loop
async def test_keys_work_by_their_position(parlor, keys):
    match = parlor.tables.solo("You", PARLOR, False, "demo")
    async with opened(parlor, match) as pilot:
        await pilot.press(*keys)
    assert (match.held, match.record.hints) == ((0, 2, 4), 1)


@in_loop
async def test_a_text_field_takes_what_is_typed(parlor):
    async with opened(parlor) as pilot:
        await pilot.press(*"ыЙé&１", "enter")
        assert pilot.app.screen.match.game.name == "Йé&１"


@in_loop
async def test_an_enter_too_many_leaves_the_results_up(parlor, monkeypatch):
    monkeypatch.setattr(stray_key, "STRAY_SECONDS", 600)
    async with opened(parlor, play_turns(parlor.tables.daily("You"), 12)) as pilot:
        await pilot.press("space", *["enter"] * 5)
        assert screen_name(pilot) == "ResultsScreen"
        await pilot.press("right", "enter")
        assert screen_name(pilot) == "ReviewScreen"


@posix
def test_the_kitty_protocol(launch, on_terminal):
    launch().profile.change_settings(pace="slow")
    game = on_terminal()
    game.read_until("How to play")
    name = "さくらもちや"
    game.type(f"r\x1b[A\x1b[A\x1b[0;1;{':'.join(str(ord(char)) for char in name)}u\r \r\r")
    game.read_until("Nova's turn")
    game.type("\x1b[57443;3u\x1b[57441;2u\x1b[57358u\x1b[1089;5u")
    game.read_until("\x1b[?1049l")
    game.process.wait(20)
    match = launch().unfinished.resume()
    assert (match.game.setup.names[0], match.game.computer_to_move) == (name, True)


@posix
def test_when_the_terminal_goes_with_no_signal_the_game_saves_and_exits(launch, on_terminal):
    before = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    game = on_terminal("solo")
    signal.signal(signal.SIGHUP, before)
    game.read_until("Press Space")
    game.type(" 4")
    game.read_until("HOLD")
    game.close_window()
    game.process.wait(20)
    assert launch().unfinished.resume().held == (3,)


@posix
def test_the_game_is_drawn_with_its_errors_sent_to_a_file(on_terminal, tmp_path):
    game = on_terminal(errors=tmp_path / "log")
    game.read_until("How to play")
    game.type("й")
    game.read_until("\x1b[?1049l")
    assert (game.process.wait(20), (tmp_path / "log").read_text()) == (0, "")
