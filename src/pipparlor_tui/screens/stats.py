from collections.abc import Sequence
from functools import cache

from pipparlor_core.store.finished_games import Finished
from pipparlor_tui.drawing.chart import chart
from pipparlor_tui.drawing.spans import Span, Spans, bar, centred, left, on, right, wrapped
from pipparlor_tui.screens.base import bind
from pipparlor_tui.screens.tabbed import TabbedScreen
from pipparlor_tui.text import stats as stats_text
from pipparlor_tui.text.game import counted, mode_title, outcome
from pipparlor_tui.widgets.bars import Key

_LEAST_CHART_HEIGHT = 5


class StatsScreen(TabbedScreen):
    BINDINGS = [
        bind("up k", "move(-1)"),
        bind("down j", "move(1)"),
        bind("pageup", "move(-15)"),
        bind("pagedown", "move(15)"),
        bind("enter", "review"),
    ]

    def __init__(self) -> None:
        self._pages = {
            "Bests": self._bests,
            "Rivals": self._rivals,
            "Trends": self._trends,
            "Boxes": self._boxes,
            "Dice": self._dice,
            "History": self._history,
        }
        super().__init__(list(self._pages))
        self._stats = self.parlor.statistics()
        self._load = cache(self.parlor.store.finished.load)
        self._given_away: list[float] | None = None
        self._reviewing = False
        self._row = 0

    @property
    def _in_history(self) -> bool:
        return self.tabs[self.tab] == "History" and bool(self._stats.history)

    def titles(self) -> tuple[str, str]:
        return "Statistics", counted(self._stats.totals.games, "game")

    def keys(self) -> list[Key]:
        history = [Key("↑↓", "Choose", "move(1)"), Key("Enter", "Review", "review")]
        return (history if self._in_history else []) + super().keys()

    def content(self, width: int, height: int) -> list[Spans]:
        if self._stats.totals.recent:
            return self._pages[self.tabs[self.tab]](width, height)
        words = [[Span("● ● ●", "bold green")], [], *wrapped(stats_text.NO_GAMES, 46, "ink")]
        return [[]] * (height // 2 - 3) + [centred(line, width) for line in words]

    def _bests(self, width: int, height: int) -> list[Spans]:
        headline = wrapped(stats_text.headline(self._stats), width, "bold ink")
        lines = [*headline, [], *stats_text.bests_grid(self._stats).lines(width)]
        if (room := height - len(lines) - 2) >= _LEAST_CHART_HEIGHT:
            lines += [[], *_panel("Recent scores", self._stats.scores, "green", width, room)]
        return lines

    def _rivals(self, width: int, height: int) -> list[Spans]:
        return [
            *stats_text.rivals_grid(self._stats).lines(width),
            [],
            [Span(stats_text.rivals_note(self._stats), "pencil")],
        ]

    def _boxes(self, width: int, height: int) -> list[Spans]:
        return [
            *stats_text.boxes_grid(self._stats).lines(width),
            [],
            [Span(stats_text.BOXES_NOTE, "pencil")],
        ]

    def _dice(self, width: int, height: int) -> list[Spans]:
        faces = self._stats.totals.faces
        head, *rows = stats_text.faces_grid(self._stats).lines(24)
        lines = [head]
        for row, count in zip(rows, faces, strict=True):
            lines += [
                [],
                [Span(row[0].text + "  ", "ink"), *bar(count / max(1, *faces), width - 28, "green", "faint")],
            ]
        return [*lines, [], *wrapped(stats_text.fairness(self._stats), width, "pencil")]

    def _trends(self, width: int, height: int) -> list[Spans]:
        room = (height - 3) // 2
        lines = [*_panel("Recent scores", self._stats.scores, "green", width, room), []]
        if self._given_away is None:
            return [*lines, [Span("Reviewing your latest games...", "pencil")]]
        return lines + _panel("Points given away per game", self._given_away, "amber", width, room)

    def _history(self, width: int, height: int) -> list[Spans]:
        ids, room = self._stats.history, height - 1
        first = self._row // room * room
        lines = [[Span(f"  Game {self._row + 1:,} of {len(ids):,}, latest first", "bold blue")]]
        for row, game_id in enumerate(ids[first : first + room], start=first):
            text = ("▶ " if row == self._row else "  ") + _summary(self._load(game_id), width - 2)
            line = [Span(text, "bold ink" if row == self._row else "ink")]
            lines.append(on("glow" if row == self._row else "paper", line, f"click({row})"))
        return lines

    def take_news(self) -> None:
        if self.tabs[self.tab] == "Trends":
            self._given_away = self._stats.given_away_if_ready()
        self.redraw()

    def action_turn(self, step: int) -> None:
        super().action_turn(step)
        self.take_news()

    def on_mouse_scroll_down(self) -> None:
        self.action_move(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_move(-1)

    def action_move(self, step: int) -> None:
        if self._in_history:
            self._row = max(0, min(len(self._stats.history) - 1, self._row + step))
            self.redraw()

    async def action_click(self, row: int) -> None:
        if row == self._row:
            await self.action_review()
        else:
            self.action_move(row - self._row)

    async def action_review(self) -> None:
        if self._in_history and (finished := self._load(self._stats.history[self._row])):
            await self.parlor_app.review(*finished)


def _panel(title: str, values: Sequence[float], pen: str, width: int, height: int) -> list[Spans]:
    mean = f"last {values[-1]:.0f}, average {sum(values) / len(values):.1f}" if values else "none yet"
    columns = chart(values, width, height, [pen] * len(values), "pencil", from_zero=True)
    return [[Span(title, "bold blue"), Span(f"   {mean}", "pencil")], *columns]


def _summary(finished: Finished | None, width: int) -> str:
    if finished is None:
        return left("This game's file can't be read.", width)
    record, game = finished
    score = right(str(record.own_card(game).total), 5)
    return left(f"{record.day}  {left(mode_title(record.setup), 28)}{score}  {outcome(record, game)}", width)
