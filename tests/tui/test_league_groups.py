"""Groups, crowns, seasons and long pastes, in both front ends."""

import json
from threading import Event

from pipparlor_core.jobs import report_progress
from pipparlor_core.play.household.chats import Chats
from tests.helpers import WHOLE_CARD, daily_code, play_turns, run
from tests.tui.driving import in_loop, opened, screen_name, shown, until, until_shown
from tests.tui.test_league import chat, paste

LAST_WEEK = ("2027-03-01", "2027-03-02", "2027-03-03")


def saved(folder, name, text):
    (path := folder / name).write_text(text, encoding="utf-8")
    return str(path)


def members(parlor):
    parlor.league.forget_cards()
    parlor.league.gather()
    groups = parlor.league.groups.all()
    return {each.name: sorted(set(parlor.league.names_in(each).values()) - {"You"}) for each in groups}


def test_groups_in_line_mode(tmp_path):
    family = saved(tmp_path, "family.txt", chat(["Ann", "Bo"], "2026-03-02"))
    office = saved(tmp_path, "office.txt", chat(["Kim", "Lee", "Ann"], "2026-03-02"))
    assert "New group: Ann & Bo" in run("league", family).stdout
    assert "Bo" not in run("league", office, "--group", "Office", "--chat").stdout
    run("league", "--group", "Ann & Bo", "--rename", "Family", "--add", "kim", "--remove", "Bo")
    run("league", family)
    assert json.loads(run("league", "--groups", "--json").stdout)["groups"] == [
        {"name": "Family", "members": ["Ann", "Kim", "You"]},
        {"name": "Office", "members": ["Ann", "Kim", "Lee", "You"]},
    ]
    assert "Family" not in run("league", "--group", "Family", "--delete").stdout.splitlines()[-1]
    assert "--delete needs --group" in run("league", "--delete").stderr


def test_an_earlier_weeks_chat_shows_that_week_and_its_season(tmp_path):
    path = saved(tmp_path, "chat.txt", chat(["Ann", "Bo"], "2026-03-02", "2026-03-03", "2026-03-04"))
    assert json.loads(run("league", path, "--json").stdout)["week"] == "2026-03-02"
    recap = run("league", "--week", "2026-03-02", "--chat").stdout
    assert all(part in recap for part in ("Most points", "Best accuracy", "Best game", "Unluckiest"))
    season = json.loads(run("league", "--season", "--week", "2026-03-02", "--json").stdout)
    crowns = [sum(row[kind] for row in season["table"]) for kind in ("point_crowns", "accuracy_crowns")]
    assert (season["season"], crowns) == ("2026-01-05", [1, 1])


def test_the_name_given_to_the_daily_is_the_name_in_the_standings():
    run("daily", "--name", "Ana", typed=WHOLE_CARD)
    assert "1. Ana" in run("league", "--chat").stdout


@in_loop
async def test_a_weeks_crowns_are_shown_once_and_counted_in_the_season(parlor):
    parlor.chats.take_paste(chat(["Ann", "Bo"], *LAST_WEEK))
    async with opened(parlor) as pilot:
        await pilot.press("e")
        await until_shown(pilot, "Best accuracy")
        await pilot.press("escape", "escape", "e")
        await until_shown(pilot, "(1 Mar)")
        assert screen_name(pilot) == "WeekScreen"
        await pilot.press("pageup", "r")
        assert screen_name(pilot) == "CrownsScreen"
        await pilot.press("escape", "s")
        await until_shown(pilot, "The most crowns win it")
        assert (await shown(pilot)).count("♛") == 2


@in_loop
async def test_groups_are_made_filled_renamed_and_deleted_by_keys(parlor):
    parlor.chats.take_paste(chat(["Ann", "Bo"], "2027-03-09"))
    async with opened(parlor) as pilot:
        await pilot.press("e", "g", "n", *"Work", "enter", "escape", "escape")
        await paste(pilot, chat(["Ann", "Kim"], "2027-03-09"))
        await until_shown(pilot, "Kim")
        assert members(parlor) == {"Ann & Bo": ["Ann", "Bo"], "Work": ["Ann", "Kim"]}
        await pilot.press("g", "m", "enter", "escape", "r", "end", "s", "enter")
        assert members(parlor)["Works"] == ["Kim"]
        await pilot.press("d", "d")
        assert list(members(parlor)) == ["Ann & Bo"]


@in_loop
async def test_a_lone_stranger_is_asked_about_when_there_are_several_groups(parlor):
    for names in (["Ann", "Bo"], ["Kim", "Lee"]):
        parlor.chats.take_paste(chat(names, "2027-03-09"))
    async with opened(parlor) as pilot:
        await paste(pilot, chat(["Zoe"], "2027-03-09"))
        await until_shown(pilot, "Which group is Zoe in?")
        await pilot.press("down", "enter")
        assert members(parlor) == {"Ann & Bo": ["Ann", "Bo", "Zoe"], "Kim & Lee": ["Kim", "Lee"]}


@in_loop
async def test_an_invite_link_in_a_chat_drops_no_code(parlor):
    async with opened(parlor) as pilot:
        await paste(pilot, f"Join me: ws://127.0.0.1:1/ABCD\n{chat(['Ann', 'Bo'], '2027-03-09')}")
        await until_shown(pilot, "2 new")
        assert screen_name(pilot) == "WeekScreen"


@in_loop
async def test_a_long_paste_shows_progress_and_can_be_cancelled(parlor, monkeypatch):
    has_stopped = Event()

    def endless(*_, **__):
        try:
            while not has_stopped.wait(0.01):
                report_progress(0.4)
        finally:
            has_stopped.set()

    monkeypatch.setattr(Chats, "take_paste", endless)
    async with opened(parlor) as pilot:
        await paste(pilot, "a long chat")
        await until_shown(pilot, "Reading the chat: 40%")
        await pilot.press("escape")
        await until(pilot, lambda: screen_name(pilot) == "MenuScreen")
        assert has_stopped.is_set()


@in_loop
async def test_the_daily_tells_where_one_stands_and_what_one_needs(parlor):
    parlor.chats.take_paste(" ".join(daily_code(name, "2027-03-10") for name in ("Ann", "Bo")))
    async with opened(parlor, play_turns(parlor.tables.daily("You"), 10)) as pilot:
        await pilot.press("space", "enter", "enter")
        await until_shown(pilot, "After turn 11")
        assert "to beat" in (text := await shown(pilot)) or "You have beaten" in text
