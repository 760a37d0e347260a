"""Copying and pasting, with scripts that stand in for xclip and tmux."""

import os
import sys

import pytest

from pipparlor_core.game.rules import PARLOR
from tests.core.game.test_challenge_code import CODE
from tests.helpers import finish
from tests.tui.driving import in_loop, opened, shown, until, until_shown

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the scripts stand in for Linux's tools")
WORKING_XCLIP = 'case "$*" in *-o*) cat "$0.text";; *) cat > "$0.text";; esac'
STALE_XCLIP = "echo Error: cannot open display >&2; exit 1"
NEW_TMUX = 'case "$1" in save-buffer) cat "$0.text";; *) cat > "$0.text";; esac'
OLD_TMUX = f'[ "$2" != -w ] || exit 1; {NEW_TMUX}'


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a script on the path under a tool's name, and gives the file that holds its text."""
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("DISPLAY", ":99")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)

    def install(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
        monkeypatch.setenv("TMUX", "on") if name == "tmux" else monkeypatch.delenv("SSH_CONNECTION")
        return tmp_path / f"{name}.text"

    return install


@pytest.mark.parametrize(
    ("tool", "script", "headline"),
    [
        ("xclip", WORKING_XCLIP, "Copied"),
        ("xclip", STALE_XCLIP, "Your message"),
        ("tmux", NEW_TMUX, "Copied to tmux's buffer"),
        ("tmux", OLD_TMUX, "Copied to tmux's buffer"),
    ],
)
@in_loop
async def test_copied_is_said_only_when_it_is_known_and_no_tool_writes_on_the_screen(
    parlor, quick_chances, install, capfd, tool, script, headline
):
    stored = install(tool, script)
    async with opened(parlor, finish(parlor.tables.solo("Zoë", PARLOR, False))) as pilot:
        await pilot.press("c")
        assert headline in map(str.strip, (await shown(pilot)).splitlines())
        assert script == STALE_XCLIP or stored.read_text(encoding="utf-8") == pilot.app.clipboard
    assert capfd.readouterr().err == ""


@in_loop
async def test_over_ssh_the_far_computers_clipboard_is_left_alone(
    parlor, quick_chances, install, monkeypatch
):
    stored = install("xclip", WORKING_XCLIP)
    monkeypatch.setenv("SSH_CONNECTION", "far")
    async with opened(parlor, finish(parlor.tables.solo("Bo", PARLOR, False))) as pilot:
        await pilot.press("c")
        assert "Your message" in await shown(pilot) and not stored.exists()


@pytest.mark.parametrize(
    ("tool", "script", "key"), [("xclip", WORKING_XCLIP, "v"), ("tmux", NEW_TMUX, "ctrl+v")]
)
@in_loop
async def test_a_key_takes_what_is_on_the_clipboard(parlor, install, tool, script, key):
    stored = install(tool, script)
    async with opened(parlor) as pilot:
        await pilot.press(key)
        await until(
            pilot, lambda: any("clipboard is empty" in each.message for each in pilot.app._notifications)
        )
        stored.write_text(f"🎲 Beat this\nCode: {CODE}", encoding="utf-8")
        await pilot.press(key)
        await until_shown(pilot, "Against Ann")
