"""The review's first page: the score split up, the costliest decisions and the course of the game."""

from pipparlor_core.coach.review import Grade, PlayerReview, review
from pipparlor_core.game.game import Game
from pipparlor_core.game.record import Record
from pipparlor_core.strategy.table_file import TableKey
from pipparlor_tui.drawing.chart import chart
from pipparlor_tui.drawing.spans import Span, Spans, left, on, shorten, wrapped
from pipparlor_tui.screens.base import BACK, bind
from pipparlor_tui.screens.replay import ReplayScreen
from pipparlor_tui.screens.tabbed import TabbedScreen
from pipparlor_tui.text.advice import amount, move_words
from pipparlor_tui.text.game import game_title, short_date
from pipparlor_tui.text.review import THRESHOLDS, split_grid, verdict_words
from pipparlor_tui.widgets.bars import Key

_GRADE_PENS = {
    Grade.BEST: "green",
    Grade.FINE: "green",
    Grade.INACCURACY: "amber",
    Grade.MISTAKE: "red",
    Grade.BLUNDER: "red",
}


class ReviewScreen(TabbedScreen):
    BINDINGS = [
        bind("right enter down", "replay(0)"),
        bind("left up", "replay(-1)"),
        *(bind(str(number), f"costliest({number - 1})") for number in (1, 2, 3)),
        bind("f", "file"),
    ]

    def __init__(self, record: Record, game: Game) -> None:
        super().__init__([shorten(name, 14) for name in game.setup.names], record.own_seats[0])
        self._record, self._game, self._key = record, game, TableKey.of(game.setup)
        self._players: list[PlayerReview] = []
        self._work_out()

    def titles(self) -> tuple[str, str]:
        return f"Review: {game_title(self._game.setup)}", short_date(self._record.day)

    def keys(self) -> list[Key]:
        player = [Key("Tab", "Player", "turn(1)")] if len(self.tabs) > 1 else []
        step, jump = Key("←→", "Step through", "replay(0)"), Key("1-3", "Costliest", "costliest(0)")
        return [step, jump, *player, Key("F", "File to send", "file"), BACK]

    def take_news(self) -> None:
        self._work_out()
        self.redraw()

    def _work_out(self) -> None:
        self.parlor.advisors.request(self._key)
        if not self._players and (advisor := self.parlor.advisors.ready(self._key)):
            self._players = review(self._game, advisor)

    def content(self, width: int, height: int) -> list[Spans]:
        if not self._players:
            return [[Span(f"The solver is warming up: {self.parlor.advisors.percent(self._key)}%", "pencil")]]
        player = self._players[self.tab]
        air: list[Spans] = [[]] if self.roomy else []
        lines = [
            *split_grid(self._players).lines(width),
            *air,
            *wrapped(verdict_words(self.parlor.review(self._record, self._game)), width, "bold ink"),
            [],
            *self._costliest(player, width),
            *air,
            [Span("Expected final score, move by move", "bold blue")],
        ]
        counts = [(grade, sum(d.grade is grade for d in player.decisions)) for grade in Grade]
        legend = [
            [Span(f"{count} {grade}   ", f"bold {_GRADE_PENS[grade]}") for grade, count in counts],
            [Span(THRESHOLDS, "pencil")],
        ]
        values = [decision.expected for decision in player.decisions]
        pens = [_GRADE_PENS[decision.grade] for decision in player.decisions]
        return [
            *lines,
            *chart(values, width, height - len(lines) - len(legend) - len(air), pens, "pencil"),
            *air,
            *legend,
        ]

    @staticmethod
    def _costliest(player: PlayerReview, width: int) -> list[Spans]:
        lines = [
            [Span("Costliest decisions" if player.costliest else "Not a point given away.", "bold blue")]
        ]
        for index, decision in enumerate(player.costliest):
            played, better = move_words(decision.played), move_words(decision.best)
            words = f"Turn {decision.game.turn}: {played}. Better: {better}"
            cost = f"-{amount(decision.cost)}"
            line = [
                Span(f"{index + 1} ", "bold blue"),
                Span(
                    left(f"{cost} {decision.grade}" if width > 80 else cost, 18 if width > 80 else 6),
                    f"bold {_GRADE_PENS[decision.grade]}",
                ),
                Span(shorten(words, width - 8), "ink"),
            ]
            lines.append(on("paper", line, f"costliest({index})"))
        return lines

    async def action_replay(self, index: int) -> None:
        if self._players and (decisions := self._players[self.tab].decisions):
            await self.app.push_screen(ReplayScreen(self._players[self.tab], index % len(decisions)))

    async def action_costliest(self, rank: int) -> None:
        if self._players and rank < len((player := self._players[self.tab]).costliest):
            await self.action_replay(player.decisions.index(player.costliest[rank]))

    def action_file(self) -> None:
        finished_games = self.parlor.store.finished
        if not finished_games.has(self._record.id):
            self.parlor_app.tell("This game is not among your stored games.")
            return
        path = str(finished_games.path(self._record.id))
        self.app.copy_to_clipboard(path)
        self.parlor_app.tell(f"Send this file. A friend opens it with pipparlor review FILE.\n{path}")
