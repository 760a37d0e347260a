"""Draws the left half of the results screen: the outcome, the final score, the standings and the coins."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.message import Message

from pipparlor_core.career.league import Entrant
from pipparlor_core.career.stars import Star, Stars
from pipparlor_core.game.setup import Computer
from pipparlor_core.play.table.match import Match
from pipparlor_tui.drawing.pens import AnyPen, Pen, Role, bold
from pipparlor_tui.drawing.pixels import lettering
from pipparlor_tui.drawing.portraits import RIVAL_COLOURS, portrait, seat_colour
from pipparlor_tui.drawing.spans import Span, Spans, beside, centred, left, middle, on, right, spread, wrapped
from pipparlor_tui.text.daily import LEGEND
from pipparlor_tui.text.game import (
    coins_line,
    headline_words,
    marked_name,
    saving_warning,
    series_words,
)
from pipparlor_tui.text.language import labelled, shown_name, tr, tr_in, worded
from pipparlor_tui.text.league import day_grid, rows_in_view
from pipparlor_tui.text.rivals import CHARACTERS
from pipparlor_tui.text.stars import new_star_words
from pipparlor_tui.widgets.artwork import Artwork
from pipparlor_tui.widgets.banner import WIDEST_WORDS
from pipparlor_tui.widgets.layout import Layout
from pipparlor_tui.widgets.window import MIN_HEIGHT

_COLUMN = 37
_BUTTON_ROWS = 3
_DAY_ROWS = 4
"""The number of rows of the Daily's table that fit in the smallest window."""
_COINS_PEN = bold("gold", "well")
_LOOKS: dict[str, tuple[str, Pen, Role]] = {
    "won": ("◆", bold("dark", "gold"), "gold"),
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
    marks: str = ""
    """For a Daily, one character for each turn that shows how well the turn was played."""
    star: tuple[Star, Stars] | None = None
    """The star that this game has just won, together with all of the person's stars."""
    footnotes: tuple[Span, ...] = ()
    day_table: Sequence[Entrant] = ()
    par: str = ""


class Summary(Artwork[SummaryView]):
    class CoinsClicked(Message):
        pass

    def paint(self, width: int) -> list[Spans]:
        sizes = self.view.sizes
        room = sizes.height - _BUTTON_ROWS
        for small in (False, True):
            blocks = [block for block in self._blocks(min(width - 2, WIDEST_WORDS), small=small) if block]
            if (spare := room - sum(map(len, blocks))) >= len(blocks) - 1:
                break
        lines: list[Spans] = [[]] if 0 < spare < 8 * sizes.pitch else []
        spare -= len(lines)
        for index, block in enumerate(blocks):
            lines += block
            if spare >= len(blocks) * sizes.pitch:
                lines += [[]] * sizes.pitch
            elif index < spare:
                lines.append([])
        return [centred(line, width) for line in lines[:room]]

    def on_click(self, event: events.Click) -> None:
        lines = self.paint(self.size.width)
        if event.y < len(lines) and any(span.pen == _COINS_PEN for span in lines[event.y]):
            self.post_message(self.CoinsClicked())

    def _blocks(self, width: int, *, small: bool) -> list[list[Spans]]:
        match, rating = self.view.match, self.view.rating
        sign, pen, colour = _LOOKS.get(match.outcome.kind, _PLAIN_LOOK)
        headline, remark = headline_words(match), "" if match.sent else rating
        if cell_len(signed := f"{sign}  {headline}  {sign}") <= width:
            headline = signed
        if match.game.setup.traits.once_a_day and not match.sent:
            # Everyone had the same dice, so how they were played is the news.
            headline, remark = rating, (headline_words(match) if match.outcome.is_happy else "")
        return [
            [[Span(middle(line[0].text, width), pen)] for line in wrapped(headline, width) or [[Span("")]]],
            self._score(colour, small=small)
            + wrapped(self.view.par, width, "haze")
            + wrapped(remark, width, "good"),
            [[Span(new_star_words(*self.view.star), bold("gold"))]] if self.view.star else [],
            (self._day_table(min(width, _COLUMN)) or self._standings(min(width, _COLUMN)))
            + wrapped(saving_warning(match), width, bold("gold")),
            wrapped(rating if match.sent else "", width, "good"),
            (
                [[Span(" ".join(self.view.marks), bold("chalk"))], [Span(worded(LEGEND), "haze")]]
                if self.view.marks
                else []
            ),
            [[Span(middle(coins_line(earned), min(width, _COLUMN)), _COINS_PEN)]]
            if (earned := match.earned)
            else [],
            [line for text, pen in self.view.footnotes for line in wrapped(text, width, pen)[:3]],
        ]

    def _score(self, colour: Role, *, small: bool) -> list[Spans]:
        """Draw the final score, beside any rival's portrait. A loser's score isn't drawn in large figures."""
        match, scale = self.view.match, min(4, self.view.sizes.pitch)
        if match.game.is_abandoned:
            return []
        score, computer = match.record.own_card(match.game).total, match.game.setup.computer
        said = self._parting_words(computer) if computer else []
        face = portrait(computer.rival, scale, self.ink.solid) if computer else []
        if match.game.setup.traits.open_seats and match.outcome.kind == "lost":
            return [[Span(tr("Final score"), bold("chalk"))]]
        if small or match.outcome.kind == "lost":
            return [
                *face,
                *said,
                [Span(tr("Final score") + " ", bold("chalk")), Span(str(score), bold(colour))],
            ]
        figures = lettering(str(score), scale, self.ink.display.ascii, colour)
        return [
            [Span(tr("Final score"), bold("chalk"))],
            *(beside([figures, face], 3 * scale) if face else figures),
            *said,
        ]

    def _parting_words(self, computer: Computer) -> list[Spans]:
        character = CHARACTERS[computer.rival]
        said = {"won": character.lost, "lost": character.won}.get(
            self.view.match.outcome.kind, character.drew
        )
        said = character.on_stars[star[0].number - 1] if (star := self.view.star) else said
        return [
            [
                Span(
                    labelled(computer.rival.title(), f'"{worded(said)}"'),
                    Pen(RIVAL_COLOURS[computer.rival], style="italic"),
                )
            ]
        ]

    def _day_table(self, width: int) -> list[Spans]:
        table = list(self.view.day_table)
        if not table:
            return []
        (_place, _name, *heads), rows = day_grid(table)
        widths = [cell_len(head) + 1 for head in heads]

        def line(place: str, name: str, figures: Iterable[str], pen: AnyPen) -> Spans:
            return [
                Span(
                    f"{place:>3} {left(name, width - 4 - sum(widths))}{''.join(map(right, figures, widths))}",
                    pen,
                )
            ]

        shown = rows_in_view(table, _DAY_ROWS + max(0, self.view.sizes.height - MIN_HEIGHT) // 2)
        more = tr("W shows all {names}.", names=len(table)) if len(shown) < len(table) else ""
        return [
            on("well", line("", "", (head.lstrip(">") for head in heads), "haze")),
            *(
                on(
                    "well",
                    line(
                        rows[at][0], rows[at][1], rows[at][2:], bold("chalk") if table[at].is_own else "chalk"
                    ),
                )
                for at in shown
            ),
            *wrapped(more, width, "haze"),
        ]

    def _standings(self, width: int) -> list[Spans]:
        match = self.view.match
        game, board, winner, lines = match.game, match.scoreboard, match.winner, []
        seats = sorted(
            range(len(board.cards)),
            key=lambda seat: (seat != winner, seat in game.left, -board.cards[seat].total),
        )
        # Alone or against one rival, the headline and the card already give the standings.
        is_plain = len(seats) == 1 or game.setup.computer
        for seat in () if is_plain else seats:
            name = [
                Span(
                    marked_name(board.names[seat])
                    if seat == board.own_seat
                    else shown_name(board.names[seat]),
                    bold(seat_colour(game.setup, seat)),
                ),
                Span(" " + tr_in("the game", "left") if seat in game.left else "", "haze"),
            ]
            lines.append(spread(name, [Span(str(board.cards[seat].total), bold("chalk"))], width - 2))
        return lines + wrapped(
            series_words(game.setup, match.series) if game.setup.series else "", width, bold("chalk")
        )
