"""The games of a pasted chat that are still to play."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Center

from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.table.chats import Haul
from pipparlor_tui.routes import Visit, Week
from pipparlor_tui.screens.common.message_screen import MessageScreen
from pipparlor_tui.screens.common.parlor_screen import ParlorScreen
from pipparlor_tui.screens.league.week import WeekScreen
from pipparlor_tui.text.language import tr
from pipparlor_tui.text.league import haul_words, playable_words
from pipparlor_tui.widgets.mode_select import Choice, ModeSelect
from pipparlor_tui.widgets.prose import Prose


def pasted_screen(parlor: Parlor, haul: Haul) -> ParlorScreen:
    if haul.latest_day and not haul.playable:
        return WeekScreen(parlor, haul.latest_day, haul_words(haul))
    return PastedScreen(parlor, haul)


class PastedScreen(MessageScreen):
    AUTO_FOCUS = "ModeSelect"

    def __init__(self, parlor: Parlor, haul: Haul) -> None:
        super().__init__(parlor, tr("From your chat"))
        choices = [
            Choice("", each.name, playable_words(each), partial(self._play, each.code))
            for each in haul.playable
        ]
        if haul.latest_day:
            choices.append(
                Choice(
                    "",
                    tr("The league"),
                    tr("See the week's table"),
                    partial(self.go, Visit(Week(haul.latest_day))),
                    True,
                ),
            )
        self._haul, self._select = haul, ModeSelect(choices)

    def body(self) -> ComposeResult:
        yield Center(Prose(tr("Whose game will you play beside?"), "headline"))
        yield Center(Prose(haul_words(self._haul), "close"))
        yield Center(self._select)

    def on_resize(self) -> None:
        self._select.fit_to(self.app.size.height)

    def on_option_list_option_selected(self) -> None:
        self._select.chosen.open()

    def _play(self, code: str) -> None:
        self.play(lambda: self.parlor.tables.take_challenge(code, self.parlor.settings.name))
