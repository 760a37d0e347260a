"""The table, with a clock and a question before leaving."""

from math import ceil

from pipparlor_core.play.online_match import OnlineMatch
from pipparlor_core.play.online_session import OnlineSession
from pipparlor_tui.drawing.spans import Spans
from pipparlor_tui.screens.base import bind
from pipparlor_tui.screens.game.screen import GameScreen
from pipparlor_tui.widgets.bars import Key
from pipparlor_tui.widgets.buttons import button_row
from pipparlor_tui.widgets.notepad import Note

_ANSWERS = [("Stay", "answer('stay')"), ("Leave", "answer('leave')"), ("Resign", "answer('resign')")]


class OnlineGameScreen(GameScreen):
    BINDINGS = [bind("l", "answer('leave')"), bind("x", "answer('resign')")]
    match: OnlineMatch

    def __init__(self, session: OnlineSession) -> None:
        assert session.match
        super().__init__(session.match)
        self._session = session
        self._asking = self._quitting = False

    def keys(self) -> list[Key]:
        if not self._asking:
            return super().keys()
        return [Key(cap, *answer) for cap, answer in zip(("Esc", "L", "X"), _ANSWERS, strict=True)]

    def on_mount(self) -> None:
        self.set_interval(0.5, self.redraw)

    def take_news(self) -> None:
        self.show_steps()
        if remarks := self.match.take_remarks():
            self.refusal = remarks[-1]
            self.redraw()
        if self._session.failure and not self.match.is_over:
            self.parlor_app.act(self, "failed")

    def whose_turn(self) -> str:
        seconds = self.match.seconds_left
        whose = "Your turn" if self.match.is_my_move else super().whose_turn()
        return whose if seconds is None else f"{whose}, {ceil(seconds)}s"

    def controls(self, width: int) -> list[Spans]:
        return button_row(_ANSWERS, 0, width) if self._asking else super().controls(width)

    def notes(self) -> list[Note]:
        if self._asking:
            leave = (
                "pauses the game, which you host" if self._session.host else "leaves with your clock running"
            )
            return [Note(f"Leave this game?\nEsc stays.\nL {leave}.\nX resigns, and you lose.", "gold", "?")]
        if not self._session.connected:
            return [
                Note("Connecting to the server again. The game goes on when it answers.", "bold alert", "!")
            ]
        away = (
            f"{self.match.other_name} is away, with the clock running." if self.match.other == "away" else ""
        )
        return [Note(away, "alert", "!"), *super().notes()]

    async def action_do(self, command: str, *arguments: object) -> None:
        if not self._asking:
            await super().action_do(command, *arguments)
        elif command == "enter":
            await self.action_answer("stay")

    async def action_back(self) -> None:
        self._asking, self._quitting = not self._asking and not self.turn_input.drop(), False
        self.redraw()

    def action_quit(self) -> None:
        self._asking = self._quitting = True
        self.redraw()

    async def action_answer(self, answer: str) -> None:
        if not self._asking:
            return
        self._asking = False
        if answer == "resign":
            self.match.resign()
        if answer != "leave":
            self.redraw()
        elif self._quitting:
            self.app.exit()
        else:
            await self.app.pop_screen()

    async def action_failed(self) -> None:
        await self.parlor_app.wait_online()
