from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.containers import Center
from textual.message import Message

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.play.parlor import Parlor
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.spans import Span, Spans, centred, shorten
from pipparlor_tui.routes import Help, SetUp, Train, Week
from pipparlor_tui.screens.common.messages import SettingsChanged
from pipparlor_tui.screens.common.parlor_screen import ParlorScreen
from pipparlor_tui.screens.menu.logo import Logo
from pipparlor_tui.screens.menu.resuming import hand_over, resume
from pipparlor_tui.text.daily import daily_status_words
from pipparlor_tui.text.game import best_words, coins_words, counting_words, progress
from pipparlor_tui.text.handover import held_result_words
from pipparlor_tui.text.language import labelled, tr, worded
from pipparlor_tui.text.language_choice import follow_setting
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.mode_select import Choice, ModeSelect
from pipparlor_tui.widgets.title_bar import Titles

if TYPE_CHECKING:
    from pipparlor_core.play.training.next_step import NextStep

_TRAIN_KEY = "P"
_PAINT_SECONDS = 0.05
"""Background work waits this long, so that the first paint reaches the terminal before it."""


class StepLine(Artwork[str]):
    class Clicked(Message):
        pass

    def paint(self, width: int) -> list[Spans]:
        lead = "  " + tr("Next:") + " "
        line = [Span("N", bold("gold")), Span(lead, "haze"), Span(shorten(self.view, width - len(lead) - 3))]
        return [centred(line, width) if self.view else []]

    def on_click(self) -> None:
        self.post_message(self.Clicked())


class MenuScreen(ParlorScreen):
    BINDINGS = [
        bind("escape", "back"),
        bind("h", "help"),
        bind("n", "next_step"),
        bind("u", "unfinished", "Unfinished"),
        bind("y", "calendar", "Calendar"),
        bind("w", "people", "People"),
        bind("v", "app.paste"),
        bind("q", "quit", "Quit"),
    ]

    def __init__(self, parlor: Parlor) -> None:
        super().__init__(parlor)
        self._select = ModeSelect(())
        self._is_stale = self._was_counting = self._has_waiting = self._is_drawn = False
        self._due: int | None = None
        self._step: NextStep | None = None
        self._step_line = StepLine("")

    def body(self) -> ComposeResult:
        self._settle_and_fill()
        yield Logo(None)
        yield Center(self._select)
        yield self._step_line

    def on_screen_suspend(self) -> None:
        self._is_stale = True

    @on(events.ScreenResume)
    def _come_back(self, event: events.ScreenResume) -> None:
        event.refresh_styles &= self._is_stale  # At launch the styles have only just been worked out.
        if self._is_stale and self.is_active:
            self.parlor.online.hang_up()
            if self.parlor.profile.reread_settings():
                self.post_message(SettingsChanged())
            follow_setting(self.parlor.settings.language)
            self._settle_and_fill()
            self.take_news()

    def take_news(self) -> None:
        if (percent := self.parlor.profile.counting_percent) is not None:
            self.title_bar.view = self.title_bar.view._replace(status=counting_words(percent))
            self._was_counting = True
        elif self._was_counting and self.is_active:
            self._settle_and_fill()
        if self._is_drawn and self.is_active:
            self._count_puzzles()
            self._suggest()

    def on_mount(self) -> None:
        self.call_after_refresh(self.set_timer, _PAINT_SECONDS, self._first_drawn)

    def _first_drawn(self) -> None:
        try:
            self.parlor.household.keep_open()
        except ParlorError as error:
            self.app.exit(return_code=2, message=Text(f"pipparlor: {worded(error)}"))
            return
        self._is_drawn = True
        self.take_news()

    def _count_puzzles(self) -> None:
        self.parlor.trainer.past_games.resume()
        if (due := self.parlor.trainer.todays_count()) not in (None, self._due):
            if due and not self._due:
                self.call_after_refresh(self.parlor.trainer.warm)
            self._due = due
            self._select.items = [
                self._train() if item.key == _TRAIN_KEY else item for item in self._select.items
            ]

    def _suggest(self) -> None:
        if self._step is None and (step := self.parlor.trainer.next_step(self._daily)) is not None:
            from pipparlor_tui.screens.menu.suggestion import step_words

            self._step, self._step_line.view = step, step_words(step)

    @on(StepLine.Clicked)
    def action_next_step(self) -> None:
        from pipparlor_tui.screens.menu.suggestion import step_route

        with self.telling_refusals():
            if self._step is not None:
                self.go(step_route(self._step, self.parlor))

    def _train(self) -> Choice:
        detail = (
            tr("Today's puzzles: {puzzles} from your own mistakes", puzzles=self._due)
            if self._due
            else tr("Ten puzzles: find the best move")
        )
        return Choice(_TRAIN_KEY, tr("Train"), detail, lambda: self.go(Train(self.parlor.trainer.round())))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"unfinished": self._has_waiting, "next_step": self._step is not None}.get(action, True)

    def on_paste(self, event: events.Paste) -> None:
        from pipparlor_tui.screens.common.pasting import take_paste

        take_paste(self, event.text, self.tell)

    def on_resize(self) -> None:
        self._select.fit_to(self.app.size.height)

    def on_option_list_option_selected(self) -> None:
        self._select.chosen.open()

    def _settle_and_fill(self) -> None:
        self.parlor.unfinished.settle_ended()
        parlor, settings, waiting = self.parlor, self.parlor.settings, self.parlor.unfinished.waiting()
        if totals := parlor.profile.known_totals():
            solo = totals.tally(Mode.SOLO, settings.rules, settings.boosts)
            status = (
                f"{labelled(Mode.SOLO.label, best_words(solo))}   {coins_words(parlor.profile.known_coins())}"
            )
        else:
            status = counting_words(parlor.profile.counting_percent)
        company = len(parlor.household.everyone()) > 1
        turns = settings.rules.turns
        motto = (
            tr("Five dice, thirteen boxes")
            if turns == PARLOR.turns
            else tr("Five dice, {turns} boxes", turns=turns)
        )
        title = tr("Playing: {name}", name=parlor.household.current.name) if company else motto
        self.title_bar.view = Titles(title, status)
        go, self._daily = self.go, parlor.tables.dailies.status(waiting)
        self._step, self._step_line.view = None, ""
        choices = [
            Choice("S", tr("Solo"), tr("Beat your best score"), partial(go, SetUp(Mode.SOLO))),
            Choice("R", tr("Rival"), tr("Take on Nova, Pixel, Mako or Vega"), partial(go, SetUp(Mode.RIVAL))),
            Choice(
                "F",
                tr("Friends"),
                tr("Up to six here, or a scorepad for eight"),
                partial(go, SetUp(Mode.FRIENDS)),
            ),
            Choice("D", tr("Daily"), daily_status_words(self._daily), self._open_daily),
            Choice("E", tr("League"), tr("Your friends' Dailies: points and crowns"), self._open_league),
            Choice(
                "O",
                tr("Online"),
                tr("Challenge a friend by chat, or play live"),
                partial(go, SetUp(Mode.ONLINE)),
            ),
            self._train(),
            Choice(
                "T",
                tr("Stats"),
                tr("Your accuracy, bests, and every game's review"),
                partial(go, "stats"),
                True,
            ),
            Choice("L", tr("Looks"), tr("Spend coins on tables and dice"), partial(go, "looks")),
            Choice("G", tr("Settings"), tr("Name, rules, glow, pace and more"), partial(go, "settings")),
            Choice("?", tr("How to play"), tr("Keys, rules, and a playbook to learn"), self.action_help),
        ]
        results = parlor.unfinished.held_results()
        if waiting:
            choices.insert(
                0,
                Choice(
                    "C", tr("Continue"), progress(*waiting[0]), partial(resume, self, waiting[0].record.id)
                ),
            )
        elif results:
            choices.insert(
                0,
                Choice(
                    "C", tr("Continue"), held_result_words(results[0]), partial(hand_over, self, results[0])
                ),
            )
        if teaches := parlor.trainer.offers_lesson():
            choices.insert(
                0,
                Choice(
                    "N",
                    tr("Learn to play"),
                    tr("New here? Four guided turns, in two minutes"),
                    partial(go, "lesson"),
                ),
            )
        self._select.items, self._is_stale = choices, False
        self._step_line.display = not teaches
        self._select.highlighted = int(teaches and bool(waiting))
        if self._has_waiting != bool(waiting or results):
            self._has_waiting = bool(waiting or results)
            self.refresh_bindings()
        self._select.fit_to(self.app.size.height)
        self._was_counting = totals is None

    def _open_daily(self) -> None:
        self.play(
            lambda: self.parlor.tables.finished_daily() or self.parlor.tables.daily(self.parlor.settings.name)
        )

    def _open_league(self) -> None:
        self.go(Week(self.parlor.now().date()))

    def action_unfinished(self) -> None:
        self.go("unfinished")

    def action_people(self) -> None:
        self.go("people")

    def action_calendar(self) -> None:
        self.go("calendar")

    def action_help(self) -> None:
        self.go(Help(self.parlor.settings.rules))

    def action_back(self) -> None:
        self._select.highlighted = 0
