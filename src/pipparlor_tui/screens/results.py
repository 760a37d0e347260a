import random

from textual.widget import Widget

from pipparlor_core.play.match import Match
from pipparlor_core.strategy.table_file import TableKey
from pipparlor_tui.drawing.pixels import lettering
from pipparlor_tui.drawing.portraits import seat_colour
from pipparlor_tui.drawing.spans import Span, Spans, centred, middle, on, spread, wrapped
from pipparlor_tui.screens.base import bind
from pipparlor_tui.screens.card_screen import CardScreen
from pipparlor_tui.text.daily import share_text
from pipparlor_tui.text.game import against_best, coin_lines, counted, game_title
from pipparlor_tui.text.rivals import CHARACTERS
from pipparlor_tui.widgets.bars import Key
from pipparlor_tui.widgets.buttons import button_row
from pipparlor_tui.widgets.flipbook import Flipbook
from pipparlor_tui.widgets.painted import Picture
from pipparlor_tui.widgets.scorecard import CardView

_CONFETTI_FRAMES = 30
_COLUMN = 35


class ResultsScreen(CardScreen):
    BINDINGS = [
        bind("left up k shift+tab", "move(-1)"),
        bind("right down j tab", "move(1)"),
        bind("enter", "choose"),
        bind("p", "again"),
        bind("r", "review"),
        bind("c", "copy"),
        bind("m", "back"),
    ]
    SHOWS_DICE = False
    AGAIN = "Play again"

    def __init__(self, match: Match) -> None:
        super().__init__(CardView(match.game, match.winner))
        self.match = match
        self._is_daily = match.game.setup.traits.once_a_day
        self._share, self._copied = "", False
        self._coins = self.parlor.coins()
        self._buttons = [(self.AGAIN, "again"), ("Review", "review"), ("Menu", "back")]
        self._chosen = 0
        self._confetti = Flipbook(self, self.redraw)

    def titles(self) -> tuple[str, str]:
        return game_title(self.match.game.setup), counted(self._coins, "coin")

    def keys(self) -> list[Key]:
        copy = [Key("C", "Copy to share", "copy")] if self._is_daily else []
        again = Key("P", self.AGAIN, "again")
        return [
            again,
            Key("R", "Review", "review"),
            *copy,
            Key("Esc", "Menu", "back"),
            Key("Q", "Quit", "quit"),
        ]

    def felt(self) -> list[Widget]:
        return [Picture(self._summary)]

    def on_mount(self) -> None:
        self.match.coach.prepare()
        if self.match.settlement and self.match.settlement.new_best:
            self._confetti.start(_CONFETTI_FRAMES)

    def take_news(self) -> None:
        advisor = self.parlor.advisors.ready(TableKey.of(self.match.game.setup))
        if self._is_daily and advisor and not self._share:
            self._share = share_text(
                self.parlor.review(self.match.record, self.match.game), self.parlor.streak()
            )
        self.redraw()

    def footnote(self, width: int) -> list[Spans]:
        return wrapped(f"Seed {self.match.game.setup.seed}", width, "haze")[:2]

    def _summary(self, width: int) -> list[Spans]:
        sizes, score = self.sizes, self.match.record.own_card(self.match.game).total
        heading = [
            [Span("Final score", "bold chalk")],
            *lettering(str(score), min(4, sizes.pitch), self.ink.display.ascii),
        ]
        blocks = [
            heading,
            self._standings() + wrapped(against_best(self.match) or "", width, "bold gold"),
            self._coin_lines(),
            self._share_lines() if self._is_daily else self.footnote(width),
            button_row(self._buttons, self._chosen, width),
        ]
        blocks = [block for block in blocks if block]
        spare = sizes.height - sum(map(len, blocks))
        lines: list[Spans] = []
        for index, block in enumerate(blocks):
            lines += [[]] * (
                0 if not index else sizes.pitch if spare >= 4 * sizes.pitch else index <= spare
            ) + block
        lines = [[]] * ((sizes.height - len(lines)) // 2) + lines
        return [self._sprinkle(line, width) for line in lines]

    def _standings(self) -> list[Spans]:
        game, winner = self.match.game, self.match.winner
        if len(game.cards) == 1:
            return []
        lines = [
            [Span("It's a draw" if winner is None else f"Winner: {game.setup.names[winner]}", "bold gold")]
        ]
        for seat in sorted(
            range(len(game.cards)), key=lambda seat: (seat != winner, -game.cards[seat].total)
        ):
            name = [Span("● ", seat_colour(game.setup, seat)), Span(game.setup.names[seat])]
            lines.append(spread(name, [Span(str(game.cards[seat].total), "bold chalk")], _COLUMN))
        if (computer := game.setup.computer) and winner is not None:
            character = CHARACTERS[computer.rival]
            said = character.won if game.setup.players[winner].computer else character.lost
            lines.append([Span(f'{computer.rival.title()}: "{said}"', f"italic {computer.rival}")])
        return lines

    def _coin_lines(self) -> list[Spans]:
        settlement = self.match.settlement
        if settlement is None or self.match.game.setup.practice:
            return []
        *items, total = coin_lines(settlement)
        rows = [*((item, "chalk") for item in items), (total, "bold gold")]
        return [
            on("well", spread([Span(f" {what}", pen)], [Span(f"{coins} ", pen)], _COLUMN + 2))
            for (what, coins), pen in rows
        ]

    def _share_lines(self) -> list[Spans]:
        if not self._share:
            return [[Span(f"Working out par: {self.match.coach.percent}%", "haze")]]
        note = "Copied, if your terminal allows it." if self._copied else "Par is perfect play on these dice."
        paper = [
            [Span(middle(line, _COLUMN + 2), "ink on paper", "copy")] for line in self._share.split("\n")
        ]
        return [*paper, [Span(note, "haze")]]

    def _sprinkle(self, line: Spans, width: int) -> Spans:
        line = centred(line, width)
        if self._confetti.frame is None:
            return line
        return [*_confetti(len(line[0].text)), *line[1:-1], *_confetti(len(line[-1].text))]

    def on_key(self) -> None:
        self.action_move(0)

    def action_move(self, step: int) -> None:
        self._confetti.stop()
        self._chosen = (self._chosen + step) % len(self._buttons)
        self.redraw()

    def action_copy(self) -> None:
        if self._share:
            self.app.copy_to_clipboard(self._share)
            self._copied = True
            self.action_move(0)

    async def action_choose(self) -> None:
        await self.app.run_action(self._buttons[self._chosen][1], self)

    async def action_again(self) -> None:
        await self.parlor_app.start(lambda: self.parlor.play_again(self.match.game.setup))

    async def action_review(self) -> None:
        await self.parlor_app.review(self.match.record, self.match.game)


def _confetti(width: int) -> Spans:
    return [
        Span(random.choice("★◆●·"), f"seat{random.randint(1, 4)}") if random.random() < 0.06 else Span(" ")
        for _ in range(width)
    ]
