"""Running totals over finished games. Games may be added in any order."""

from msgspec import Struct

from pipparlor_core.game.game import Game
from pipparlor_core.game.record import Record
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Mode, Setup


class Tally(Struct):
    """The scores of one kind of game."""

    mode: Mode
    rules: Rules
    boosts: bool
    games: int = 0
    points: int = 0
    best: int = 0
    best_had_hints: bool = False

    @property
    def average(self) -> float:
        return self.points / self.games


class Totals(Struct):
    games: int = 0
    practice_games: int = 0
    tallies: list[Tally] = []

    def tally(self, mode: Mode, rules: Rules, boosts: bool) -> Tally | None:
        return next((t for t in self.tallies if (t.mode, t.rules, t.boosts) == (mode, rules, boosts)), None)

    def tally_for(self, setup: Setup) -> Tally | None:
        return self.tally(setup.mode, setup.rules, setup.boosts)

    def add(self, record: Record, game: Game) -> None:
        setup = record.setup
        if setup.practice:
            self.practice_games += 1
            return
        self.games += 1
        tally = self.tally_for(setup)
        if tally is None:
            tally = Tally(setup.mode, setup.rules, setup.boosts)
            self.tallies.append(tally)
        score = max(card.total for card in game.cards)
        tally.games += 1
        tally.points += score
        if (score, not record.hints) > (tally.best, not tally.best_had_hints):
            tally.best, tally.best_had_hints = score, record.hints > 0
