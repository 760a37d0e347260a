import os
import signal
import subprocess
import sys
import threading
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.setup import Computer
from pipparlor_tui.app import ParlorApp
from tests.helpers import COMMAND, WHOLE_CARD, finish, run
from tests.tui.driving import in_loop, opened, screen_name, shown, until, until_shown

TOUR = "s escape r escape f escape o escape g escape l escape question_mark escape"
TOUR += " t right right left left left enter 1"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@pytest.fixture
def match(parlor):
    return parlor.tables.rival("小明 Zoë", Computer(Rival.VEGA, Level.EASY), PARLOR, True, "demo")


def style_of(pilot, text):
    strips = pilot.app.screen._compositor.render_strips()
    return next(segment.style for strip in strips for segment in strip if text in segment.text)


@in_loop
async def test_a_small_window_gets_a_notice_and_the_game_comes_back(parlor, match, quick_chances):
    async with opened(parlor, match) as pilot:
        await pilot.press("space", "2", "down")
        before = await shown(pilot)
        for size in ((79, 24), (80, 23), (20, 5)):
            await pilot.resize_terminal(*size)
            await pilot.press("enter", "space", "escape")
            assert (
                await shown(pilot)
            ).split() == f"Window too small Needs 80x24 Has {size[0]}x{size[1]} --plain works here".split()
        await pilot.resize_terminal(80, 24)
        await until_shown(pilot, "PIP PARLOR")
        assert await shown(pilot) == before


@pytest.mark.parametrize("size", [(80, 24), (81, 41), (100, 30), (114, 26), (160, 48), (200, 24), (467, 145)])
@in_loop
async def test_four_players_fit_at_any_size(parlor, size):
    async with opened(parlor, parlor.tables.friends(["Abcdefghijkl", "B", "C", "D"], PARLOR)) as pilot:
        await pilot.press("space")
        await pilot.resize_terminal(*size)
        await until_shown(pilot, "Hold dice with")
        text = await shown(pilot)
        assert all(words in text for words in ("Abcdefghijkl's turn", "Three of a kind", "Total", "[5]"))
        assert pilot.app.screen.region.contains_region(pilot.app.screen.query_one("#stage").region)


@in_loop
async def test_ascii_draws_nothing_else(parlor, match):
    finish(parlor.tables.daily("Zoë"))
    async with opened(parlor, match, ascii_only=True) as pilot:
        pilot.app.screen.tell("Zoë")
        for key in ("space", "1", "h", "down", "escape", "escape", "d", "escape", *TOUR.split()):
            await pilot.press(key)
            assert (await shown(pilot)).isascii()
        assert screen_name(pilot) == "ReplayScreen"


@pytest.mark.parametrize("terminal", [{"NO_COLOR": "1"}, {"COLORTERM": "", "TERM": "xterm"}, {}])
@in_loop
async def test_holds_glow_pick_and_turn_stay_unmistakable(parlor, match, monkeypatch, terminal):
    for name, value in terminal.items():
        monkeypatch.setenv(name, value)
    parlor.profile.change_settings(theme="light")
    async with opened(parlor, match) as pilot:
        await pilot.press("space", "1", "up")
        assert "HOLD" in await shown(pilot)
        assert "▶ 小明 Zoë's turn" in await shown(pilot)
        styles = [style_of(pilot, text) for text in (" Large straight  ", "▶ Small straight", "Full house")]
        assert len({(style.bgcolor, style.reverse, style.underline) for style in styles}) == 3
        most = {"NO_COLOR": 0, "COLORTERM": 1}.get(next(iter(terminal), ""), 3)
        strips = pilot.app.screen._compositor.render_strips()
        colours = [c for strip in strips for s in strip for c in (s.style.color, s.style.bgcolor) if c]
        assert max(colour.type for colour in colours) == most


@in_loop
async def test_the_settings_screen_keeps_changes_and_can_stop_animation(parlor, launch):
    app = ParlorApp(parlor)
    async with app.run_test() as pilot:
        await pilot.press(
            "g", *"Ann", *["down"] * 8, "right", "down", "down", "right", "down", "down", *"a@b", "escape"
        )
        assert "no server address" in await shown(pilot)
        await pilot.press("escape")
        assert (screen_name(pilot), app.animation_level, app.current_theme.table) == (
            "MenuScreen",
            "none",
            "light",
        )
    settings = launch().settings
    assert (settings.name, settings.animation, settings.theme, settings.server) == ("Ann", False, "light", "")


@in_loop
async def test_no_timer_runs_at_an_idle_table(parlor, match):
    async with opened(parlor, match) as pilot:
        pilot.app.animation_level = "full"
        await pilot.press("space")
        nodes = [pilot.app, *pilot.app.screen.walk_children(with_self=True)]

        def running():
            return [t for node in nodes for t in node._timers if t._task and t._active.is_set()]

        assert match.game.dice
        await until(pilot, lambda: not running(), seconds=20)


def imported(*arguments):
    result = subprocess.run([sys.executable, "-X", "importtime", *arguments], capture_output=True, text=True)
    assert result.returncode == 0
    return {line.split("|")[-1].strip().split(".")[0] for line in result.stderr.splitlines()}


@pytest.mark.parametrize("flag", ["--help", "--version"])
def test_help_and_version_import_nothing_heavy(flag):
    assert not {"textual", "numpy"} & imported(*COMMAND[1:], flag)


def test_the_menu_imports_neither_numpy_nor_websockets(unsolved):
    script = """
import os
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.app import ParlorApp
import pipparlor_tui.cli.main, pipparlor_tui.cli.play
async def look(pilot):
    while not any(os.scandir(parlor.folders.cache.parent)):  # until the solver has been set going
        await pilot.pause(0.02)
    pilot.app.exit()
ParlorApp(parlor := Parlor()).run(headless=True, auto_pilot=look)
parlor.close()
"""
    assert {"textual", "numpy", "websockets"} & imported("-c", script) == {"textual"}


@posix
@pytest.mark.parametrize("way", ["ctrl+c", "SIGTERM", "closed window"])
def test_stopping_saves_restores_the_terminal_and_leaves_no_process(unsolved, launch, on_terminal, way):
    game = on_terminal("solo")
    game.read_until("Press Space")
    game.type(" 4")
    game.read_until("HOLD")
    if way == "closed window":
        game.close_window()
    else:
        game.type("\x03") if way == "ctrl+c" else game.process.send_signal(signal.SIGTERM)
        game.read_until("\x1b[?1049l")
    game.process.wait(20)
    if way != "closed window":
        assert (game.process.returncode, game.is_cooked()) == (0, True)
    with pytest.raises(ProcessLookupError):
        os.killpg(game.process.pid, 0)
    assert launch().unfinished.resume().held == (3,)
    assert not list(unsolved.glob("*.tmp"))


@posix
def test_keys_typed_ahead_land_on_the_screens_that_they_lead_to(launch, on_terminal):
    game = on_terminal()
    game.read_until("How to play")
    game.type("sAnn\r 24?\t?q")
    game.read_until("\x1b[?1049l")
    game.process.wait(20)
    match = launch().unfinished.resume()
    assert (match.game.name, match.held) == ("Ann", (1, 3))


def test_line_mode_and_tables_in_ascii(monkeypatch):
    assert "Final score: Zoe ??" in run("daily", "--ascii", "--name", "Zoë 明", typed=WHOLE_CARD).stdout
    monkeypatch.setenv("LC_ALL", "C")
    assert run("stats").stdout.isascii()
    assert run("review").stdout.replace("Zoë 明", "").isascii()


@posix
def test_bytes_that_are_not_utf8_end_nothing_and_an_old_mouse_report_clicks(on_terminal, launch, monkeypatch):
    monkeypatch.setenv("COLUMNS", "70")
    monkeypatch.setenv("LINES", "20")
    game = on_terminal("solo")
    game.read_until("Press Space")
    game.type(b"\xe9\x1b[M \xc3\xa9\x1b[M#\xc3\xa9 ")
    game.read_until("Hold dice with")
    game.type(b"\xff\x1b[M %&\x1b[M#%&")
    game.read_until("HOLD")
    game.type("q")
    game.read_until("\x1b[?1049l")
    assert (game.process.wait(20), launch().unfinished.resume().held) == (0, (0,))


@posix
def test_esc_is_heard_before_a_key_that_soon_follows_it(monkeypatch):
    from pipparlor_tui.cli import terminal_driver

    def select(*call):
        """Each key comes 60 ms after the last, on a clock that moves only here."""
        nonlocal now
        arrival = 0.06 * (3 - len(keys))
        now = min(now + call[-1], arrival)
        return [now == arrival]

    now, keys, heard = 0, [b"\x1b", b"s", b""], []
    monkeypatch.setattr(terminal_driver.select, "select", select)
    monkeypatch.setattr("textual._parser.get_time", lambda: now)
    monkeypatch.setattr("textual.constants.ESCAPE_DELAY", 0.025)
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(encoding="utf-8"))
    driver = Mock(exit_event=threading.Event(), _read=lambda: keys.pop(0), process_message=heard.append)
    terminal_driver.TerminalDriver.run_input_thread(driver)
    assert [event.key for event in heard] == ["escape", "s"]


@pytest.mark.skipif(sys.platform != "linux", reason="only there is it known what Python was given")
@pytest.mark.parametrize(
    ("given", "is_utf8"), [({"LC_CTYPE": "C.UTF-8"}, True), ({}, False), ({"LANG": "C"}, False)]
)
def test_a_utf8_locale_is_told_from_one_that_python_made_up(given, is_utf8):
    script = "from pipparlor_tui.text.ascii import locale_is_utf8; print(locale_is_utf8())"
    done = subprocess.run(
        [sys.executable, "-BXutf8", "-c", script], env=given, capture_output=True, text=True
    )
    assert done.stdout.strip() == str(is_utf8)


def test_line_mode_on_a_terminal_speaks_the_systems_language(on_terminal, monkeypatch):
    monkeypatch.setenv("LC_ALL", "sv_SE.UTF-8")
    game = on_terminal("solo", "--plain", "--seed", "demo")
    game.type("roll\n")
    assert "Dice:" not in game.read_until("Tärningar: 3 2 5 1 4")
