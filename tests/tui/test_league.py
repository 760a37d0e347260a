"""The league in both front ends."""

import json
import re
from threading import Event

import pytest
from textual import events

from pipparlor_core.game.challenge_code import code_of
from pipparlor_core.game.rules import PARLOR
from pipparlor_tui.text.challenge import better_words
from tests.core.game.test_challenge_code import challenge
from tests.helpers import WHOLE_CARD, daily_code, finish, play_turns, run, take
from tests.tui.driving import in_loop, opened, screen_name, shown, until_shown

NAMES = [f"Friend {number}" for number in range(20)]


def chat(names, *days):
    return "\n".join(f"{name}: Code: {daily_code(name, day)}" for day in days for name in names)


async def paste(pilot, text):
    pilot.app.post_message(events.Paste(text))
    return await shown(pilot)


def test_the_league_in_line_mode(tmp_path):
    (path := tmp_path / "chat.txt").write_text(
        chat(["Ann", "Bo"], "2026-03-02", "2026-03-10", "2026-03-11"), encoding="utf-8"
    )
    found = json.loads(run("league", str(path), "--week", "2026-03-15", "--json").stdout)
    assert (found["week"], found["taken"], [row["days"] for row in found["table"]]) == (
        "2026-03-09",
        6,
        [2, 2],
    )
    assert sum(row["points"] for row in found["table"]) == 6 and list(found["table"][0]) == [
        "name",
        "days",
        "points",
        "average",
        "skill",
        "accuracy",
    ]
    text = run("league", str(path), "--week", "2026-03-15").stdout
    assert "0 new, 6 known, 0 damaged" in text and "Ann (2 Mar" in text
    assert f"1. {found['table'][0]['name']}: " in run("league", "--week", "2026-03-15", "--chat").stdout
    compare = ("league", "--day", "2026-03-10", "--with", "bo")
    assert "Play those dice yourself first" in run(*compare).stderr
    assert "Accuracy" in run("daily", "--date", "2026-03-10", typed=WHOLE_CARD).stdout
    assert "Bo: move by move" in run(*compare).stdout


def test_line_mode_asks_which_game():
    text = run(
        "challenge", f"{code_of(challenge('Ann'))} {code_of(challenge('Bo', seed='b'))}", typed="3\n2\nquit\n"
    ).stdout
    assert "2 new" in text and "Error: Type a number from 1 to 2" in text and "You have Bo's dice" in text


@in_loop
async def test_twenty_names_fit_and_ones_own_row_stays_in_view(parlor):
    parlor.profile.change_settings(name="Zed")
    finish(parlor.tables.daily("Zed"))
    async with opened(parlor) as pilot:
        await paste(pilot, chat(NAMES, "2027-03-09", "2027-03-10") + chat(["Ann", "Bo"], "2027-03-01"))
        await until_shown(pilot, "Most points")
        await pilot.press("escape")
        await until_shown(pilot, "42 new")
        await pilot.press("down")
        await until_shown(pilot, "(1 Mar)")
        seen = set()
        for keys in (["up"] * 20, ["down"] * 20):
            await pilot.press(*keys)
            text = await shown(pilot)
            assert "Zed" in text and "more" in text
            seen |= set(re.findall(r"Friend \d+", text))
        assert seen == set(NAMES)
        await pilot.press("c")
        assert len(pilot.app.clipboard.splitlines()) == 22 and "  " not in pilot.app.clipboard
        await pilot.press("escape", "up", "up", "up", "enter")
        assert screen_name(pilot) == "ReviewScreen" and "Friend" in await shown(pilot)
        await pilot.press("escape", "left", "enter")
        assert "Practice: it earns no points" in await shown(pilot)
        await pilot.press("escape", "pageup")
        await until_shown(pilot, "R shows the week's crowns")


@in_loop
async def test_choosing_a_game_and_the_days_table(parlor):
    async with opened(parlor) as pilot:
        assert "Whose game" in await paste(pilot, chat(NAMES[:7], "2027-03-10"))
        await pilot.press("down", "enter")
        await until_shown(pilot, "Against Friend 1")
        play_turns(pilot.app.screen.match, 12)
        await pilot.press("space", "enter", "enter")
        await until_shown(pilot, "W shows all 8")
        assert re.search(r"\d\. You +\d+", await shown(pilot))
        await pilot.press("w")
        assert screen_name(pilot) == "WeekScreen"
        await pilot.press("escape")
        assert screen_name(pilot) == "ResultsScreen"


@in_loop
async def test_enter_on_a_friend_shows_the_record_against_them(parlor):
    finish(take(parlor, daily_code("Ann", "2027-03-10"), "You"))
    finish(parlor.tables.friends(["You", "Ann"], PARLOR))
    async with opened(parlor) as pilot:
        await pilot.press("t", "right", "right")
        await until_shown(pilot, "Your record")
        for name in ("You", "Ann"):
            while pilot.app.focused.chosen.name != name:
                await pilot.press("down")
            if name == "You":
                await pilot.press("enter")
                assert screen_name(pilot) == "StatsScreen"
                assert [each.message[:12] for each in pilot.app._notifications] == ["That is you."]
        await pilot.press("enter")
        assert re.search(r"Against Ann: won \d.*Friends.*Daily", await shown(pilot), re.S)
        await pilot.press("down", "enter")
        await until_shown(pilot, "Review: Daily")


@pytest.mark.parametrize(
    ("own", "theirs", "words"),
    [
        (0, True, "Luck aside"),
        (0, False, "Ann had the coach"),
        (1, True, "You had the coach"),
        (1, False, "You both had"),
    ],
)
def test_no_verdict_on_play_that_had_help(parlor, own, theirs, words):
    match = parlor.tables.solo("Bo", PARLOR, True, "abcd-2345")
    if own:
        match.roll(())
        match.count_hint()
    review = parlor.reviews.of_game(
        finish(match).record, match.game, sent=challenge()._replace(unaided=theirs)
    )
    assert better_words(review).startswith(words)


@in_loop
async def test_the_week_takes_up_the_calendars_gathering(parlor, monkeypatch):
    parlor.chats.take_paste(chat(["Ann", "Bo"], "2027-03-09"))
    gather, gatherings, may_end = parlor.league.gather, [], Event()
    monkeypatch.setattr(parlor.league, "gather", lambda: (gatherings.append(may_end.wait(60)), gather())[1])
    async with opened(parlor) as pilot:
        await pilot.press("y", "w")
        await until_shown(pilot, "Gathering")
        may_end.set()
        await until_shown(pilot, "Ann")
        parlor.league._job.wait()
        assert gatherings == [True]


@in_loop
async def test_the_calendar_turns_by_whole_months(parlor, clock):
    clock.time = clock.time.replace(day=31)
    async with opened(parlor) as pilot:
        await pilot.press("y")
        for key, day in (
            ("pageup", "28 Feb"),
            ("pageup", "28 Jan"),
            ("pageup", "28 Dec 2026"),
            ("pagedown", "28 Jan"),
        ):
            await pilot.press(key)
            assert f"day {day}:" in await shown(pilot)


@pytest.mark.parametrize("day", ["0001-01-01", "9999-12-31"])
@pytest.mark.parametrize("option", ["--week", "--day"])
def test_the_ends_of_the_calendar_have_an_empty_table(option, day):
    printed = run("league", option, day)
    assert (printed.returncode, printed.stdout[:10]) == (0, "Nobody has")


@in_loop
async def test_paging_back_stops_at_a_daily_of_the_year_one(parlor):
    async with opened(parlor) as pilot:
        await paste(pilot, chat(["Ann", "Bo"], "0001-01-01"))
        await until_shown(pilot, "Most points")
        await pilot.press("escape", "pageup", "left")
        assert "Week of 1 Jan 1 " in await shown(pilot)
