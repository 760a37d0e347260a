"""The table, with a clock and a question before leaving."""

from collections.abc import Callable
from math import ceil

from pipparlor_core.play.online_match import OnlineMatch
from pipparlor_core.play.online_session import OnlineSession
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.screens.common.confirm import Answer, Question
from pipparlor_tui.screens.game.screen import GameScreen
from pipparlor_tui.text.online import reconnecting
from pipparlor_tui.widgets.notepad import Note


class OnlineGameScreen(GameScreen):
    match: OnlineMatch

    def __init__(self, parlor: Parlor, session: OnlineSession) -> None:
        assert session.match
        super().__init__(parlor, session.match)
        self._session = session

    def on_mount(self) -> None:
        self.set_interval(0.5, self.take_news)

    def take_news(self) -> None:
        super().take_news()
        if self.match.take_bell() and self.parlor.settings.bell:
            self.app.bell()
        if remarks := self.match.take_remarks():
            self.refusal = remarks[-1]
            self.show_turn()
        if self._session.failure and not self.match.is_over:
            self.go("waiting")

    def whose_turn(self) -> str:
        seconds = self.match.seconds_left
        whose = "Your turn" if self.match.is_my_move else super().whose_turn()
        return whose if seconds is None else f"{whose}, {ceil(seconds)}s"

    def notes(self) -> list[Note]:
        if not self._session.connected:
            return [
                Note(
                    reconnecting(self._session) if self._session.trouble else "Connecting to the server...",
                    bold("alert"),
                    "!",
                )
            ]
        away = (
            f"{self.match.other_name} is away, with the clock running." if self.match.other == "away" else ""
        )
        return [Note(away, "alert", "!"), *super().notes()]

    def leave(self) -> None:
        self._ask_before(super().leave)

    def action_quit(self) -> None:
        self._ask_before(self.app.exit)

    def _ask_before(self, leave: Callable[[], object]) -> None:
        effect = "pauses the game, which you host" if self._session.host else "keeps your clock running"
        answers = Answer("l", "Leave", leave), Answer("x", "Resign", lambda: self.obey(self.match.resign))
        self.ask(
            Question("Leave this game?", f"Leaving {effect}.\nIf you resign, you lose.", "Stay", answers)
        )
