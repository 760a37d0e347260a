"""The league: a week of Dailies, in which each card earns points by those that it outscores."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from statistics import fmean
from typing import NamedTuple

COUNTING_DAYS = 5
WEEK = timedelta(days=7)


class DayCard(NamedTuple):
    id: str
    name: str
    score: int
    skill: float | None
    """What perfect play averages, less what it gave away on average. None until it is graded."""
    is_own: bool = False


Days = Mapping[date, Sequence[DayCard]]


class Entrant(NamedTuple):
    """Somebody's row in a table."""

    place: int
    cards: dict[date, DayCard]
    points: float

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
    def skill(self) -> float | None:
        skills = [card.skill for card in self.cards.values() if card.skill is not None]
        return fmean(skills) if len(skills) == len(self.cards) else None


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def week_from(monday: date) -> list[date]:
    return sorted({days_later(monday, number) for number in range(WEEK.days)})


def days_later(day: date, days: int) -> date:
    """Return the date so many days later, or the calendar's first or last if that lies beyond it."""
    return date.fromordinal(max(date.min.toordinal(), min(date.max.toordinal(), day.toordinal() + days)))


def week_table(days: Days, monday: date) -> list[Entrant]:
    """The best first. Equal totals go by the least given away."""
    return _placed(_entrants(days, week_from(monday)), by_skill=True)


def day_table(days: Days, day: date) -> list[Entrant]:
    """The best first. Equal scores share a place."""
    return _placed(_entrants(days, [day]), by_skill=False)


def winners(table: Sequence[Entrant]) -> list[str]:
    """Nobody wins alone, or while a tie for first is still to be graded."""
    leaders = [each for each in table if each.points == table[0].points]
    is_decided = len(table) > 1 and (len(leaders) == 1 or all(each.skill is not None for each in leaders))
    return [each.name for each in table if each.place == 1] if is_decided else []


def _entrants(days: Days, chosen: Iterable[date]) -> list[Entrant]:
    cards: defaultdict[str, dict[date, DayCard]] = defaultdict(dict)
    points: defaultdict[str, list[float]] = defaultdict(list)
    for day in chosen:
        scores = sorted(card.score for card in days.get(day, ()))
        for card in days.get(day, ()):
            cards[card.id][day] = card
            points[card.id].append(1 + scores.index(card.score) + (scores.count(card.score) - 1) / 2)
    return [Entrant(0, cards[each], sum(sorted(points[each])[-COUNTING_DAYS:])) for each in cards]


def _placed(entrants: list[Entrant], *, by_skill: bool) -> list[Entrant]:
    def merit(entrant: Entrant) -> tuple[float, float]:
        return -entrant.points, -round(entrant.skill or 0, 3) if by_skill else 0

    ranked = sorted(entrants, key=lambda each: (merit(each), each.name))
    merits = list(map(merit, ranked))
    return [each._replace(place=1 + merits.index(own)) for each, own in zip(ranked, merits, strict=True)]
