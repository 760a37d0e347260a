"""Running totals over finished games. Games may be added in any order."""

from msgspec import Struct

from pipparlor_core.game.card import Card
from pipparlor_core.game.game import Game
from pipparlor_core.game.record import Record
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Computer, Mode, Setup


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


class Duels(Struct):
    """The record against one rival at one level, or with no `computer`, against people online."""

    computer: Computer | None
    boosts: bool
    won: int = 0
    drawn: int = 0
    lost: int = 0


class Totals(Struct):
    games: int = 0
    practice_games: int = 0
    tallies: list[Tally] = []
    duels: list[Duels] = []

    def duels_with(self, computer: Computer | None, boosts: bool) -> Duels | None:
        return next((d for d in self.duels if (d.computer, d.boosts) == (computer, boosts)), None)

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
        if len(record.own_seats) < len(setup.players):
            self._add_duel(record, record.winner(game))
        self._add_card(record, record.own_card(game))

    def _add_duel(self, record: Record, winner: int | None) -> None:
        setup = record.setup
        duels = self.duels_with(setup.computer, setup.boosts)
        if duels is None:
            duels = Duels(setup.computer, setup.boosts)
            self.duels.append(duels)
        if winner is None:
            duels.drawn += 1
        elif winner in record.own_seats:
            duels.won += 1
        else:
            duels.lost += 1

    def _add_card(self, record: Record, card: Card) -> None:
        setup = record.setup
        tally = self.tally_for(setup)
        if tally is None:
            tally = Tally(setup.mode, setup.rules, setup.boosts)
            self.tallies.append(tally)
        score = card.total
        tally.games += 1
        tally.points += score
        if (score, not record.hints) > (tally.best, not tally.best_had_hints):
            tally.best, tally.best_had_hints = score, record.hints > 0
