"""The screens that follow a pasted chat.

One asks for a new friend's league group, and one which challenge to play.
"""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Center

from pipparlor_core.play.household.chats import TakenChat
from pipparlor_core.play.household.league_groups import Placement
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.routes import Visit, Week
from pipparlor_tui.screens.common.message_screen import MessageScreen
from pipparlor_tui.screens.common.parlor_screen import ParlorScreen
from pipparlor_tui.screens.common.pasting import open_chat
from pipparlor_tui.screens.league.week import WeekScreen
from pipparlor_tui.text.chats import playable_words, taken_words
from pipparlor_tui.text.language import tr
from pipparlor_tui.widgets.mode_select import Choice, ModeSelect
from pipparlor_tui.widgets.prose import Prose


def pasted_screen(parlor: Parlor, taken_chat: TakenChat) -> ParlorScreen:
    if taken_chat.unplaced:
        return WhichGroupScreen(parlor, taken_chat)
    if taken_chat.latest_day and not taken_chat.playable:
        return WeekScreen(parlor, taken_chat.latest_day, taken_words(taken_chat))
    return PastedScreen(parlor, taken_chat)


class _ChoiceScreen(MessageScreen):
    AUTO_FOCUS = "ModeSelect"
    _select: ModeSelect

    def on_resize(self) -> None:
        self._select.fit_to(self.app.size.height)

    def on_option_list_option_selected(self) -> None:
        self._select.chosen.open()


class PastedScreen(_ChoiceScreen):
    def __init__(self, parlor: Parlor, taken_chat: TakenChat) -> None:
        super().__init__(parlor, tr("From your chat"))
        choices = [
            Choice("", each.name, playable_words(each), partial(self._play, each.code))
            for each in taken_chat.playable
        ]
        if taken_chat.latest_day:
            choices.append(
                Choice(
                    "",
                    tr("The league"),
                    tr("See the week's table"),
                    partial(self.go, Visit(Week(taken_chat.latest_day))),
                    True,
                ),
            )
        self._chat, self._select = taken_chat, ModeSelect(choices)

    def body(self) -> ComposeResult:
        yield Center(Prose(tr("Whose game will you play beside?"), "headline"))
        yield Center(Prose(taken_words(self._chat), "close"))
        yield Center(self._select)

    def _play(self, code: str) -> None:
        self.play(lambda: self.parlor.tables.take_challenge(code, self.parlor.settings.name))


class WhichGroupScreen(_ChoiceScreen):
    def __init__(self, parlor: Parlor, chat: TakenChat) -> None:
        super().__init__(parlor, tr("From your chat"))
        self._chat, current = chat, parlor.league.groups.current()
        groups = sorted(parlor.league.groups.all(), key=lambda each: each != current)
        choices = [Choice("", group.name, "", partial(self._place_in, group.name)) for group in groups]
        self._select = ModeSelect(
            [*choices, Choice("", tr("No group"), "", partial(self._go_on, None), True)]
        )

    def body(self) -> ComposeResult:
        (name,) = self._chat.unplaced.values()
        yield Center(Prose(tr("Which group is {name} in?", name=name), "headline"))
        yield Center(self._select)

    def _place_in(self, group: str) -> None:
        with self.telling_refusals():
            self._go_on(self.parlor.league.groups.place(self._chat.unplaced, group))

    def _go_on(self, placement: Placement | None) -> None:
        open_chat(self, self._chat._replace(placement=placement, unplaced={}))
