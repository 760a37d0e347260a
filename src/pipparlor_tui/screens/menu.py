from textual.app import ComposeResult

from pipparlor_core.career.daily import daily_id
from pipparlor_core.game.setup import Mode
from pipparlor_tui.drawing.die import die
from pipparlor_tui.drawing.pixels import lettering
from pipparlor_tui.drawing.spans import Spans, beside, centred
from pipparlor_tui.screens.base import ParlorScreen, bind
from pipparlor_tui.text.game import best_words, counted, progress
from pipparlor_tui.widgets.bars import Key
from pipparlor_tui.widgets.mode_select import Choice, ModeSelect
from pipparlor_tui.widgets.painted import Picture

_LOGOS = ((5, 38, 400, 100), (3, 28, 250, 70), (2, 12, 152, 42), (1, 7, 0, 0))
"""The type's scale, the size of the dice beside it, and the columns and rows that it needs."""


class MenuScreen(ParlorScreen):
    BINDINGS = [
        bind("up k", "move(-1)"),
        bind("down j tab", "move(1)"),
        bind("enter space", "choose"),
        bind("c", "continue"),
        bind("u", "unfinished"),
        bind("s", "set_up('solo')"),
        bind("r", "set_up('rival')"),
        bind("f", "set_up('friends')"),
        bind("d", "daily"),
        bind("o", "online"),
        bind("t", "stats"),
        bind("g", "settings"),
        bind("l", "looks"),
        bind("question_mark h", "app.help"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._select = ModeSelect()
        self._status = ""

    def titles(self) -> tuple[str, str]:
        return "Five dice, thirteen boxes", self._status

    def keys(self) -> list[Key]:
        return [Key("↑↓", "Choose", "move(1)"), Key("Enter", "Open", "choose"), Key("Q", "Quit", "quit")]

    def body(self) -> ComposeResult:
        self._read_store()
        yield Picture(self._logo)
        yield self._select

    def on_screen_resume(self) -> None:
        if self.app.screen is self:
            self.parlor.hang_up()
        self._read_store()
        self.redraw()

    def _read_store(self) -> None:
        settings = self.parlor.settings
        self._waiting = self.parlor.unfinished()
        solo = self.parlor.totals().tally(Mode.SOLO, settings.rules, settings.boosts)
        self._status = f"{best_words(solo)}   {counted(self.parlor.coins(), 'coin')}"
        choices = [
            Choice("Solo", "Beat your best score", "set_up('solo')", "S"),
            Choice("Rival", "Take on Nova, Pixel, Mako or Vega", "set_up('rival')", "R"),
            Choice("Friends", "Two to four players at this keyboard", "set_up('friends')", "F"),
            Choice("Daily", self._daily_status(), "daily", "D"),
            Choice("Online", "Invite a friend, or find a match", "online", "O"),
            Choice("Stats", "Bests, charts, and a review of every game", "stats", "T", ruled=True),
            Choice("Looks", "Spend coins on tables and dice", "looks", "L"),
            Choice("Settings", "Name, rules, glow, pace and more", "settings", "G"),
            Choice("How to play", "Keys, rules and tips", "app.help", "?"),
        ]
        if self._waiting:
            count = counted(len(self._waiting), "game")
            choices[:0] = [
                Choice("Continue", progress(self._waiting[0].game), "continue", "C"),
                Choice("Unfinished", f"{count} waiting: pick one, or delete", "unfinished", "U"),
            ]
        self._select.offer(choices)

    def _daily_status(self) -> str:
        today = daily_id(self.parlor.now().date())
        if done := self.parlor.store.finished.load(today):
            status = f"Done today: {done.game.card.total}."
        elif any(saved.record.id == today for saved in self._waiting):
            status = "Today's is under way."
        else:
            status = "The same dice for all. Not played yet."
        return f"{status} Streak {self.parlor.streak()}"

    def _logo(self, width: int) -> list[Spans]:
        columns, rows = self.app.size
        scale, size = next((scale, size) for scale, size, x, y in _LOGOS if columns >= x and rows >= y)
        name = lettering("PIP PARLOR", scale, self.ink.display.ascii)
        dice = die(5, size, self.ink.solid), die(6, size, self.ink.solid)
        blocks = [dice[0], name, dice[1]]
        tallest = max(map(len, blocks))
        lines = beside(
            [[[]] * ((tallest - len(block) + (scale > 1)) // 2) + block for block in blocks], 1 + scale
        )
        return [centred(line, width) for line in lines] + [[]] * (2 * scale - 1)

    def action_move(self, step: int) -> None:
        self._select.move(step)

    async def action_choose(self) -> None:
        await self.app.run_action(self._select.chosen.action, self)

    async def action_continue(self) -> None:
        if self._waiting:
            await self.parlor_app.start(lambda: self.parlor.resume(self._waiting[0].record.id))

    async def action_unfinished(self) -> None:
        if self._waiting:
            from pipparlor_tui.screens.unfinished import UnfinishedScreen

            await self.app.push_screen(UnfinishedScreen(self._waiting))

    async def action_set_up(self, mode: str) -> None:
        from pipparlor_tui.screens.setup import SET_UP

        await self.app.push_screen(SET_UP[Mode(mode)]())

    async def action_daily(self) -> None:
        if done := self.parlor.finished_daily():
            await self.parlor_app.show_results(done)
        else:
            await self.parlor_app.start(lambda: self.parlor.daily(self.parlor.settings.name))

    async def action_online(self) -> None:
        await self.parlor_app.set_up_online()

    async def action_stats(self) -> None:
        from pipparlor_tui.screens.stats import StatsScreen

        await self.app.push_screen(StatsScreen())

    async def action_settings(self) -> None:
        from pipparlor_tui.screens.settings import SettingsScreen

        await self.app.push_screen(SettingsScreen())

    async def action_looks(self) -> None:
        from pipparlor_tui.screens.looks import LooksScreen

        await self.app.push_screen(LooksScreen())

    async def action_back(self) -> None:
        self._select.offer(self._select.choices)
