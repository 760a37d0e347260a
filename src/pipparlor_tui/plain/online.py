"""Plays an Online game in line mode. The server's messages are handled even while a line is being typed."""

import sys
import threading
from time import monotonic

from pipparlor_core.errors import ParlorError
from pipparlor_core.jobs import Job, Jobs
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.online.match import OnlineMatch
from pipparlor_core.play.online.session import RIVAL_OFFER_SECONDS, OnlineSession
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.plain.commands import Commands
from pipparlor_tui.plain.move_commands import is_quit
from pipparlor_tui.plain.narration import show_opening, show_results, show_steps
from pipparlor_tui.plain.terminal import ring_bell, say, say_error, show_notices, typed_lines
from pipparlor_tui.text.language import sentences, tr, tr_prefixed
from pipparlor_tui.text.online import clock_words, hosting_words, paused_words, reconnecting

_POLL_SECONDS = 0.2
"""The longest single wait for the server or the keyboard. Windows notices Ctrl+C only between waits."""
_WAY_OUT = Phrase("Type quit to leave. pipparlor resume --list shows your other games.")


class OnlineGame:
    def __init__(self, parlor: Parlor, session: OnlineSession) -> None:
        self._parlor, self._session = parlor, session
        self._stirred = threading.Event()
        self._lines = typed_lines()
        self._reader = Jobs(self._stirred.set)
        """Reads the keyboard. It is never stopped, since such a read can't be interrupted."""
        self._next_line: Job[str | None] | None = None
        self._told_trouble = self._told_clock = self._told_pause = False
        parlor.wake = self._stirred.set
        self._stirred.set()

    def play(self) -> None:
        if (match := self._wait_for_start()) is None:
            return
        settings = self._parlor.settings
        commands = Commands(match, settings)
        match.take_steps()  # These steps needn't be told, since the opening shows the position.
        show_opening(match, settings)
        while True:
            show_steps(match, settings)
            show_notices(self._parlor)
            for remark in match.take_remarks():
                say(remark)
            if match.is_over:
                show_results(self._parlor, match)
                return
            if self._told_pause != match.is_paused:
                self._told_pause = match.is_paused
                say(
                    sentences(paused_words(match), _WAY_OUT)
                    if match.is_paused
                    else tr("{name} is here.", name=match.other_name)
                )
            if match.take_bell() and self._parlor.settings.bell:
                ring_bell()
            if (self._session.trouble and self._wants_to_quit()) or self._leaves_while_waiting(match):
                return
            if (
                match.is_my_move
                and not match.pending
                and self._session.connected
                and not self._line().is_running
            ):
                line, self._next_line = self._line().result, None
                if not commands.obey(line):
                    return
            else:
                self._hear()

    def _wait_for_start(self) -> OnlineMatch | None:
        """Wait until the game begins and return its match, or return None if the player quits first."""
        session, said, offer_at = self._session, False, monotonic() + RIVAL_OFFER_SECONDS
        while not (
            session.match and (session.match.is_over or (session.connected and session.match.started))
        ):
            if (session.trouble or (said and sys.stdin and sys.stdin.isatty())) and self._wants_to_quit():
                return None
            self._hear()
            if not said and (session.link or (session.connected and not session.match)):
                said = True
                say(
                    tr_prefixed("Link: {link}", link=session.link)
                    if session.link
                    else tr("Waiting for another player...")
                )
            if not self._told_clock and session.connected:
                self._told_clock = True
                for words in filter(
                    None, [clock_words(session), "" if session.link else hosting_words(session)]
                ):
                    say(words)
            if said and not session.link and monotonic() >= offer_at:
                offer_at += RIVAL_OFFER_SECONDS
                say(tr("Nobody yet. Keep waiting, or press Ctrl+C and try: pipparlor rival"))
        return session.match

    def _hear(self) -> None:
        """Wait briefly for the server or the keyboard, and then handle any messages from the server."""
        self._stirred.wait(_POLL_SECONDS)
        self._stirred.clear()
        session = self._session
        session.pump()
        if session.failure and not (session.match and session.match.is_over):
            raise ParlorError(session.failure)
        if self._told_trouble != bool(session.trouble and session.match):
            self._told_trouble = not self._told_trouble
            say(sentences(reconnecting(session), _WAY_OUT) if self._told_trouble else tr("Connected again."))

    def _leaves_while_waiting(self, match: OnlineMatch) -> bool:
        """Check whether the player wants to leave while waiting for an absent opponent, without prompting.

        They do if they typed `quit`, or if piped input ended before their own card was full.
        """
        is_waiting = match.is_slow and not (match.is_my_move or match.pending or match.game.is_over)
        if not ((is_waiting or match.is_paused) and self._wants_to_quit()):
            return False
        return self._line().result is not None or not match.record.own_card(match.game).is_full

    def _wants_to_quit(self) -> bool:
        """Return whether the player has typed `quit` while waiting.

        A move from a pipe is kept for later, but a typed move is refused, so that a `quit` after it is still
        seen.
        """
        if self._line().is_running:
            return False
        if (line := self._line().result) is None or is_quit(line):
            return bool(self._session.match) or line is not None
        if sys.stdin and sys.stdin.isatty():
            self._next_line = None
            say_error(tr("No move can be made now. Type quit to leave."))
        return False

    def _line(self) -> Job[str | None]:
        if self._next_line is None:
            self._next_line = self._reader.start(lambda: next(self._lines, None))
        return self._next_line
