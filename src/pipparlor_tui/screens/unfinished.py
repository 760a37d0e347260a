from textual.app import ComposeResult

from pipparlor_core.errors import ParlorError
from pipparlor_core.store.unfinished_games import Saved
from pipparlor_tui.drawing.spans import Span, Spans, centred
from pipparlor_tui.screens.base import BACK, ParlorScreen, bind
from pipparlor_tui.text.game import counted, progress, short_date
from pipparlor_tui.widgets.bars import Key
from pipparlor_tui.widgets.mode_select import Choice, ModeSelect
from pipparlor_tui.widgets.painted import Picture


class UnfinishedScreen(ParlorScreen):
    BINDINGS = [
        bind("up k", "move(-1)"),
        bind("down j tab", "move(1)"),
        bind("enter space", "open"),
        bind("d delete backspace", "delete"),
    ]

    def __init__(self, waiting: list[Saved]) -> None:
        super().__init__()
        self._select = ModeSelect()
        self._list(waiting)

    def titles(self) -> tuple[str, str]:
        return "Unfinished games", counted(len(self._waiting), "game")

    def keys(self) -> list[Key]:
        return [
            Key("↑↓", "Choose", "move(1)"),
            Key("Enter", "Continue", "open"),
            Key("D", "Delete", "delete"),
            BACK,
        ]

    def body(self) -> ComposeResult:
        yield self._select
        yield Picture(self._footnote)

    def _footnote(self, width: int) -> list[Spans]:
        note = "Press D again to delete this game for good." if self._deleting else self._error
        return [centred([Span(note, "bold alert")], width)]

    def _list(self, waiting: list[Saved]) -> None:
        self._waiting, self._error = waiting, ""
        self._deleting: str | None = None
        choices = [
            Choice(short_date(record.played.date()), progress(game), f"click({index})")
            for index, (record, game) in enumerate(waiting)
        ]
        self._select.offer(choices, self._select.index)

    def action_move(self, step: int) -> None:
        self._select.move(step)
        self._list(self._waiting)
        self.redraw()

    async def action_click(self, index: int) -> None:
        if index == self._select.index:
            await self.action_open()
        else:
            self.action_move(index - self._select.index)

    async def action_open(self) -> None:
        await self.parlor_app.start(lambda: self.parlor.resume(self._waiting[self._select.index].record.id))

    async def action_delete(self) -> None:
        game_id = self._waiting[self._select.index].record.id
        if self._deleting != game_id:
            self._deleting = game_id
        else:
            try:
                self.parlor.delete(self._waiting[self._select.index].record)
            except ParlorError as error:
                self._deleting, self._error = None, str(error)
            else:
                if not (waiting := self.parlor.unfinished()):
                    await self.action_back()
                    return
                self._list(waiting)
        self.redraw()
