from datetime import date, timedelta

import pytest

from pipparlor_core.career.league import DayCard, day_table, monday_of, week_table, winners

MONDAY = date(2027, 3, 8)


def days_of(*scores, skills=None):
    """For each day from Monday, the scores by name."""
    return {
        MONDAY + timedelta(days=number): [
            DayCard(name.lower(), name, score, (skills or {}).get(name, 200), name == "Ann")
            for name, score in day.items()
        ]
        for number, day in enumerate(scores)
    }


def rows(table):
    return [(each.place, each.name, each.points) for each in table]


def test_a_card_earns_one_and_one_for_each_that_it_beats_and_half_for_a_tie():
    days = days_of({"Cy": 200, "Ann": 100, "Bo": 200, "Di": 300}, skills={"Cy": 250})
    assert rows(day_table(days, MONDAY)) == [(1, "Di", 4), (2, "Bo", 2.5), (2, "Cy", 2.5), (4, "Ann", 1)]
    assert rows(week_table(days, MONDAY)) == [(1, "Di", 4), (2, "Cy", 2.5), (3, "Bo", 2.5), (4, "Ann", 1)]
    assert [each.is_own for each in day_table(days, MONDAY)] == [False, False, False, True]


def test_the_best_five_days_of_monday_to_sunday_count():
    won, lost = {"Ann": 210, "Bo": 200}, {"Ann": 140, "Bo": 200}
    ann, bo = week_table(days_of(lost, won, lost, won, lost, won, won, lost), MONDAY)
    assert (ann.name, ann.points, len(ann.cards), ann.average, ann.skill, bo.points) == (
        "Ann",
        9,
        7,
        180,
        200,
        8,
    )
    assert [monday_of(MONDAY + timedelta(days=n)) == MONDAY for n in (-1, 0, 6, 7)] == [
        False,
        True,
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("day", "skills", "names"),
    [
        ({}, {}, []),
        ({"Ann": 1}, {}, []),
        ({"Ann": 1, "Bo": 2}, {"Bo": None}, ["Bo"]),
        ({"Ann": 2, "Bo": 2, "Cy": 1}, {"Cy": None}, ["Ann", "Bo"]),
        ({"Ann": 2, "Bo": 2}, {"Bo": 200.0004}, ["Ann", "Bo"]),
        ({"Ann": 2, "Bo": 2}, {"Bo": 200.002}, ["Bo"]),
        ({"Ann": 2, "Bo": 2}, {"Bo": None}, []),
    ],
)
def test_who_has_won(day, skills, names):
    assert winners(week_table(days_of(day, skills=skills), MONDAY)) == names
