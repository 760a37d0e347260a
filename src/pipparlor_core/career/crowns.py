"""Works out a finished league week's highlights and its two crowns, one for points and one for accuracy.

It also ranks players by crowns over a season, which is a quarter of a year.
"""

from collections import Counter, defaultdict
from datetime import date
from typing import NamedTuple

from pipparlor_core.career.league import (
    WEEK,
    DayCard,
    Days,
    Entrant,
    comparable,
    days_later,
    leaders,
    monday_of,
    ranked,
    week_table,
)

FEWEST_CARDS_FOR_ACCURACY = 3
_MONTHS_IN_A_SEASON = 3
_MOST_WEEKS_IN_A_SEASON = 14


class DatedCard(NamedTuple):
    day: date
    card: DayCard


class Recap(NamedTuple):
    monday: date
    table: list[Entrant]
    point_crown: list[Entrant]
    accuracy_crown: list[Entrant]
    """The winners of the crown for accuracy. It is empty if nobody played on enough days."""
    best_game: DatedCard
    luckiest: DatedCard
    unluckiest: DatedCard


class SeasonRow(NamedTuple):
    place: int
    name: str
    point_crowns: int
    accuracy_crowns: int
    points: float
    is_own: bool


def has_crowns(table: list[Entrant], monday: date, today: date) -> bool:
    return monday < monday_of(today) and len(table) > 1


def recap_of(days: Days, monday: date, today: date) -> Recap | None:
    """Return a finished league week's winners and highlights.

    The result is None if the week has no winners, or if its games aren't graded yet.
    """
    table = week_table(days, monday)
    if not has_crowns(table, monday, today) or any(each.grade is None for each in table):
        return None
    cards = [DatedCard(*dated) for each in table for dated in each.cards.items()]
    cards.sort(key=lambda each: (each.day, each.card.name))
    return Recap(
        monday,
        table,
        leaders(table),
        _most_accurate(table),
        max(cards, key=lambda each: each.card.score),
        max(cards, key=lambda each: each.card.luck),
        min(cards, key=lambda each: each.card.luck),
    )


def finished_mondays(days: Days, today: date) -> list[date]:
    """Return the Monday of each finished week in which at least two people played, the latest first."""
    players = defaultdict[date, set[str]](set)
    for day, cards in days.items():
        if len(players[monday := monday_of(day)]) < 2:
            players[monday].update(card.id for card in cards)
    return sorted(
        (each for each in players if each < monday_of(today) and len(players[each]) > 1), reverse=True
    )


def season_mondays(day: date) -> list[date]:
    """Return the Mondays of the season, a quarter of a year, that the week of `day` belongs to."""
    own = monday_of(day)
    near = {
        days_later(own, weeks * WEEK.days)
        for weeks in range(-_MOST_WEEKS_IN_A_SEASON, _MOST_WEEKS_IN_A_SEASON)
    }
    return sorted(each for each in near if each == monday_of(each) and _quarter(each) == _quarter(own))


def season_table(days: Days, day: date, today: date) -> list[SeasonRow]:
    """Rank a league's members by how many weekly titles (crowns) they have won, and then by points.

    A week that is still under way adds only its points.
    """
    members: dict[str, Entrant] = {}
    points = defaultdict[str, float](float)
    point_crowns, accuracy_crowns = Counter[str](), Counter[str]()
    for monday in season_mondays(day):
        for entrant in (table := week_table(days, monday)):
            members[entrant.id] = entrant
            points[entrant.id] += entrant.points
        if has_crowns(table, monday, today):
            point_crowns.update(each.id for each in leaders(table))
            accuracy_crowns.update(each.id for each in _most_accurate(table))
    by_name = sorted(members.values(), key=lambda each: each.name)
    return [
        SeasonRow(
            place, each.name, point_crowns[each.id], accuracy_crowns[each.id], points[each.id], each.is_own
        )
        for place, each in ranked(
            by_name, lambda each: (point_crowns[each.id] + accuracy_crowns[each.id], points[each.id])
        )
    ]


def _most_accurate(table: list[Entrant]) -> list[Entrant]:
    """Return the players with the best accuracy among those who played enough days of the week.

    The list is empty until all of their games are graded.
    """
    eligible = [each for each in table if len(each.cards) >= FEWEST_CARDS_FOR_ACCURACY]
    if any(each.accuracy is None for each in eligible):
        return []
    return [
        each for place, each in ranked(eligible, lambda each: (comparable(each.accuracy or 0),)) if place == 1
    ]


def _quarter(day: date) -> tuple[int, int]:
    return day.year, (day.month - 1) // _MONTHS_IN_A_SEASON
