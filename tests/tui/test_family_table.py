"""A large table and a scorepad, by keys and by mouse."""

import re
from random import Random

import pytest

from pipparlor_core.game.boxes import UPPER_BOXES, Box
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.store.settings import Pace
from tests.core.play.test_family_table import NOVA, pad, scratch_out
from tests.helpers import IS_LONG_RUN, finish, run
from tests.tui.driving import click_on, in_loop, opened, prose, rows, screen_name, shown, until_shown

FAMILY = ("Grandma", "Grandpa", "Margaret", "Marcus", "Zoë", "A", "Bartholomew", "Bart")


@in_loop
async def test_two_people_start_as_quickly_as_ever_and_a_rival_can_be_added(parlor, launch):
    parlor.profile.change_settings(pace=Pace.SLOW)
    async with opened(parlor) as pilot:
        await pilot.press("f", "enter", "enter", "enter")
        assert pilot.app.screen.match.game.setup.names == ["Player 1", "Player 2"]
        await pilot.press("escape", "f", "B", "o")
        await click_on(pilot, "Add a rival")
        await click_on(pilot, "Nova")
        await pilot.press("h", "enter")
        assert [player.computer for player in pilot.app.screen.match.game.setup.players] == [None, NOVA]
        assert "Nova  Hard" not in await shown(pilot)
        await pilot.press("space", "enter", "enter")
        assert "Nova  Hard" in await shown(pilot)
    assert launch().settings.friends == ("Bo", "Nova (Hard)")


@pytest.mark.parametrize("players", range(2, 9) if IS_LONG_RUN else (2, 4, 5, 8))
@in_loop
async def test_every_column_is_in_view_under_a_head_of_its_own(parlor, players):
    matches = [pad(parlor, "5k 50", names=FAMILY[:players])]
    matches += [parlor.tables.friends(FAMILY[:players], PARLOR)] if players <= 6 else []
    for match in (*matches, scratch_out(pad(parlor, names=FAMILY[:players]))):
        async with opened(parlor, match) as pilot:
            await shown(pilot)
            card = pilot.app.screen.query_one("Scorecard").region
            heads, totals = (rows(pilot)[card.y + at][card.x : card.right].split() for at in (1, 20))
            assert (
                card.right <= 80
                and len(set(heads)) == players
                and totals[1:] == [str(c.total) for c in match.game.cards]
            )


@in_loop
async def test_turns_by_points_and_by_faces_with_no_advice(parlor):
    match = pad(parlor)
    async with opened(parlor, match) as pilot:
        await pilot.press("y", "enter", "l", "0", "4", "enter", "9")
        assert "Fours can't hold 9. It takes 0, 4, 8, 12, 16 or 20." in await shown(pilot)
        await pilot.press("e", "2", "0", *"33356")
        text = await shown(pilot)
        assert "(9)" in text and not any(advice in text for advice in ("★", "☆", "%", "Most points"))
        await pilot.press("3")
        await click_on(pilot, "Chance")
        await click_on(pilot, "22")
        assert [card.total for card in match.game.cards] == [192, 9] and match.record.is_unaided


@in_loop
async def test_an_upper_box_takes_its_points_straight_after_its_key(parlor):
    match = pad(parlor)
    async with opened(parlor, match) as pilot:
        await pilot.press(*"412")
        assert "Enter writes 12 in Fours." in await prose(pilot)
        await pilot.press("enter", *"39", *"618", *"57")
        assert "Fives can't hold 7." in await prose(pilot)
        assert [card.total for card in match.game.cards] == [30, 9]


@pytest.mark.parametrize(("digits", "box", "points"), [("412", Box.FOURS, 12), ("510", Box.FIVES, 10)])
@in_loop
async def test_typed_points_light_their_box_draw_no_dice_and_wait_for_enter(parlor, digits, box, points):
    match = pad(parlor)
    async with opened(parlor, match) as pilot:
        await pilot.press(*digits)
        assert f"Enter writes {points} in {box.usual_name}." in await prose(pilot)
        assert pilot.app.screen.card.view.pick is box and "●" not in await shown(pilot)
        await pilot.press("enter", *"414")
        assert match.game.cards[0][box] == points
        assert pilot.app.screen.card.view.pick is None and "●" in await shown(pilot)


@in_loop
async def test_with_real_dice_the_footer_says_what_the_digits_do_now(parlor):
    async with opened(parlor, parlor.tables.real_dice(["Ann"], PARLOR, scorepad=False)) as pilot:
        await until_shown(pilot, "1-6 Dice")
        await pilot.press(*"23446")
        await until_shown(pilot, "1-5 Hold")
        assert "1-6" not in await shown(pilot)
        await pilot.press("space")
        await until_shown(pilot, "1-6 Dice")


@in_loop
async def test_leaving_asks_first(parlor):
    match = parlor.tables.friends(FAMILY[:3], PARLOR)
    async with opened(parlor, match) as pilot:
        await pilot.press("v", "enter")
        assert not match.game.left
        await click_on(pilot, "Leave game")
        await pilot.press("v")
        assert match.game.left == (0,) and "Grandpa's turn" in await prose(pilot)
        await pilot.press("v", "s", "v")
        assert match.game.left == (0, 2)


@in_loop
async def test_an_earlier_box_is_moved_at_the_table(parlor):
    match = pad(parlor, "twos 6", "ones 1", "sixes 18")
    async with opened(parlor, match) as pilot:
        await pilot.press("x", *["up"] * 4, "enter", "m", "down", "enter", "6")
        assert screen_name(pilot) == "GameScreen" and "Corrected for Ann: 6 in Threes" in await prose(pilot)
        assert (match.game.cards[0][Box.TWOS], match.game.cards[0].total, match.game.name) == (
            None,
            24,
            "Bob",
        )


@in_loop
async def test_the_last_box_is_corrected_from_the_results(parlor):
    async with opened(parlor, scratch_out(pad(parlor, "ones 1"))) as pilot:
        assert "Ann wins by 1" in await prose(pilot)
        await pilot.press("x", "enter", "2", "0")
        await until_shown(pilot, "Bob wins by 14")
        await pilot.press("r")
        await until_shown(pilot, "There is no move to review")


async def open_tab(pilot, name):
    await pilot.press("t")
    await click_on(pilot, name)


@in_loop
async def test_the_history_corrects_and_deletes(parlor):
    scratch_out(pad(parlor, "ones 1"))
    finish(parlor.tables.solo("You", PARLOR, False))
    async with opened(parlor) as pilot:
        await open_tab(pilot, "History")
        await pilot.press("d")
        await until_shown(pilot, "This one counts")
        await pilot.press("down", "x", "enter", "2", "0")
        await until_shown(pilot, "Bob won")
        await pilot.press("d", "enter")
        assert parlor.profile.totals().practice_games == 1
        await pilot.press("d", "d")
        await until_shown(pilot, "Game 1 of 1")


@in_loop
async def test_two_spellings_are_merged_in_stats(parlor):
    for name in ("Jon", "John"):
        scratch_out(pad(parlor, "ones 1", names=("Ann", name)))
    async with opened(parlor) as pilot:
        await open_tab(pilot, "Opponents")
        await pilot.press("down", "m", "down", "m", "m")
        await until_shown(pilot, "John 2 0 5.0 5")


@in_loop
async def test_the_set_up_draws_who_starts_takes_a_day_and_remembers_the_scorepad(parlor, monkeypatch):
    monkeypatch.setattr("pipparlor_core.play.table.ids.Random", lambda seed: Random(0))
    pad(parlor, names=("Ann", "Bob", "Cy")).close()
    async with opened(parlor) as pilot:
        await pilot.press("f")
        await click_on(pilot, "Draw who starts")
        await click_on(pilot, "today")
        await pilot.press(*"2020-1-2", "enter")
        record = pilot.app.screen.match.record
    assert (record.setup.names, record.setup.scorepad, str(record.day)) == (
        ["Bob", "Cy", "Ann"],
        True,
        "2020-01-02",
    )


def test_an_earlier_days_card_and_drawn_seats_in_line_mode(launch):
    whole_card = "".join(f"{box} {5 * (box == 'chance')}\n" for box in PARLOR.boxes)
    assert run("solo", "--scorepad", "--date", "2020-01-02", "--plain", typed=whole_card).returncode == 0
    assert str(launch().statistics().latest[0].record.day) == "2020-01-02"
    assert "not come yet" in run("solo", "--scorepad", "--date", "9999-01-01", "--plain").stderr
    assert "Only a scorepad" in run("solo", "--date", "2020-01-02", "--plain").stderr
    assert "Players: B, A, C" in run("friends", *"ABC", "--shuffle", "--seed", "a", "--plain").stdout


@in_loop
async def test_a_slip_never_touches_anothers_box_unasked(parlor):
    match = pad(parlor, names=("Ann", "Bob"))
    async with opened(parlor, match) as pilot:
        await pilot.press("o", "2", "5", "enter")
        assert (match.game.name, pilot.app.screen.refusal or None) == ("Bob", None)
        await pilot.press(*"514", "enter")
        assert "can't hold 14" in await prose(pilot)
        await pilot.press(*["backspace"] * 5)
        assert "Take back Ann's Full house?" in await shown(pilot)
        await pilot.press("enter", *"515", "enter")
        assert [card.total for card in match.game.cards] == [25, 15]
        await pilot.press("backspace", "u")
        assert [card.total for card in match.game.cards] == [25, 0]


@in_loop
async def test_the_last_turns_keep_to_their_column(parlor):
    match = pad(
        parlor, "full-house 25", names=("Christopher", "Christina", "Bartholomew", "Margaret", "Maximilian")
    )
    match.typed_roll((), (1, 2, 3, 4, 5))
    match.write(Box.LARGE_STRAIGHT)
    async with opened(parlor, match, size=(120, 35)) as pilot:
        felt = " ".join(row[: pilot.app.screen.query_one("Scorecard").region.x] for row in rows(pilot))
        assert re.search(r"Full house +25 ", felt) and re.search(r"1 2 3 4 5 +Large s[a-z…]+ +40 ", felt)


@pytest.mark.parametrize("seats", [5, 8])
@in_loop
async def test_totals_of_four_digits_stay_apart(parlor, seats):
    extras = [f"{box} {5 * face} +100" for face, box in enumerate(UPPER_BOXES, 1)]
    turns = ["5k 50", *extras, "3k 30 +100"]
    match = pad(parlor, *(turn for turn in turns for _ in range(seats)), names=FAMILY[:seats])
    async with opened(parlor, match) as pilot:
        for _ in range(seats):
            await pilot.press(*"66666f")
        assert re.search("Total" + " +1050" * seats, await shown(pilot))
