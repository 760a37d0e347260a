from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Center

from pipparlor_core.game.modes import Mode
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.routes import Help, SetUp
from pipparlor_tui.screens.common.parlor_screen import ParlorScreen
from pipparlor_tui.text.daily import daily_status_words
from pipparlor_tui.text.game import best_words, counted, counting_words, progress
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.logo import Logo
from pipparlor_tui.widgets.mode_select import Choice, ModeSelect
from pipparlor_tui.widgets.title_bar import Titles


class MenuScreen(ParlorScreen):
    BINDINGS = [bind("escape", "back"), bind("h", "help"), bind("q", "quit", "Quit")]

    def __init__(self, parlor: Parlor) -> None:
        super().__init__(parlor)
        self._select = ModeSelect(())
        self._is_stale = self._was_counting = False

    def body(self) -> ComposeResult:
        self._read_store()
        yield Logo(None)
        yield Center(self._select)

    def on_screen_suspend(self) -> None:
        self._is_stale = True

    @on(events.ScreenResume)
    def _come_back(self, event: events.ScreenResume) -> None:
        event.refresh_styles &= self._is_stale  # at launch they have only just been worked out
        if self._is_stale and self.is_active:
            self.parlor.hang_up()
            self._read_store()

    def take_news(self) -> None:
        if (percent := self.parlor.counting_percent) is not None:
            self.title_bar.view = self.title_bar.view._replace(status=counting_words(percent))
        elif self._was_counting and self.is_active:
            self._read_store()
        self._was_counting = percent is not None

    def on_resize(self) -> None:
        self._select.fit_to(self.app.size.height)

    def on_option_list_option_selected(self) -> None:
        self._select.chosen.open()

    def _read_store(self) -> None:
        parlor, settings, waiting = self.parlor, self.parlor.settings, self.parlor.unfinished()
        solo = parlor.totals().tally(Mode.SOLO, settings.rules, settings.boosts)
        status = f"{best_words(solo)}   {counted(parlor.coins(), 'coin')}"
        self.title_bar.view = Titles("Five dice, thirteen boxes", status)
        go = self.go
        choices = [
            Choice("S", "Solo", "Beat your best score", partial(go, SetUp(Mode.SOLO))),
            Choice("R", "Rival", "Take on Nova, Pixel, Mako or Vega", partial(go, SetUp(Mode.RIVAL))),
            Choice("F", "Friends", "Two to four players at this keyboard", partial(go, SetUp(Mode.FRIENDS))),
            Choice("D", "Daily", daily_status_words(parlor.daily_status(waiting)), self._open_daily),
            Choice("O", "Online", "Invite a friend, or find a match", partial(go, SetUp(Mode.ONLINE))),
            Choice("T", "Stats", "Bests, charts, and a review of every game", partial(go, "stats"), True),
            Choice("L", "Looks", "Spend coins on tables and dice", partial(go, "looks")),
            Choice("G", "Settings", "Name, rules, glow, pace and more", partial(go, "settings")),
            Choice("?", "How to play", "Keys, rules and tips", self.action_help),
        ]
        if waiting:
            resume, count = partial(parlor.resume, waiting[0].record.id), counted(len(waiting), "game")
            choices[:0] = [
                Choice("C", "Continue", progress(waiting[0].game), partial(self.play, resume)),
                Choice("U", "Unfinished", f"{count} waiting: pick one, or delete", partial(go, "unfinished")),
            ]
        self._select.highlighted, self._select.items, self._is_stale = 0, choices, False
        self._select.fit_to(self.app.size.height)
        self._was_counting = parlor.counting_percent is not None

    def _open_daily(self) -> None:
        self.play(lambda: self.parlor.finished_daily() or self.parlor.daily(self.parlor.settings.name))

    def action_help(self) -> None:
        self.go(Help(self.parlor.settings.rules))

    def action_back(self) -> None:
        self._select.highlighted = 0
