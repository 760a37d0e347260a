from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from pipparlor_core.career.daily import daily_day, daily_setup, longest_streak, streak, with_day
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.rules import PARLOR, Rules
from pipparlor_core.game.setup import Player
from tests.helpers import finish, play_turns

DAY = timedelta(days=1)


def test_the_same_date_gives_the_same_dice_in_every_time_zone(parlor, clock):
    for zone in ("Pacific/Kiritimati", "America/Los_Angeles"):
        clock.time = datetime(2027, 1, 1, 23, 30, tzinfo=ZoneInfo(zone))
        assert parlor.tables.daily("You").game.roll().dice == (2, 1, 1, 2, 6)


@pytest.mark.parametrize("change", [date(2027, 3, 14), date(2027, 11, 7)])
def test_the_streak_runs_through_a_clock_change(parlor, clock, change):
    for day, hour, minute in ((change - DAY, 23, 50), (change, 23, 50), (change + DAY, 0, 1)):
        clock.time = datetime(day.year, day.month, day.day, hour, minute, tzinfo=ZoneInfo("America/New_York"))
        assert finish(parlor.tables.daily("You")).game.setup.seed == f"daily-{day}"
    assert parlor.tables.dailies.streak() == 3


def test_a_game_begun_before_midnight_counts_for_the_day_it_began(parlor, clock):
    clock.time = datetime(2027, 3, 10, 23, 59, 50, tzinfo=UTC)
    late = finish(parlor.tables.daily("You"))
    assert (late.record.day.day, late.record.played.day) == (10, 11)
    assert (parlor.tables.dailies.streak(), parlor.tables.finished_daily()) == (1, None)
    assert not parlor.tables.daily("You").game.setup.practice
    clock.time += DAY
    assert parlor.tables.dailies.streak() == 0


def test_the_first_attempt_counts_and_is_resumed(parlor, launch):
    first = play_turns(parlor.tables.daily("You"), 2)
    with pytest.raises(ParlorError, match="another window"):
        launch().tables.daily("You")
    with pytest.raises(ParlorError, match="can't be deleted"):
        parlor.unfinished.delete(first.record)
    first.close()
    resumed = launch().tables.daily("You")
    assert resumed.game == first.game
    finish(resumed)
    assert finish(parlor.tables.daily("You")).settlement.paid == 0
    totals = parlor.profile.totals()
    assert (totals.games, totals.practice_games, parlor.tables.dailies.streak()) == (1, 1, 1)


def test_a_daily_cannot_be_rehearsed(parlor, clock):
    def practise(day):
        return parlor.tables.solo("You", PARLOR, False, f"daily-2027-03-{day}").game.setup.practice

    assert practise("09")
    play_turns(parlor.tables.daily("You"), 1)
    for day in ("10", "11"):
        with pytest.raises(ParlorError, match="Daily"):
            practise(day)
    clock.time += DAY
    with pytest.raises(ParlorError, match="Finish your own"):
        practise("10")
    finish(parlor.unfinished.resume())
    assert practise("10")


def test_the_daily_gives_no_help(parlor):
    match = play_turns(parlor.tables.daily("You"), 1)
    match.coach.wait()
    for ask in (match.take_back, match.count_hint, lambda: match.nudge(0, 1)):
        with pytest.raises(ParlorError, match=r"no (take back|hints|boosts)"):
            ask()
    match.roll(())
    assert (match.coach.advice(match.game), match.coach.outlook(match.game)) == (None, None)


@given(st.lists(st.integers(0, 12)))
def test_a_streak_counts_consecutive_dates_in_any_order(ago):
    today, runs = date(2027, 3, 1), []
    for days in ago:
        runs = with_day(runs, today - days * DAY)
    start = 0 if 0 in ago else 1
    expected = next(days for days in range(start, 99) if days not in ago) - start
    assert streak(runs, today) == expected <= longest_streak(runs)


def test_another_name_is_told_whose_daily_is_under_way(parlor):
    play_turns(parlor.tables.daily("Ann"), 1).close()
    assert parlor.tables.daily("Bob").game.name == "Ann"
    assert "under way as Ann" in parlor.household.take_notices()[0]


def test_a_game_has_a_dailys_dice_and_rules_only_on_its_card_and_without_boosts():
    setup = daily_setup(Player("Ann"), day := date(2027, 3, 10))
    solo = replace(setup, mode=Mode.SOLO)
    others = (replace(solo, boosts=True), replace(solo, rules=Rules("classic")))
    assert [daily_day(each) for each in (setup, solo, *others)] == [day, day, None, None]
