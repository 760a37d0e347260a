import random

from textual.app import ComposeResult

from pipparlor_core.play.match import Match
from pipparlor_tui.look.characters import CHARACTERS, seat_colour
from pipparlor_tui.look.lines import Line, Span, centred, left, right, wrapped
from pipparlor_tui.look.pixels import lettering
from pipparlor_tui.screens.base import ParlorScreen, bind
from pipparlor_tui.widgets.bars import Key
from pipparlor_tui.widgets.buttons import button_row
from pipparlor_tui.widgets.flipbook import Flipbook
from pipparlor_tui.widgets.painted import Picture
from pipparlor_tui.widgets.scorecard import CardView, Scorecard
from pipparlor_tui.widgets.stage import Stage
from pipparlor_tui.words import against_best, mode_title

_CONFETTI_FRAMES = 30


class ResultsScreen(ParlorScreen):
    BINDINGS = [
        bind("left up k shift+tab", "move(-1)"),
        bind("right down j tab", "move(1)"),
        bind("enter", "choose"),
        bind("p", "again"),
        bind("m", "back"),
    ]

    def __init__(self, match: Match) -> None:
        super().__init__()
        self.match = match
        self._buttons = [("Play again", "again"), ("Menu", "back")]
        self._chosen = 0
        self._confetti = Flipbook(self, self.redraw)
        self._stage = Stage(Scorecard(CardView(match.game, match.winner)), Picture(self._summary))

    def titles(self) -> tuple[str, str]:
        setup = self.match.game.setup
        return f"{mode_title(setup)} · {setup.rules.title()} rules", "Results"

    def keys(self) -> list[Key]:
        return [
            Key("←→", "Choose", "move(1)"),
            Key("P", "Play again", "again"),
            Key("Esc", "Menu", "back"),
            Key("Q", "Quit", "quit"),
        ]

    def body(self) -> ComposeResult:
        self._stage.arrange_for(self.app.size, dice=False)
        yield self._stage

    def on_mount(self) -> None:
        if self.match.settlement and self.match.settlement.new_best:
            self._confetti.start(_CONFETTI_FRAMES)
        self.parlor_app.show_notices()

    def on_resize(self) -> None:
        self._stage.arrange_for(self.app.size, dice=False)
        self.redraw()

    def _summary(self, width: int) -> list[Line]:
        game, fit = self.match.game, self._stage.fit
        score = self.match.record.own_card(game).total
        blocks = [
            [[Span("Final score", "bold chalk")], *lettering(str(score), "gold", min(4, fit.pitch))],
            self._standings(),
            wrapped(against_best(self.match) or "", width, "bold gold"),
            wrapped(f"Seed {game.setup.seed}", width, "haze")[:2],
            button_row(self._buttons, self._chosen, width),
        ]
        blocks = [block for block in blocks if block]
        spare = fit.height - sum(map(len, blocks))
        spacing = min(fit.pitch, spare // len(blocks))
        lines = [line for block in blocks for line in [*block, *[[]] * spacing]]
        lines = [[]] * ((fit.height - len(lines) + spacing) // 2) + lines
        return [self._sprinkle(line, width) for line in lines]

    def _standings(self) -> list[Line]:
        game = self.match.game
        if len(game.cards) == 1:
            return []
        winner = self.match.winner
        verdict = "It's a draw" if winner is None else f"Winner: {game.setup.names[winner]}"
        lines = [[Span(verdict, "bold gold")]]
        for seat in sorted(range(len(game.cards)), key=lambda seat: -game.cards[seat].total):
            name, total = game.setup.names[seat], str(game.cards[seat].total)
            lines.append(
                [
                    Span("● ", seat_colour(game.setup, seat)),
                    Span(left(name, 24)),
                    Span(right(total, 5), "bold chalk"),
                ]
            )
        if (computer := game.setup.computer) and winner is not None:
            character = CHARACTERS[computer.rival]
            said = character.won if game.setup.players[winner].computer else character.lost
            lines.append([Span(f'{computer.rival.title()}: "{said}"', f"italic {computer.rival}")])
        return lines

    def _sprinkle(self, line: Line, width: int) -> Line:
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

    async def action_choose(self) -> None:
        await self.app.run_action(self._buttons[self._chosen][1], self)

    async def action_again(self) -> None:
        await self.parlor_app.play(self.parlor.play_again(self.match.game.setup))


def _confetti(width: int) -> Line:
    return [
        Span(random.choice("★◆●·"), f"seat{random.randint(1, 4)}") if random.random() < 0.06 else Span(" ")
        for _ in range(width)
    ]
