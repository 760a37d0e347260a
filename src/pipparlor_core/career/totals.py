"""Keeps a player's running statistics, such as their games, best scores and coins earned.

They take the same room however many games there are, and games may be added in any order.
"""

from datetime import date, datetime, timedelta
from itertools import takewhile
from typing import Annotated

from msgspec import Meta, Struct, field

from pipparlor_core.career.daily import Run, with_day
from pipparlor_core.career.game_summary import BoxPoints, Count, FaceCounts, GameSummary
from pipparlor_core.game.dice import FACES
from pipparlor_core.game.modes import MODES, Mode
from pipparlor_core.game.rules import BUILT_IN, Rules
from pipparlor_core.game.series import GameId
from pipparlor_core.game.setup import Computer, Setup

RECENT_GAMES = 40
CLOCK_SLACK = timedelta(days=1)
_PAID_DAYS = 7


class Tally(Struct):
    """The number of games and the scores in one kind of game, such as Solo on the Yatzy scorecard."""

    mode: Mode
    rules: Rules
    boosts: bool
    games: Annotated[int, Meta(ge=1, le=2**53)]
    points: Count
    best: Count
    best_had_hints: bool
    boxes: BoxPoints

    @property
    def average(self) -> float:
        return self.points / self.games


def _in_menu_order(tally: Tally) -> tuple[int, int, str, bool]:
    place = BUILT_IN.index(tally.rules.key) if tally.rules.is_built_in else len(BUILT_IN)
    return list(Mode).index(tally.mode), place, tally.rules.key, not tally.boosts


class Duels(Struct):
    """The wins, draws and losses against one rival at one level, or against people online.

    `computer` is None for the games against people.
    """

    computer: Computer | None
    boosts: bool
    won: Count = 0
    drawn: Count = 0
    lost: Count = 0


class Totals(Struct):
    games: Count = 0
    practice_games: Count = 0
    earned: Count = 0
    paid_on: dict[date, Count] = {}
    tallies: list[Tally] = []
    duels: list[Duels] = []
    daily_runs: list[Run] = []
    faces: FaceCounts = field(default_factory=lambda: [0] * len(FACES))
    recent: list[tuple[Annotated[datetime, Meta(tz=True)], GameId]] = []
    """When the latest games finished, and their ids, oldest first."""

    def tally(self, mode: Mode, rules: Rules, boosts: bool) -> Tally | None:
        return next(
            (t for t in self.tallies if (t.mode, t.rules.key, t.boosts) == (mode, rules.key, boosts)), None
        )

    def tally_for(self, setup: Setup) -> Tally | None:
        return self.tally(setup.mode, setup.rules, setup.boosts)

    def duels_with(self, computer: Computer | None, boosts: bool) -> Duels | None:
        return next((d for d in self.duels if (d.computer, d.boosts) == (computer, boosts)), None)

    def add(self, game: GameSummary, now: datetime) -> None:
        """Add one finished game to the player's running statistics.

        A game that is dated too far after `now`, as by a wrong clock, still counts. But it isn't listed as
        the latest game, and is kept out of the record of coins paid on recent days.
        """
        if is_misdated(game.played, now):
            self.recent = [(game.played, game.id), *self.recent][-RECENT_GAMES:]
        else:
            misdated = list(takewhile(lambda entry: is_misdated(entry[0], now), self.recent))
            dated = sorted([*self.recent[len(misdated) :], (game.played, game.id)])
            self.recent = (misdated + dated)[-RECENT_GAMES:]
        if game.practice:
            self.practice_games += 1
            return
        self.games += 1
        self.earned += game.paid
        self.faces = [count + more for count, more in zip(self.faces, game.faces, strict=True)]
        if not is_misdated(game.played, now):
            day = game.played.date()
            self.paid_on[day] = self.paid_on.get(day, 0) + game.paid
            self.paid_on = dict(sorted(self.paid_on.items())[-_PAID_DAYS:])
        if MODES[game.mode].once_a_day:
            self.daily_runs = with_day(self.daily_runs, game.day)
        if game.duel:
            self._add_duel(game)
        if game.boxes:
            self._add_card(game, game.boxes)

    def _add_duel(self, game: GameSummary) -> None:
        duels = self.duels_with(game.computer, game.boosts)
        if duels is None:
            duels = Duels(game.computer, game.boosts)
            self.duels = sorted([*self.duels, duels], key=lambda d: (repr(d.computer), d.boosts))
        if game.duel == "won":
            duels.won += 1
        elif game.duel == "drawn":
            duels.drawn += 1
        elif game.duel == "lost":
            duels.lost += 1

    def _add_card(self, game: GameSummary, boxes: list[int]) -> None:
        tally = self.tally(game.mode, game.rules, game.boosts)
        if tally is None:
            tally = Tally(game.mode, game.rules, game.boosts, 0, 0, 0, False, [0] * len(boxes))
            self.tallies = sorted([*self.tallies, tally], key=_in_menu_order)
        # The card may have been renamed since the last game.
        tally.rules, tally.games = game.rules, tally.games + 1
        tally.points += game.total
        tally.boxes = [total + points for total, points in zip(tally.boxes, boxes, strict=True)]
        if (game.total, not game.had_hints) > (tally.best, not tally.best_had_hints):
            tally.best, tally.best_had_hints = game.total, game.had_hints


def is_misdated(played: datetime, now: datetime) -> bool:
    """Return whether a game is dated further ahead than a time zone could explain."""
    return played - now > CLOCK_SLACK
