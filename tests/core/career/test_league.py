from datetime import date, timedelta

import pytest

from pipparlor_core.career.league import (
    CardGrade,
    DayCard,
    day_table,
    days_later,
    leaders,
    monday_of,
    week_from,
    week_table,
)

MONDAY = date(2027, 3, 8)


def grade_of(skill):
    return None if skill is None else CardGrade(skill / 2.5, skill)


def days_of(*scores, skills=None):
    """For each day from Monday, the scores by name."""
    return {
        MONDAY + timedelta(days=number): [
            DayCard(name.lower(), name, score, grade_of((skills or {}).get(name, 200)), name == "Ann")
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
    assert (ann.name, ann.points, len(ann.cards), ann.average, ann.grade.skill, bo.points) == (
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
    ("day", "names"),
    [
        ({}, []),
        ({"Ann": 1}, []),
        ({"Ann": 1, "Bo": 2}, ["Bo"]),
        ({"Ann": 2, "Bo": 2, "Cy": 1}, ["Ann", "Bo"]),
    ],
)
def test_who_has_the_most_points(day, names):
    assert [each.name for each in leaders(week_table(days_of(day), MONDAY))] == names


@pytest.mark.parametrize(
    ("skill", "places"), [(200.00001, [(1, "Ann"), (1, "Bo")]), (200.001, [(1, "Bo"), (2, "Ann")])]
)
def test_equal_totals_go_by_accuracy(skill, places):
    table = week_table(days_of({"Ann": 2, "Bo": 2}, skills={"Bo": skill}), MONDAY)
    assert [(each.place, each.name) for each in table] == places


def test_a_row_has_no_accuracy_until_every_card_is_graded():
    days = days_of({"Ann": 1}, {"Ann": 1})
    days[MONDAY][0] = days[MONDAY][0]._replace(grade=None)
    assert week_table(days, MONDAY)[0].accuracy is None


def test_days_stop_at_the_ends_of_the_calendar():
    assert (days_later(date.min, -1), days_later(date.max, 1)) == (date.min, date.max)
    assert len(week_from(monday_of(date.max))) == 5
