"""Ranks a league's players by their scores in the Daily, for a day or a week.

A player earns one league point for playing, one for each friend whom they outscore that day, and a half for
each tie.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, timedelta
from statistics import fmean
from typing import NamedTuple, TypeVar

from msgspec import Struct

Row = TypeVar("Row")
COUNTING_DAYS = 5
WEEK = timedelta(days=7)


class CardGrade(Struct, frozen=True, array_like=True, gc=False):
    """A player's accuracy and skill in one Daily. Each move is judged by its average score."""

    accuracy: float
    skill: float
    """The average score of perfect play, less the points that this game's decisions gave away."""


class DayCard(NamedTuple):
    id: str
    name: str
    score: int
    grade: CardGrade | None
    """The game's accuracy and skill, or None until it has been graded."""
    is_own: bool = False

    @property
    def luck(self) -> float:
        """The points that the player owes to the dice, which are negative for bad luck.

        The game must be graded first.
        """
        assert self.grade
        return self.score - self.grade.skill


Days = Mapping[date, Sequence[DayCard]]


class Entrant(NamedTuple):
    """One player's row in the league's table for a day or a week."""

    place: int
    cards: dict[date, DayCard]
    points: float

    @property
    def id(self) -> str:
        return next(iter(self.cards.values())).id

    @property
    def name(self) -> str:
        return next(iter(self.cards.values())).name

    @property
    def is_own(self) -> bool:
        return any(card.is_own for card in self.cards.values())

    @property
    def average(self) -> float:
        return fmean([card.score for card in self.cards.values()])

    @property
    def grade(self) -> CardGrade | None:
        """The mean accuracy and skill of this player's Dailies, or None until all of them are graded."""
        grades = [card.grade for card in self.cards.values() if card.grade]
        if len(grades) < len(self.cards):
            return None
        return CardGrade(fmean([each.accuracy for each in grades]), fmean([each.skill for each in grades]))

    @property
    def accuracy(self) -> float | None:
        return self.grade.accuracy if self.grade else None


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def week_from(monday: date) -> list[date]:
    return sorted({days_later(monday, number) for number in range(WEEK.days)})


def days_later(day: date, days: int) -> date:
    """Return the date so many days later, or the calendar's first or last if that lies beyond it."""
    return date.fromordinal(max(date.min.toordinal(), min(date.max.toordinal(), day.toordinal() + days)))


def week_table(days: Days, monday: date) -> list[Entrant]:
    """Return a week's table with the most points first. Equal totals are ordered by accuracy."""
    return _placed(_entrants(days, week_from(monday)), by_accuracy=True)


def day_table(days: Days, day: date) -> list[Entrant]:
    """Return one day's table with the best score first. Equal scores share a place."""
    return _placed(_entrants(days, [day]), by_accuracy=False)


def leaders(table: Sequence[Entrant]) -> list[Entrant]:
    """Return those with the highest total. Nobody leads a table of one."""
    return [each for each in table if each.points == table[0].points] if len(table) > 1 else []


def _entrants(days: Days, chosen: Iterable[date]) -> list[Entrant]:
    cards: defaultdict[str, dict[date, DayCard]] = defaultdict(dict)
    points: defaultdict[str, list[float]] = defaultdict(list)
    for day in chosen:
        scores = sorted(card.score for card in days.get(day, ()))
        for card in days.get(day, ()):
            cards[card.id][day] = card
            beaten = bisect_left(scores, card.score)
            tied = bisect_right(scores, card.score) - beaten - 1
            points[card.id].append(1 + beaten + tied / 2)
    return [Entrant(0, cards[each], sum(sorted(points[each])[-COUNTING_DAYS:])) for each in cards]


def _placed(entrants: list[Entrant], *, by_accuracy: bool) -> list[Entrant]:
    def merit(entrant: Entrant) -> tuple[float, float]:
        return entrant.points, comparable(entrant.accuracy or 0) if by_accuracy else 0

    return [
        each._replace(place=place)
        for place, each in ranked(sorted(entrants, key=lambda each: each.name), merit)
    ]


def comparable(accuracy: float) -> float:
    """Round an accuracy, so that two which differ only by the arithmetic's rounding are equal."""
    return round(accuracy, 4)


def ranked(rows: Iterable[Row], merit: Callable[[Row], tuple[float, ...]]) -> list[tuple[int, Row]]:
    """Return each row with its place, the greatest merit first. Equals share a place and keep their order."""
    in_order, places = sorted(rows, key=merit, reverse=True), dict[tuple[float, ...], int]()
    return [(places.setdefault(merit(row), place), row) for place, row in enumerate(in_order, 1)]
