"""Running totals over finished games. Their size is bounded, and games may be added in any order."""

from datetime import date, datetime
from typing import Annotated

from msgspec import Meta, Struct, field

from pipparlor_core.career.daily import Run, with_day
from pipparlor_core.game.boxes import BOXES
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import FACES
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Roll, Write
from pipparlor_core.game.record import GameId, Record
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.setup import Computer, Mode, Setup

RECENT_GAMES = 40
_PAID_DAYS = 7


class Tally(Struct):
    """The scores of one kind of game."""

    mode: Mode
    rules: Rules
    boosts: bool
    games: Annotated[int, Meta(ge=1)]
    points: int
    best: int
    best_had_hints: bool
    boxes: Annotated[list[int], Meta(min_length=len(BOXES), max_length=len(BOXES))]

    @property
    def average(self) -> float:
        return self.points / self.games


def _in_menu_order(tally: Tally) -> tuple[int, int, bool]:
    return list(Mode).index(tally.mode), list(Rules).index(tally.rules), not tally.boosts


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
    earned: int = 0
    paid_on: dict[date, int] = {}
    tallies: list[Tally] = []
    duels: list[Duels] = []
    daily_runs: list[Run] = []
    faces: Annotated[list[int], Meta(min_length=6, max_length=6)] = field(
        default_factory=lambda: [0] * len(FACES)
    )
    recent: list[tuple[Annotated[datetime, Meta(tz=True)], GameId]] = []
    """When the latest games finished, and their ids, oldest first."""

    def tally(self, mode: Mode, rules: Rules, boosts: bool) -> Tally | None:
        return next((t for t in self.tallies if (t.mode, t.rules, t.boosts) == (mode, rules, boosts)), None)

    def tally_for(self, setup: Setup) -> Tally | None:
        return self.tally(setup.mode, setup.rules, setup.boosts)

    def duels_with(self, computer: Computer | None, boosts: bool) -> Duels | None:
        return next((d for d in self.duels if (d.computer, d.boosts) == (computer, boosts)), None)

    def add(self, record: Record, game: Game, paid: int) -> None:
        setup = record.setup
        self.recent = sorted([*self.recent, (record.played, record.id)])[-RECENT_GAMES:]
        if setup.practice:
            self.practice_games += 1
            return
        self.games += 1
        self._add_coins(record.played.date(), paid)
        self._add_faces(record)
        if setup.traits.once_a_day:
            self.daily_runs = with_day(self.daily_runs, record.day)
        if len(record.own_seats) < len(setup.players):
            self._add_duel(record, record.winner(game))
        if (card := record.own_card(game)).is_full:
            self._add_card(record, card)

    def _add_coins(self, day: date, paid: int) -> None:
        self.earned += paid
        self.paid_on[day] = self.paid_on.get(day, 0) + paid
        self.paid_on = dict(sorted(self.paid_on.items())[-_PAID_DAYS:])

    def _add_faces(self, record: Record) -> None:
        writes, own_seats = 0, record.own_seats
        for move in record.moves:
            writes += isinstance(move, Write)
            if isinstance(move, Roll) and writes % len(record.setup.players) in own_seats:
                for position, face in enumerate(move.dice):
                    self.faces[face - 1] += position not in move.held

    def _add_duel(self, record: Record, winner: int | None) -> None:
        setup = record.setup
        duels = self.duels_with(setup.computer, setup.boosts)
        if duels is None:
            duels = Duels(setup.computer, setup.boosts)
            self.duels = sorted([*self.duels, duels], key=lambda d: (repr(d.computer), d.boosts))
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
            tally = Tally(setup.mode, setup.rules, setup.boosts, 0, 0, 0, False, [0] * len(BOXES))
            self.tallies = sorted([*self.tallies, tally], key=_in_menu_order)
        tally.games += 1
        tally.points += card.total
        tally.boxes = [total + (points or 0) for total, points in zip(tally.boxes, card.written, strict=True)]
        if (card.total, not record.hints) > (tally.best, not tally.best_had_hints):
            tally.best, tally.best_had_hints = card.total, record.hints > 0
