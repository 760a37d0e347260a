"""The shop. The whole screen wears the look under the cursor."""

from textual.widget import Widget

from pipparlor_core.career.looks import PRICES, DiceSet, Look, Theme
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Write
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Mode, Player, Setup
from pipparlor_tui.drawing.sheet import Row, sheet
from pipparlor_tui.drawing.spans import Span, Spans, centred, spread, wrapped
from pipparlor_tui.screens.base import BACK, bind
from pipparlor_tui.screens.card_screen import CardScreen
from pipparlor_tui.screens.tabbed import tab_row
from pipparlor_tui.text.game import counted
from pipparlor_tui.widgets.bars import Key
from pipparlor_tui.widgets.dice import DiceView, dice_lines
from pipparlor_tui.widgets.painted import Picture
from pipparlor_tui.widgets.scorecard import CardView

_SHELVES: dict[str, list[Look]] = {"theme": [*Theme], "dice": [*DiceSet]}
_PLAY_MONEY = "Coins are play money: they can't be bought, sold or cashed out."


def _sample_game() -> Game:
    game = Game.start(Setup(Mode.SOLO, (Player("Preview"),), Rules.PARLOR, "looks")).roll()
    for _ in range(6):
        game = game.play(Write(game.richest_box)).roll()
    return game


class LooksScreen(CardScreen):
    BINDINGS = [
        bind("left right tab", "turn(1)"),
        bind("up k", "move(-1)"),
        bind("down j", "move(1)"),
        bind("enter space", "choose"),
    ]

    def __init__(self) -> None:
        self._game = game = _sample_game()
        super().__init__(CardView(game, 0, True, game.richest_box))
        self._shelf = "theme"
        self._look: Look = self.parlor_app.ink.table
        self._message, self._confirming = "", False
        self._read_wallet()

    def _read_wallet(self) -> None:
        wallet = self.parlor.store.wallet
        self._coins, self._owned = wallet.balance(), {look for look in PRICES if wallet.owns(look)}
        self._worn = self.parlor.looks()

    def titles(self) -> tuple[str, str]:
        return "Looks", counted(self._coins, "coin")

    def keys(self) -> list[Key]:
        enter = Key("Enter", "Use" if self._look in self._owned else "Buy", "choose")
        return [Key("↑↓", "Preview", "move(1)"), Key("←→", "Tables or dice", "turn(1)"), enter, BACK]

    def felt(self) -> list[Widget]:
        return [Picture(self._paint)]

    def _paint(self, width: int) -> list[Spans]:
        sizes, paper = self.sizes, min(width - 2, 56)
        rows = [self._row(index, look, paper) for index, look in enumerate(_SHELVES[self._shelf])]
        rows += [Row([])] * (len(Theme) - len(rows))
        note = wrapped(self._message, paper, "bold gold") or wrapped(_PLAY_MONEY, paper, "haze")
        if self.ink.display.colours != "full" and not self._message:
            note = wrapped("Looks show only in a terminal with 256 colours or more.", paper, "alert")
        tabs = tab_row(["Tables", "Dice"], list(_SHELVES).index(self._shelf))
        dice = dice_lines(DiceView(self._game.dice, held=(1, 2)), sizes.die_size, width, self.ink.solid)[:-1]
        air: list[Spans] = [[]] * max(1, sizes.air)
        return [
            *air,
            *dice,
            *air,
            *(centred(line, width) for line in (tabs, *sheet(rows, paper, min(2, sizes.pitch)), *note)),
        ]

    def _row(self, index: int, look: Look, paper: int) -> Row:
        here = look is self._look
        state = (
            "in use" if look in self._worn else "yours" if look in self._owned else f"{PRICES[look]} coins"
        )
        name = "High contrast" if look is Theme.CONTRAST else look.title()
        start = [Span(f" {'▶' if here else ' '} {name}", "bold ink")]
        line = spread(
            start, [Span(f"{state} ", "ink" if here else "green" if look in self._owned else "pencil")], paper
        )
        return Row(line, "glow" if here else "paper", f"click({index})")

    def _preview(self, look: Look) -> None:
        self._look, self._message, self._confirming = look, "", False
        theme, dice = self._worn
        self.parlor_app.wear(*((look, dice) if isinstance(look, Theme) else (theme, look)))
        self.redraw()

    def action_turn(self, step: int) -> None:
        if step:
            self._shelf = "dice" if self._shelf == "theme" else "theme"
            self._preview(self._worn[self._shelf == "dice"])

    def action_move(self, step: int) -> None:
        looks = _SHELVES[self._shelf]
        self._preview(looks[(looks.index(self._look) + step) % len(looks)])

    def action_click(self, index: int) -> None:
        look = _SHELVES[self._shelf][index]
        if look is self._look:
            self.action_choose()
        else:
            self._preview(look)

    def action_choose(self) -> None:
        look, store = self._look, self.parlor.store
        try:
            if look in self._owned or self._confirming:
                if look not in self._owned:
                    store.wallet.buy(look, self.parlor.now())
                store.settings.change(**{self._shelf: look})
                self._read_wallet()
                self._message, self._confirming = f"{look.title()} is on the table.", False
            else:
                store.wallet.check_affordable(look)
                self._message = f"Enter again buys {look.title()} for {PRICES[look]} coins."
                self._confirming = True
        except ParlorError as error:
            self._message, self._confirming = str(error), False
        self.redraw()

    async def action_back(self) -> None:
        self.parlor_app.wear(*self._worn)
        await super().action_back()
