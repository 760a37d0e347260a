"""The outcome, the final score, the standings and the coins, on the felt."""

from typing import NamedTuple

from textual import events
from textual.message import Message

from pipparlor_core.game.setup import Computer
from pipparlor_core.play.match import Match
from pipparlor_tui.drawing.pens import AnyPen, Pen, Role, bold
from pipparlor_tui.drawing.pixels import lettering
from pipparlor_tui.drawing.portraits import RIVAL_COLOURS, portrait, seat_colour
from pipparlor_tui.drawing.spans import Span, Spans, beside, centred, middle, on, padded, spread, wrapped
from pipparlor_tui.text.daily import LEGEND, PAR_NOTE
from pipparlor_tui.text.game import coin_lines, counting_note, headline_words, marked_name, series_words
from pipparlor_tui.text.grid import Grid, grid_lines
from pipparlor_tui.text.rivals import CHARACTERS
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.banner import WIDEST_WORDS
from pipparlor_tui.widgets.layout import Layout

_COLUMN = 37
_BUTTON_ROWS = 3
_SHARE_PEN = Pen("ink", "paper")
_LOOKS: dict[str, tuple[str, Pen, Role]] = {
    "won": ("★", bold("dark", "gold"), "gold"),
    "new best": ("◆", bold("dark", "seat4"), "seat4"),
    "first best": ("◆", bold("dark", "seat4"), "seat4"),
    "drawn": ("=", bold("dark", "seat2"), "seat2"),
    "lost": ("", bold("alert", "rail"), "vega"),
}
"""For each outcome, the sign around its headline, the headline's pen and the score's colour."""
_PLAIN_LOOK: tuple[str, Pen, Role] = ("", bold("chalk", "well"), "gold")


class SummaryView(NamedTuple):
    match: Match
    sizes: Layout
    rating: str = ""
    share: str = ""
    par: Grid | None = None
    footnotes: tuple[Span, ...] = ()


class Summary(Artwork[SummaryView]):
    class ShareClicked(Message):
        pass

    def paint(self, width: int) -> list[Spans]:
        sizes = self.view.sizes
        room = sizes.height - _BUTTON_ROWS
        # What doesn't fit is set more tightly: first the coins, then the score.
        for tightness in range(3):
            blocks = [block for block in self._blocks(min(width - 2, WIDEST_WORDS), tightness) if block]
            if (spare := room - sum(map(len, blocks))) > (2 if self.view.par else tightness):
                break
        lines: list[Spans] = [[]] * (0 < spare < 8 * sizes.pitch)
        spare -= len(lines)
        for index, block in enumerate(blocks):
            lines += block + [[]] * (sizes.pitch if spare >= len(blocks) * sizes.pitch else index < spare)
        return [centred(line, width) for line in lines[:room]]

    def on_click(self, event: events.Click) -> None:
        lines = self.paint(self.size.width)
        if event.y < len(lines) and any(span.pen == _SHARE_PEN for span in lines[event.y]):
            self.post_message(self.ShareClicked())

    def _blocks(self, width: int, tightness: int) -> list[list[Spans]]:
        match = self.view.match
        sign, pen, colour = _LOOKS.get(match.outcome.kind, _PLAIN_LOOK)
        rating = wrapped(self.view.rating, width, "good")
        return [
            [[Span(middle(f"{sign}  {headline_words(match)}  {sign}", width), pen)]],
            self._score(colour, small=tightness > 1) + rating * (not match.sent),
            self._standings(min(width, _COLUMN)) + wrapped(counting_note(match), width, bold("gold")),
            rating * bool(match.sent),
            self._daily(),
            self._coins(itemised=not tightness),
            [line for text, pen in self.view.footnotes for line in wrapped(text, width, pen)[:2]],
        ]

    def _score(self, colour: Role, *, small: bool) -> list[Spans]:
        """Beside a rival's portrait. A loser's own score is not set in giant figures."""
        match, scale = self.view.match, min(4, self.view.sizes.pitch)
        if match.game.is_abandoned:
            return []
        score, computer = match.record.own_card(match.game).total, match.game.setup.computer
        said = self._parting_words(computer) if computer else []
        face = portrait(computer.rival, scale, self.ink.solid) if computer else []
        if match.game.setup.traits.open_seats and match.outcome.kind == "lost":
            return [[Span("Final score", bold("chalk"))]]
        if small or match.outcome.kind == "lost":
            return [*face, *said, [Span("Final score ", bold("chalk")), Span(str(score), bold(colour))]]
        figures = lettering(str(score), scale, self.ink.display.ascii, colour)
        return [
            [Span("Final score", bold("chalk"))],
            *(beside([figures, face], 3 * scale) if face else figures),
            *said,
        ]

    def _parting_words(self, computer: Computer) -> list[Spans]:
        character = CHARACTERS[computer.rival]
        said = {"won": character.lost, "lost": character.won}.get(
            self.view.match.outcome.kind, character.drew
        )
        return [
            [Span(f'{computer.rival.title()}: "{said}"', Pen(RIVAL_COLOURS[computer.rival], style="italic"))]
        ]

    def _standings(self, width: int) -> list[Spans]:
        match = self.view.match
        game, winner, lines = match.table, match.winner, []
        seats = sorted(
            range(len(game.cards)),
            key=lambda seat: (seat != winner, seat in game.left, -game.cards[seat].total),
        )
        for seat in seats if len(seats) > 1 else ():
            name = [
                Span("★ " if seat == winner else "● ", seat_colour(game.setup, seat)),
                Span(
                    marked_name(game.setup.names[seat])
                    if seat == match.marked_seat
                    else game.setup.names[seat]
                ),
                Span(" left" * (seat in game.left), "haze"),
            ]
            lines.append(spread(name, [Span(str(game.cards[seat].total), bold("chalk"))], width - 2))
        return lines + wrapped(
            series_words(game.setup, match.series) if game.setup.series else "", width, bold("chalk")
        )

    def _daily(self) -> list[Spans]:
        if self.view.par is None:
            return []
        head, *rows = grid_lines(self.view.par)
        share = [[Span(middle(line, _COLUMN), _SHARE_PEN)] for line in self.view.share.splitlines()]
        table = [[Span(head, "haze")], *([Span(row)] for row in rows)]
        return [*share, [Span(LEGEND, "haze")], *table, [Span(PAR_NOTE, "haze")]]

    def _coins(self, *, itemised: bool) -> list[Spans]:
        match = self.view.match
        if match.settlement is None or match.game.setup.practice or not match.is_saved:
            return []
        *items, total = coin_lines(match.settlement)

        def row(what: str, coins: str, pen: AnyPen) -> Spans:
            return on("well", spread([Span(f" {what}", pen)], [Span(f"{coins} ", pen)], _COLUMN))

        run = wrapped(", ".join(map(" ".join, items)), _COLUMN - 1, "chalk", " ")
        listed = (
            [row(*item, "chalk") for item in items]
            if itemised
            else [on("well", padded(line, _COLUMN)) for line in run]
        )
        return [*listed, row(*total, bold("gold"))]
