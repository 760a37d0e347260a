"""Replaces Textual's input thread on Windows, to fix two faults.

Textual's crashes on an emoji that arrives in two halves, and treats pasted text as key presses.
"""

from ctypes import byref, wintypes
from time import monotonic

from textual.drivers import win32

from pipparlor_tui.cli.input_reader import InputReader

_KEY_EVENT, _SIZE_EVENT = 1, 4
_MOST_RECORDS = 1024
_BURST_MILLISECONDS = 5
"""A console hands over a paste in small batches. They are gathered until it pauses for this long."""


def use_own_input_thread() -> None:
    vars(win32)["EventMonitor"] = InputThread


class InputThread(win32.EventMonitor):
    def run(self) -> None:
        console, reader = win32.GetStdHandle(win32.STD_INPUT_HANDLE), InputReader()
        while not self.exit_event.is_set():
            units, wait = "", round(1000 * reader.patience)
            while len(units) < _MOST_RECORDS and win32.wait_for_handles([console], wait) is not None:
                if (typed := self._read(console)) is None:
                    self.loop.call_soon_threadsafe(self.app.exit)
                    return
                units, wait = units + typed, _BURST_MILLISECONDS
            for message in reader.feed_utf16(units, monotonic()):
                self.process_event(message)  # type: ignore[arg-type]

    def _read(self, console: wintypes.HANDLE) -> str | None:
        """Return the characters of the console's pending input events, or None once the console
        has closed.
        """
        records, count, units = (win32.INPUT_RECORD * _MOST_RECORDS)(), wintypes.DWORD(0), []
        if not win32.KERNEL32.ReadConsoleInputW(console, byref(records), _MOST_RECORDS, byref(count)):
            return None
        for record in records[: count.value]:
            if record.EventType == _SIZE_EVENT:
                size = record.Event.WindowBufferSizeEvent.dwSize
                self.on_size_change(size.X, size.Y)
            elif record.EventType == _KEY_EVENT and (key := record.Event.KeyEvent).bKeyDown:
                units.append(_character_of(key))
        return "".join(units)


def _character_of(key: win32.KEY_EVENT_RECORD) -> str:
    """Return the character of a key event.

    Shift alone gives none, or a null would come before each capital of a paste.
    """
    is_only_modifier = key.dwControlKeyState and key.wVirtualKeyCode == 0
    return "" if is_only_modifier else str(key.uChar.UnicodeChar).strip("\0")
