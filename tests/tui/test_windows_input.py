"""The input thread for Windows, on a mock console, and on Windows or Wine also on a real one."""

import ctypes
import importlib
import subprocess
import sys
import threading
from collections import deque
from unittest.mock import MagicMock

import pytest
from textual import events

from tests.core.game.test_challenge_code import CODE

MESSAGE = f"Beat this 🎲\rCode: {CODE}"


def utf16_units(text):
    return [chr(unit) for unit in memoryview(text.encode("utf-16-le")).cast("H")]


@pytest.fixture
def heard(monkeypatch):
    """Gives the keys and pastes that come of some batches of input. None stands for a pause."""
    if sys.platform != "win32":
        monkeypatch.setitem(sys.modules, "msvcrt", MagicMock())
        monkeypatch.setattr(ctypes, "WinDLL", MagicMock(), raising=False)
    module = importlib.import_module("pipparlor_tui.cli.windows_input")

    def heard(*batches):
        waiting, stop, messages, clock = deque([*batches, None, None]), threading.Event(), [], [0]

        def wait(handles, milliseconds):
            if waiting and waiting[0] is not None:
                return handles[0]
            if milliseconds > module._BURST_MILLISECONDS:
                clock[0] += 1
                waiting.popleft() if waiting else stop.set()
            return None

        def read(console, records, most, count):
            count._obj.value = len(batch := waiting.popleft())
            for record, unit in zip(records._obj, batch, strict=False):
                record.EventType, key = 1, record.Event.KeyEvent
                key.bKeyDown, key.uChar.UnicodeChar = True, unit
            return True

        monkeypatch.setattr(module, "monotonic", lambda: clock[0])
        monkeypatch.setattr(module.win32, "wait_for_handles", wait)
        monkeypatch.setattr(module.win32, "KERNEL32", MagicMock(ReadConsoleInputW=read))
        module.InputThread(None, None, stop, messages.append).run()
        return [each.text if isinstance(each, events.Paste) else each.character for each in messages]

    return heard


def test_an_emoji_that_is_split_between_batches_is_one_key_and_later_keys_arrive(heard):
    first_half, second_half = utf16_units("🎲")
    assert heard([first_half], None, [second_half], None, [second_half, "q"]) == ["🎲", "q"]


@pytest.mark.parametrize("size", [1, 11, 1000])
def test_a_paste_that_comes_as_keys_is_one_paste(heard, size):
    units = [each for unit in utf16_units(MESSAGE) for each in ("\0", unit)[not unit.isupper() :]]
    batches = [units[start : start + size] for start in range(0, len(units), size)]
    assert heard(*batches, None, ["1"]) == [MESSAGE, "1"]


ON_A_REAL_CONSOLE = """
import ctypes, queue, sys, threading, time
from ctypes import wintypes
from textual.drivers import win32
from pipparlor_tui.cli.windows_input import InputThread

kernel = win32.KERNEL32
kernel.CreateFileW.restype = wintypes.HANDLE
console = wintypes.HANDLE(kernel.CreateFileW("CONIN$", 0xC0000000, 3, None, 3, 0, None))
kernel.SetStdHandle(win32.STD_INPUT_HANDLE, console)
stop, messages = threading.Event(), queue.Queue()
InputThread(None, None, stop, messages.put).start()

def send(units):
    records = (win32.INPUT_RECORD * len(units))()
    for record, unit in zip(records, units):
        record.EventType, key = 1, record.Event.KeyEvent
        key.bKeyDown, key.wRepeatCount, key.uChar.UnicodeChar = True, 1, unit
    assert kernel.WriteConsoleInputW(console, records, len(units), ctypes.byref(wintypes.DWORD()))
    while win32.wait_for_handles([console], 0) is not None:
        time.sleep(0.02)

try:
    for batches in (["\\ud83c", "\\udfb2"], ["Beat this, please"], ["q"]):
        list(map(send, batches))
        message = messages.get(timeout=30)
        print(ascii(getattr(message, "text", None) or message.character))
finally:
    stop.set()
"""


@pytest.mark.skipif(sys.platform != "win32", reason="needs a Windows console")
def test_on_a_real_console():
    done = subprocess.run(
        [sys.executable, "-c", ON_A_REAL_CONSOLE],
        creationflags=subprocess.CREATE_NO_WINDOW,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (done.stderr, done.stdout.splitlines()) == ("", list(map(ascii, ["🎲", "Beat this, please", "q"])))
