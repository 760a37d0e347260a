"""An Online game in line mode. The server is heard even while a line is being typed."""

import queue
import threading

from pipparlor_core.errors import ParlorError
from pipparlor_core.play.online_match import OnlineMatch
from pipparlor_core.play.online_session import RIVAL_OFFER_SECONDS, OnlineSession
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.plain.commands import Commands
from pipparlor_tui.plain.narration import show_opening, show_results, show_steps
from pipparlor_tui.plain.terminal import say, show_notices, typed_lines


class OnlineGame:
    def __init__(self, parlor: Parlor, session: OnlineSession) -> None:
        self._parlor, self._session = parlor, session
        self._stirred = threading.Event()
        self._lines = typed_lines()
        self._typed: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._reading = False
        parlor.wake = self._stirred.set
        self._stirred.set()

    def play(self) -> None:
        match, show_scores = self._wait_for_start(), self._parlor.settings.show_scores
        commands, connected = Commands(match, show_scores), True
        match.take_steps()  # the opening shows where they led
        show_opening(match, show_scores)
        while True:
            show_steps(match, show_scores)
            show_notices(self._parlor)
            for remark in match.take_remarks():
                say(remark)
            if match.is_over:
                show_results(self._parlor, match)
                return
            if connected != self._session.connected:
                connected = self._session.connected
                say("Connected again." if connected else "The connection dropped. Trying again...")
            if not self._typed.empty():
                self._reading = False
                if not commands.obey(self._typed.get()):
                    return
                continue
            if match.is_my_move and not match.pending and connected and not self._reading:
                self._reading = True
                threading.Thread(target=self._read_line, daemon=True).start()
            self._hear()

    def _wait_for_start(self) -> OnlineMatch:
        session, said = self._session, False
        while not (session.connected and session.match and session.match.started):
            if not self._hear(RIVAL_OFFER_SECONDS) and said and not session.link:
                say("Nobody yet. Keep waiting, or press Ctrl+C and try: pipparlor rival")
            if not said and (session.link or (session.connected and not session.match)):
                said = True
                say(f"Link: {session.link}" if session.link else "Waiting for another player...")
            if session.match and session.match.is_over:
                break
        assert session.match
        return session.match

    def _hear(self, seconds: float = 1) -> bool:
        """Wait for news from the server or the keyboard; False if none came in time."""
        stirred = self._stirred.wait(seconds)
        self._stirred.clear()
        self._session.pump()
        match = self._session.match
        if self._session.failure and not (match and match.is_over):
            raise ParlorError(self._session.failure)
        return stirred

    def _read_line(self) -> None:
        self._typed.put(next(self._lines, None))
        self._stirred.set()
