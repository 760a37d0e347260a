"""A finished week's crowns, a season, and the race during a Daily."""

from datetime import date, timedelta

import pytest

from pipparlor_core.career.crowns import finished_mondays, recap_of, season_mondays, season_table
from pipparlor_core.career.race import Runner, Standing, Target, standing_of, targets_of
from pipparlor_core.game.challenge_code import read_code
from tests.core.career.test_league import MONDAY, days_of
from tests.helpers import card_of, daily_code

SUNDAY, NEXT_MONDAY = MONDAY + timedelta(6), MONDAY + timedelta(7)
SKILLS = {"Ann": 250, "Bo": 200, "Cy": 254}
LUCKY_BO = days_of(
    {"Ann": 150, "Bo": 260, "Cy": 100},
    {"Ann": 270, "Bo": 265, "Cy": 250},
    {"Ann": 90, "Bo": 200},
    skills=SKILLS,
)


def crowns(days, today=NEXT_MONDAY):
    recap = recap_of(days, MONDAY, today)
    return recap and [[each.name for each in crown] for crown in (recap.point_crown, recap.accuracy_crown)]


def test_the_best_player_with_three_cards_has_a_crown_in_an_unlucky_week():
    assert crowns(LUCKY_BO) == [["Bo"], ["Ann"]]
    recap = recap_of(LUCKY_BO, MONDAY, NEXT_MONDAY)
    story = [
        (each.card.name, each.day.weekday()) for each in (recap.best_game, recap.luckiest, recap.unluckiest)
    ]
    assert (story, recap.luckiest.card.luck, recap.monday, len(recap.table)) == (
        [("Ann", 1), ("Bo", 1), ("Ann", 2)],
        65,
        MONDAY,
        3,
    )


def test_equals_share_a_crown_and_the_earliest_game_has_the_story():
    days = days_of(*[{"Bo": 200, "Ann": 200}] * 3)
    assert crowns(days) == [["Ann", "Bo"], ["Ann", "Bo"]]
    assert recap_of(days, MONDAY, NEXT_MONDAY).best_game == (MONDAY, days[MONDAY][1])
    assert crowns(days_of({"Ann": 200, "Bo": 200}, skills=SKILLS)) == [["Ann", "Bo"], []]


def test_there_are_none_before_the_week_is_over_or_graded_or_for_one_player():
    ungraded = days_of({"Ann": 1, "Bo": 2}, skills={"Ann": None})
    assert [crowns(LUCKY_BO, SUNDAY), crowns(ungraded), crowns(days_of({"Ann": 1}, {"Ann": 2}))] == [None] * 3


def test_the_weeks_that_have_crowns():
    days = days_of({"Ann": 1}, {"Bo": 1}, *[{}] * 5, {"Ann": 1}, {"Ann": 1}, *[{}] * 5, {"Ann": 1, "Bo": 1})
    assert finished_mondays(days, MONDAY + timedelta(20)) == [MONDAY]
    assert finished_mondays(days, MONDAY + timedelta(21)) == [MONDAY + timedelta(14), MONDAY]


@pytest.mark.parametrize(
    ("day", "first", "weeks"),
    [
        ("2027-03-10", "2027-01-04", 13),
        ("2027-04-04", "2027-01-04", 13),
        ("2027-04-05", "2027-04-05", 13),
        ("2027-01-03", "2026-10-05", 13),
        ("2024-07-01", "2024-07-01", 14),
        ("2024-09-30", "2024-07-01", 14),
        ("0001-01-01", "0001-01-01", 13),
        ("9999-12-31", "9999-10-04", 13),
    ],
)
def test_a_season_is_the_weeks_whose_mondays_are_in_one_quarter(day, first, weeks):
    mondays = season_mondays(date.fromisoformat(day))
    assert (str(mondays[0]), len(mondays)) == (first, weeks)


def test_a_season_ranks_by_crowns_and_then_points_and_an_open_week_adds_only_points():
    days = LUCKY_BO | {
        NEXT_MONDAY + timedelta(n): days_of({"Cy": 9, "Ann": 2, "Di": 1})[MONDAY] for n in range(3)
    }
    assert season_table(days, MONDAY, NEXT_MONDAY + timedelta(6)) == [
        (1, "Ann", 0, 1, 12, True),
        (2, "Bo", 1, 0, 7, False),
        (3, "Cy", 0, 0, 11, False),
        (4, "Di", 0, 0, 3, False),
    ]
    ann, cy, *_ = season_table(days, MONDAY, NEXT_MONDAY + timedelta(7))
    assert (ann[:4], cy[:4]) == ((1, "Ann", 0, 2), (2, "Cy", 1, 1))


def test_an_ungraded_week_gives_no_crown_for_accuracy_yet():
    days = days_of(*[{"Ann": 1, "Bo": 2}] * 3, skills={"Ann": None})
    assert [row.accuracy_crowns for row in season_table(days, MONDAY, NEXT_MONDAY)] == [0, 0]


FRIENDS = [Runner("Cy", (20, 25, 90)), Runner("Bo", (20, 40, 60)), Runner("Di", (5, 10, 15))]


@pytest.mark.parametrize(
    ("written", "standing"),
    [
        ({}, None),
        ({"chance": 21}, Standing(1, 1, 4, "Bo", 1)),
        ({"chance": 20}, Standing(1, 1, 4, "Bo", 0)),
        ({"chance": 20, "ones": 2}, Standing(2, 3, 4, "Bo", -18)),
    ],
)
def test_a_standing_compares_only_the_turns_that_are_written(written, standing):
    assert (standing_of(card_of(written), FRIENDS), standing_of(card_of(written), [])) == (standing, None)


@pytest.mark.parametrize(
    ("written", "targets"),
    [
        ({"chance": 15}, [Target("Di", 15, 1), Target("Cy", 90, 76)]),
        ({"chance": 30, "large-straight": 40}, [Target("Cy", 90, 21)]),
        ({"chance": 30, "large-straight": 40, "five-kind": 50}, [Target("Cy", 90, 0)]),
    ],
)
def test_the_targets_are_the_next_score_and_the_highest(written, targets):
    assert targets_of(card_of(written), FRIENDS) == targets


def test_a_runner_has_a_total_after_each_turn():
    sent = read_code(daily_code("Ann", MONDAY))
    name, totals = Runner.of("Bo", sent.game)
    starts = [before.card.total for before, _ in sent.game.history() if not before.dice]
    assert (name, totals) == ("Bo", (*starts[1:], sent.score))
