"""The review's first screen.

It splits the score into luck and decisions, lists the worst moves, and charts the game.
"""

from collections.abc import Iterable
from functools import partial

from textual.widget import Widget
from textual.widgets import OptionList

from pipparlor_core.coach.review import Grade, PlayerReview
from pipparlor_core.errors import printable
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.play.training.game_review import GameReview
from pipparlor_tui.drawing.line_chart import Marker
from pipparlor_tui.drawing.pens import bold
from pipparlor_tui.drawing.spans import Span, shorten
from pipparlor_tui.routes import Replay
from pipparlor_tui.screens.common.confirm import Answer, Question
from pipparlor_tui.screens.common.paged_screen import PagedScreen
from pipparlor_tui.screens.review.course import course, course_title, other_line, point_of
from pipparlor_tui.screens.review.grades import (
    GRADE_COLOURS,
    GRADE_SIGNS,
    ChartHeading,
    CostlyMoveList,
    MoveList,
    costliest_moves,
)
from pipparlor_tui.text.advice import coach_progress
from pipparlor_tui.text.dates import short_date
from pipparlor_tui.text.game import game_title
from pipparlor_tui.text.grid import Grid
from pipparlor_tui.text.language import shown_name, tr, tr_in
from pipparlor_tui.text.review import grade_counts, grade_name, split_grid, thresholds, verdict_words
from pipparlor_tui.widgets.grid_table import GridTable
from pipparlor_tui.widgets.keys import bind
from pipparlor_tui.widgets.line_chart import LineChart
from pipparlor_tui.widgets.prose import Prose
from pipparlor_tui.widgets.window import is_roomy

_MOST_ROWS = 3


class ReviewScreen(PagedScreen):
    BINDINGS = [
        bind("right", "replay(0)", "Step", "←→"),
        bind("left", "replay(-1)"),
        bind("1", "costliest(0)"),
        bind("2", "costliest(1)"),
        bind("3", "costliest(2)"),
        bind("4", "costliest(3)"),
        bind("m", "list_moves", "Moves"),
        bind("f", "file", "File"),
        bind("tab", "turn(1)", "Player"),
    ]

    def __init__(self, parlor: Parlor, review: GameReview) -> None:
        seated, record = review.scoreboard.names, review.record
        names = [shorten(shown_name(name), min(14, 72 // len(seated) - 4)) for name in seated]
        super().__init__(
            parlor,
            tr("Review: {name}", name=game_title(review.game.setup)),
            short_date(record.day, parlor.now().date()),
            names,
            record.own_seats[0],
        )
        self._review = review
        self._written: list[PlayerReview] | None = None
        self._lists_moves = False
        review.prepare()

    @property
    def _player(self) -> PlayerReview | None:
        return self._review.players[self.page_number] if self._review.is_ready else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "costliest":
            return not self._lists_moves
        return action != "turn" or len(self._review.scoreboard.cards) > 1

    def take_news(self) -> None:
        if self._review.is_ready:
            self._review.deepen_in_background()
        if not self._review.is_ready or self._written is not self._review.players:
            self.call_next(self.rewrite_pages)

    def on_unmount(self) -> None:
        self._review.stop()

    def page(self, number: int) -> Iterable[Widget]:
        if (player := self._player) is None:
            yield Prose(coach_progress(self._review.percent), "aside")
            return
        self._written = self._review.players
        if self._lists_moves:
            yield Prose(grade_counts(player.decisions), "heading")
            yield Prose(thresholds(), "aside")
            yield MoveList(player.decisions)
            return
        yield GridTable(self._split())
        verdict = verdict_words(self._review)
        if not self._review.game.setup.scorepad:
            yield Prose(
                verdict or tr("Perfect play's average, plus luck, less what your moves gave away."),
                f"{'strong' if verdict else 'aside'} airy",
            )
        if not player.decisions:
            yield Prose(
                tr("There is no move to review: a turn given by its points has no dice to judge."), "empty"
            )
            return
        title = (
            tr("Costliest decisions: try one again")
            if costliest_moves(player)
            else tr("Not a point given away.")
        )
        yield Prose(
            title if self._review.is_complete else tr("{title} (working...)", title=title), "heading apart"
        )
        if costly := costliest_moves(player):
            yield CostlyMoveList(costly)
        yield from self._chart(player, number)

    def _split(self) -> Grid:
        """Return the table of luck and decisions.

        With many players in a small window, it has only this player and the winner.
        """
        grid = split_grid(self._review)
        if len(grid.rows) <= _MOST_ROWS or is_roomy(self.app.size):
            return grid
        shown = {self.page_number, *self._review.scoreboard.leaders[:1]}
        return grid._replace(rows=[row for seat, row in enumerate(grid.rows) if seat in shown])

    def _chart(self, player: PlayerReview, seat: int) -> Iterable[Widget]:
        review = self._review
        legend = [
            Span("○ " + tr_in("a move", "costly"), "amber"),
            Span(f"× {grade_name(Grade.BLUNDER)}", "plum"),
        ]
        if (other := other_line(review, seat)) is not None:
            legend = [
                Span(f"━ {shown_name(player.name)}", bold("ink")),
                Span(f"─ {shown_name(review.players[other].name)}", "blue"),
                *legend,
            ]
        yield ChartHeading((course_title(review), legend)).add_class("apart")
        costly = sorted((each for each in player.decisions if each.is_costly), key=lambda each: each.loss)
        markers = [
            Marker(point_of(review, each), GRADE_SIGNS[each.grade], GRADE_COLOURS[each.grade])
            for each in costly
        ]
        yield LineChart(course(review, seat, "ink", "blue")._replace(markers=markers))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        (self.action_replay if self._lists_moves else self.action_costliest)(event.option_index)

    def action_list_moves(self) -> None:
        self._lists_moves = not self._lists_moves
        self.call_next(self.rewrite_pages)
        self.refresh_bindings()

    def action_replay(self, index: int) -> None:
        if (player := self._player) and player.decisions:
            self.go(Replay(self._review, self.page_number, index % len(player.decisions)))

    def action_costliest(self, rank: int) -> None:
        if (player := self._player) and rank < len(costly := costliest_moves(player)):
            self.action_replay(player.decisions.index(costly[rank].decision))

    def action_file(self) -> None:
        if path := self._review.path:
            how = "\n".join(
                (
                    tr("Send it to a friend, who opens it with pipparlor review FILE."),
                    printable(str(path), 1000),
                )
            )
            copy = Answer("c", tr("Copy its name"), partial(self.copy, str(path)))
            self.ask(Question(tr("This game's file"), how, tr("Back"), (copy,)))
        else:
            self.tell(tr("This game is not among your stored games."))
