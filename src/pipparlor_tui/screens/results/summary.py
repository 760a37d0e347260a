"""The final score, the standings and the coins, on the felt."""

import random
from typing import NamedTuple

from textual import events
from textual.message import Message

from pipparlor_core.play.match import Match
from pipparlor_tui.drawing.pens import Pen, bold
from pipparlor_tui.drawing.pixels import lettering
from pipparlor_tui.drawing.portraits import RIVAL_COLOURS, SEAT_COLOURS, seat_colour
from pipparlor_tui.drawing.spans import Span, Spans, centred, middle, on, spread, wrapped
from pipparlor_tui.text.game import against_best, coin_lines, series_words
from pipparlor_tui.text.rivals import CHARACTERS
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.layout import Layout

_COLUMN = 35
_BUTTON_ROWS = 3
_SHARE_PEN = Pen("ink", "paper")


class SummaryView(NamedTuple):
    match: Match
    sizes: Layout
    share: str = ""
    footnotes: tuple[Span, ...] = ()
    confetti_frame: int | None = None
    rating: str = ""


class Summary(Artwork[SummaryView]):
    class ShareClicked(Message):
        pass

    def paint(self, width: int) -> list[Spans]:
        match, sizes = self.view.match, self.view.sizes
        score = match.record.own_card(match.game).total
        share = [[Span(middle(line, _COLUMN + 2), _SHARE_PEN)] for line in self.view.share.splitlines()]
        blocks = [
            [
                [Span("Final score", bold("chalk"))],
                *lettering(str(score), min(4, sizes.pitch), self.ink.display.ascii),
                *wrapped(self.view.rating, width, "good"),
            ],
            self._standings() + wrapped(against_best(match) or "", width, bold("gold")),
            self._coin_lines(),
            share + [line for text, pen in self.view.footnotes for line in wrapped(text, width, pen)[:2]],
        ]
        blocks = [block for block in blocks if block]
        spare = sizes.height - _BUTTON_ROWS - sum(map(len, blocks))
        lines: list[Spans] = []
        for index, block in enumerate(blocks):
            lines += block + [[]] * (sizes.pitch if spare >= 4 * sizes.pitch else index < spare)
        return [self._sprinkle(centred(line, width)) for line in lines]

    def on_click(self, event: events.Click) -> None:
        lines = self.paint(self.size.width)
        if event.y < len(lines) and any(span.pen == _SHARE_PEN for span in lines[event.y]):
            self.post_message(self.ShareClicked())

    def _standings(self) -> list[Spans]:
        game, winner = self.view.match.game, self.view.match.winner
        if len(game.cards) == 1:
            return []
        lines = [
            [Span("It's a draw" if winner is None else f"Winner: {game.setup.names[winner]}", bold("gold"))]
        ]
        for seat in sorted(
            range(len(game.cards)), key=lambda seat: (seat != winner, -game.cards[seat].total)
        ):
            name = [Span("● ", seat_colour(game.setup, seat)), Span(game.setup.names[seat])]
            lines.append(spread(name, [Span(str(game.cards[seat].total), bold("chalk"))], _COLUMN))
        if game.setup.series:
            lines += wrapped(series_words(game.setup, self.view.match.series), _COLUMN, "haze")
        if (computer := game.setup.computer) and winner is not None:
            character = CHARACTERS[computer.rival]
            said = character.won if game.setup.players[winner].computer else character.lost
            lines.append(
                [
                    Span(
                        f'{computer.rival.title()}: "{said}"',
                        Pen(RIVAL_COLOURS[computer.rival], style="italic"),
                    )
                ]
            )
        return lines

    def _coin_lines(self) -> list[Spans]:
        match = self.view.match
        if match.settlement is None or match.game.setup.practice or not match.is_saved:
            return []
        *items, total = coin_lines(match.settlement)
        rows = [*((item, Pen("chalk")) for item in items), (total, bold("gold"))]
        return [
            on("well", spread([Span(f" {what}", pen)], [Span(f"{coins} ", pen)], _COLUMN + 2))
            for (what, coins), pen in rows
        ]

    def _sprinkle(self, line: Spans) -> Spans:
        if self.view.confetti_frame is None:
            return line
        return [*_confetti(len(line[0].text)), *line[1:-1], *_confetti(len(line[-1].text))]


def _confetti(width: int) -> Spans:
    return [
        Span(random.choice("★◆●·"), random.choice(SEAT_COLOURS)) if random.random() < 0.06 else Span(" ")
        for _ in range(width)
    ]
