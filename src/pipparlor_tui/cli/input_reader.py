"""Turns the text that a terminal or a Windows console sends into Textual's keys, clicks and pastes."""

import codecs
import re
from collections.abc import Iterator

from textual import constants, events
from textual._xterm_parser import XTermParser
from textual.message import Message

from pipparlor_tui.cli.pastes import Pasted, Pastes
from pipparlor_tui.input_gate import EnterAfterPaste

_IDLE_SECONDS = 0.1


class InputReader:
    def __init__(self) -> None:
        self.patience = _IDLE_SECONDS
        """The seconds to wait for more input before calling `feed` with empty text."""
        self._parser, self._pastes = XTermParser(), Pastes()
        self._utf16 = codecs.getincrementaldecoder("utf-16-le")("ignore")

    def feed(self, text: str, now: float) -> Iterator[Message]:
        for piece in self._pastes.feed(text, now):
            yield from self._parser.feed(piece) if isinstance(piece, str) else _messages_of(piece)
        if not text:
            yield from self._parser.tick()
        # A lone Esc is known only by the silence after it, which must be noticed before the next key.
        self.patience = 1.2 * constants.ESCAPE_DELAY if text else _IDLE_SECONDS

    def feed_utf16(self, units: str, now: float) -> Iterator[Message]:
        """Take input from Windows, which sends an emoji as two units and may split them between batches."""
        return self.feed(self._utf16.decode(units.encode("utf-16-le", "surrogatepass")), now)


def _messages_of(pasted: Pasted) -> Iterator[Message]:
    yield events.Paste(pasted.text)
    if not pasted.is_marked and re.fullmatch(r"[^\r\n]*\r", pasted.text):
        yield EnterAfterPaste("enter", "\r")
