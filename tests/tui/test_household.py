"""People, series, real dice and the Daily's calendar, as a household meets them."""

import json
import re
import threading
from datetime import timedelta

import pytest

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.scoreboard import Scoreboard
from pipparlor_core.game.setup import Computer
from pipparlor_core.play.household.transfers import Transfers
from pipparlor_core.store.settings import Pace
from pipparlor_tui.drawing.portraits import seat_colour
from pipparlor_tui.text.game import series_words
from pipparlor_tui.widgets.fields import TextField
from tests.helpers import BOXES, WHOLE_CARD, finish, play_like, play_turns, quietly, run
from tests.tui.driving import click_on, in_loop, opened, prose, rows, screen_name, shown, until, until_shown
from tests.tui.test_family_table import open_tab


@in_loop
async def test_a_person_is_added_chosen_renamed_and_removed(parlor, launch):
    parlor.profile.change_settings(theme="light")
    async with opened(parlor) as pilot:
        assert "Playing:" not in await shown(pilot)
        await pilot.press("w", "a", *"[/]", "enter", "enter")
        assert "Playing: [/]" in await shown(pilot) and pilot.app.current_theme.table == "felt"
        await pilot.press("w", "r", *"you", "enter")
        assert "called You already" in await shown(pilot)
        await pilot.press("x", "enter", "d", "enter")
        assert launch().household.current.name == "youx"
        await pilot.press("d", "d")
        await until_shown(pilot, "Removed youx. Exported")
        await until(pilot, lambda: pilot.app.current_theme.table == "light")


@in_loop
async def test_only_the_button_that_enter_presses_is_lit(parlor):
    async with opened(parlor) as pilot:
        await pilot.press("g")
        done, move_games = pilot.app.screen.query("ParlorButton")
        lit, unlit = done.styles.background, move_games.styles.background
        assert lit != unlit
        await pilot.press("up")
        await until(pilot, lambda: (done.styles.background, move_games.styles.background) == (unlit, lit))
        await pilot.press("down")
        await until(pilot, lambda: (done.styles.background, move_games.styles.background) == (lit, unlit))


@in_loop
async def test_settings_export_reset_and_import(parlor, tmp_path):
    finish(parlor.tables.solo("You", PARLOR, False))
    async with opened(parlor) as pilot:
        await pilot.press("g")
        await pilot.press("up")
        await until(pilot, lambda: "Enter Done" not in rows(pilot)[-1])
        await pilot.press("enter", "enter")
        await until_shown(pilot, "Exported 1 game")
        await pilot.press("left", "enter", "r")
        await until_shown(pilot, "Started afresh")
        assert parlor.profile.totals().games == 0
        await pilot.press("left", "left", "enter")
        await until_shown(pilot, "Added 1 game.")
    assert len(list(tmp_path.glob("pipparlor-*.jsonl"))) == 1


def test_a_series_and_its_colours_follow_the_players_round_the_table(parlor, launch, seeds):
    match, wins = finish(parlor.tables.friends(["A", "B", "C"], PARLOR)), dict.fromkeys("ABC", 0)
    for _ in range(4):
        setup = match.game.setup
        wins[setup.names[match.winner]] += 1
        assert series_words(setup, match.series) == "Series: " + ", ".join(
            f"{k} {n}" for k, n in wins.items()
        )
        assert [seat_colour(setup, setup.names.index(name)) for name in "ABC"] == ["seat1", "seat2", "seat3"]
        play_turns(parlor.tables.play_again(setup, match.series), 1).close()
        match = finish(launch().unfinished.resume())


@in_loop
async def test_the_series_shows_at_the_table_and_on_the_results(parlor, seeds):
    parlor.profile.change_settings(pace=Pace.INSTANT)
    async with opened(
        parlor, finish(parlor.tables.rival("You", Computer(Rival.NOVA, Level.HARD), PARLOR, False))
    ) as pilot:
        await pilot.press("p")
        assert "Series: You 0, Nova 1" in await shown(pilot)
        finish(pilot.app.screen.match)
        parlor.wake()
        await until(pilot, lambda: screen_name(pilot) == "ResultsScreen")
        assert "Series: You 0, Nova 2" in await prose(pilot)


def test_each_name_has_a_record_in_any_case_and_real_dice_count_for_it(parlor, seeds):
    first = finish(parlor.tables.friends(["Ann", "Bob"], PARLOR)).game
    finish(parlor.tables.friends(["Ann", "Bob"], PARLOR, "practice"))
    turns = "".join(f"66666 {box}\n12346 {box}\n" for box in BOXES)
    printed = run("friends", "BOB", "ann", "--scorepad", typed=turns).stdout
    assert "Final score: BOB 270" in printed and "Error" not in printed
    stats = json.loads(run("stats", "--json").stdout)
    bob = next(each for each in stats["friends"] if each["name"].lower() == "bob")
    assert (len(stats["friends"]), stats["games"]) == (2, 1)
    assert [bob[key] for key in ("games", "wins", "average", "best")] == [
        2,
        1 + (Scoreboard(first).winner == 1),
        (first.cards[1].total + 270) / 2,
        270,
    ]


@in_loop
async def test_enter_goes_from_name_to_name_and_old_ones_are_offered(parlor):
    finish(parlor.tables.friends(["Grandma", "Bob"], PARLOR))
    async with opened(parlor) as pilot:
        await pilot.press("f", *"Al", "enter", *"Cy", "enter", *"gr")
        await until_shown(pilot, "Player 3 grandma")
        await pilot.press("right", "enter")
        assert screen_name(pilot) == "FriendsSetup"
        await pilot.press("enter")
        assert pilot.app.screen.match.game.setup.names == ["Al", "Cy", "Grandma"]


@in_loop
async def test_a_scorepad_turn_is_five_digits_and_a_box(parlor, launch):
    async with opened(parlor) as pilot:
        await pilot.press("s", "down", "down", "left", "enter", *"333563", *"23456l")
        match = pilot.app.screen.match
        assert (match.game.card.total, match.game.turn) == (49, 3)
        await pilot.press("backspace", "backspace", "backspace", *"41m")
        assert (match.game.card[Box.SMALL_STRAIGHT], match.game.card.total, match.game.moves[-2].dice) == (
            30,
            39,
            (2, 3, 4, 4, 1),
        )
        assert launch().unfinished.waiting()[0].game == match.game
    (path,) = (parlor.folders.data / "unfinished").iterdir()
    assert json.loads(path.read_text())["setup"]["dice_source"] == "typed"


@in_loop
async def test_real_dice_are_typed_where_the_game_would_roll(parlor, quick_rolls):
    match = parlor.tables.real_dice(["You"], PARLOR, scorepad=False)
    async with opened(parlor, match) as pilot:
        await pilot.press(*"53363", "h")
        await until_shown(pilot, "Best: Hold 3 3 3")
        await pilot.press(*"235", "space", "enter")
        assert "Type the dice first" in await prose(pilot)
        await pilot.press(*"36", "backspace", "5")
        assert (match.game.dice, match.game.rolls_left, match.held) == ((3, 3, 3, 5, 3), 1, (1, 2, 4))
        await pilot.press("1", "space", "6", *["backspace"] * 3, "4")
        assert (match.game.dice, match.game.rolls_left) == ((3, 3, 3, 4, 3), 1)
        await pilot.press("u", "u", "escape")
    assert parlor.unfinished.waiting() == []


def test_real_dice_in_line_mode_and_their_review():
    turns = "".join(
        f"roll 33356\nkeep 333 roll 3\nkeep 333 roll 16\nundo\nkeep 333 roll 35\nscore {box}\n"
        for box in BOXES
    )
    printed = run("solo", "--real-dice", typed=f"roll\n{turns}").stdout
    assert (printed.count("Error: 2 dice were rolled, not 1."), printed.count("Dice: 3 3 3 3 5")) == (13, 13)
    assert "Final score: You 68" in printed and "Seed" not in printed
    assert len(json.loads(run("review", "--json").stdout)["players"][0]["moves"]) == 26
    assert run("solo", "--scorepad", "--seed", "x").returncode == 2


def test_a_scorepad_is_advised_and_reviewed_on_its_boxes_alone():
    printed = run(
        "solo", "--scorepad", typed="roll 11245\nroll 11246\nhint\nscore\n" + "roll 11246\nscore\n" * 12
    ).stdout
    assert "Best: Ones for 2" in printed and "luck aside" not in printed
    (player,) = json.loads(run("review", "--json").stdout)["players"]
    assert (len(player["moves"]), player["lost"]) == (13, 0)


@in_loop
async def test_the_calendar_shows_scores_and_opens_an_earlier_day_as_practice(parlor, clock):
    score = finish(parlor.tables.daily("You")).game.card.total
    clock.time += timedelta(days=1)
    async with opened(parlor) as pilot:
        await pilot.press("y", "right", "left")
        assert f"▶10: {score}" in await shown(pilot) and "Daily streak 1" in await shown(pilot)
        await click_on(pilot, " 3 ·")
        await click_on(pilot, " 3 ·")
        match = finish(pilot.app.screen.match)
        parlor.wake()
        await until(pilot, lambda: screen_name(pilot) == "ResultsScreen")
        await until_shown(pilot, "Daily of 3 Mar 2027")
        assert (match.game.setup.seed, match.settlement.paid, parlor.tables.dailies.streak()) == (
            "daily-2027-03-03",
            0,
            1,
        )


@in_loop
async def test_todays_results_rank_the_household_and_join_par_to_the_review(parlor):
    mine = finish(parlor.tables.daily("You"))
    parlor.household.switch_to(parlor.household.add("Bob"))
    his = play_like(parlor, parlor.tables.daily("Bob"), Level.HARD)
    async with opened(parlor, his) as pilot:
        await until_shown(pilot, "Your accuracy: 100%")
        await until_shown(pilot, "2. You")
        words, par = await prose(pilot), his.game.card.total
        assert (
            re.search(rf"1. Bob {par} \S+ 2. You {mine.game.card.total}", words)
            and "Next Daily in 11 h 5" in words
        )
        assert "○ costly" in words
        await pilot.press("r")
        await until_shown(pilot, f"Par 254.6 {par - 254.6:+.1f} 0.0 = {par}")


@pytest.mark.parametrize(
    ("day", "reply"),
    [
        ("2020-2-29", "Daily 2020-02-29"),
        ("2020-2-29", "Daily of 29 Feb 2020"),
        ("9999-12-31", "still to come"),
        ("2021-02-29", "not a date"),
    ],
)
def test_a_daily_by_its_date(day, reply):
    done = run("daily", "--date", day, typed=WHOLE_CARD)
    assert reply in done.stdout + done.stderr


@in_loop
async def test_no_key_is_taken_during_an_export(parlor, monkeypatch):
    release, exports = threading.Event(), []
    export = Transfers.export
    monkeypatch.setattr(
        Transfers, "export", lambda *call: (exports.append(call), release.wait(60), export(*call))[2]
    )
    async with opened(parlor) as pilot:
        await pilot.press("g", "up", "enter", "enter")
        await pilot.press("enter", "escape")
        await click_on(pilot, "Go")
        await until(pilot, lambda: exports)
        assert (screen_name(pilot), len(exports)) == ("ExportImportScreen", 1)
        release.set()
        await until_shown(pilot, "Exported 0 games")


@in_loop
async def test_the_menu_sees_what_another_window_has_set(parlor, launch):
    async with opened(parlor) as pilot:
        await pilot.press("s")
        launch().profile.change_settings(theme="light")
        await pilot.press("escape")
        assert pilot.app.current_theme.table == "light"


@in_loop
async def test_the_screen_asks_before_it_imports_somebody_elses_games(parlor, other, tmp_path):
    other.household.names.rename("You", "Ann")
    for each in (parlor, other):
        finish(each.tables.solo("You", PARLOR, False))
    other.transfers.export(parlor.transfers.export_path(tmp_path), quietly)
    async with opened(parlor) as pilot:
        await pilot.press("g", "up", "enter", "right")
        pilot.app.screen.query_one(TextField).fill(str(next(tmp_path.glob("*.jsonl"))))
        for answer, outcome in (("escape", "Nothing was imported"), ("i", "Added 1 game")):
            await pilot.press("enter")
            await until_shown(pilot, "These are Ann's games")
            await pilot.press(answer)
            await until_shown(pilot, outcome)


@in_loop
async def test_a_rename_onto_a_guests_name_asks_whether_they_are_one(parlor):
    finish(parlor.tables.friends(["Ann", "Bob"], PARLOR))
    async with opened(parlor) as pilot:
        await pilot.press("w", "r", *"Ann", "enter")
        assert "Is this the same Ann?" in await shown(pilot)
        await pilot.press("escape")
        assert parlor.household.current.name == "You"
        await pilot.press("enter", "y")
        await until(pilot, lambda: screen_name(pilot) == "PeopleScreen")
        assert (parlor.household.current.name, sorted(parlor.statistics().friends)) == ("Ann", ["Ann", "Bob"])
        await pilot.press("escape")
        await open_tab(pilot, "Opponents")
        await pilot.press(*["down"] * list(parlor.statistics().friends).index("Ann"), "s")
        await until_shown(pilot, "Ann 2 1")
