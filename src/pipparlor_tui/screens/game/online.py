"""Adds what an Online game needs to the game screen.

That is a clock, a bell, news of the connection, and a question before leaving.
"""

from collections.abc import Callable

from pipparlor_core.play.online.session import OnlineSession
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.screens.common.confirm import Answer, Question
from pipparlor_tui.screens.table.screen import TableScreen
from pipparlor_tui.text.game import whose_turn_words
from pipparlor_tui.text.language import tr, worded
from pipparlor_tui.text.online import clock_words, hosting_words, paused_words, reconnecting, time_left_words
from pipparlor_tui.widgets.notepad import Note


class OnlineTable:
    def __init__(self, screen: TableScreen, session: OnlineSession) -> None:
        assert session.match
        self._screen, self._session, self._match = screen, session, session.match

    def take_news(self) -> None:
        screen = self._screen
        if self._match.take_bell() and screen.parlor.settings.bell:
            screen.app.bell()
        if remarks := self._match.take_remarks():
            screen.action_refuse(worded(remarks[-1]))
        if self._session.failure and not self._match.is_over:
            screen.go("waiting")

    def whose_turn(self) -> str:
        match = self._match
        whose = whose_turn_words(match.game.name, is_yours=match.is_my_move)
        if match.is_paused:
            return tr("Paused")
        return whose if match.seconds_left is None else f"{whose}, {time_left_words(match.seconds_left)}"

    def notes(self, usual: list[Note]) -> list[Note]:
        session, match = self._session, self._match
        if not session.connected:
            return [
                Note(
                    reconnecting(session) if session.trouble else tr("Connecting to the server..."),
                    bold("alert"),
                    "!",
                )
            ]
        clock = Note(clock_words(session) if match.game.turn == 1 else "", "haze")
        if match.is_paused:
            return [Note(paused_words(match), "alert", "!"), Note(hosting_words(session), "haze")]
        if match.is_slow and not (match.is_my_move or session.is_hosted):
            return [*usual, Note(tr("You can close the game, and come back by Continue."), "haze"), clock]
        is_away = match.other == "away" and not match.is_slow
        return [
            Note(
                tr("{name} is away, with the clock running.", name=match.other_name) if is_away else "",
                "alert",
                "!",
            ),
            *usual,
            clock,
        ]

    def ask_before(self, leave: Callable[[], object]) -> None:
        match, is_hosted = self._match, self._session.is_hosted
        if is_hosted and (match.is_paused or not self._session.connected):
            leave()
            return
        effect = (
            tr("Leaving keeps the game under Continue, with its clock running.")
            if match.is_slow
            else tr("Leaving keeps your clock running.")
        )
        if is_hosted:
            effect = tr("Leaving pauses the game until you are both back.")
        detail = "\n".join((effect, tr("If you resign, you lose.")))
        resign = Answer("x", tr("Resign"), lambda: self._screen.obey(match.resign))
        self._screen.ask(
            Question(
                tr("Leave this game?"),
                detail,
                tr("Stay"),
                (Answer("l", tr("Leave"), leave, match.is_slow), resign),
            )
        )
