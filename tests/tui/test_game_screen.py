from types import SimpleNamespace

import pytest
from msgspec.structs import replace
from rich.cells import cell_len

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.rules import PARLOR
from pipparlor_tui.screens.table import effects, roll_key
from pipparlor_tui.screens.table.views import dice_view
from tests.helpers import CLASSIC, card_of, play_turns, run, seed_with
from tests.tui.driving import click_on, in_loop, opened, prose, rows, screen_name, shown

TURN = ("space", "1", "r", "enter", "enter")


@pytest.fixture
def match(parlor):
    """Its first roll is 3 2 5 1 4."""
    return parlor.tables.solo("You", PARLOR, True, "demo")


@in_loop
async def test_a_whole_solo_game_by_keys(parlor):
    async with opened(parlor) as pilot:
        await pilot.press("s", "enter")
        match = pilot.app.screen.match
        await pilot.press(*TURN * 13)
        assert "Final score" in await shown(pilot)
        assert "Your first best!" in await shown(pilot)
        await pilot.press("p")
        assert f"Best {match.game.card.total}" in await shown(pilot)
    assert parlor.profile.totals().games == 1


@in_loop
async def test_a_whole_friends_game_by_keys(parlor, seeds):
    async with opened(parlor) as pilot:
        await pilot.press("f", *"[/]", "enter", *"[BOB]", "enter", "enter")
        await pilot.pause()
        match = pilot.app.screen.match
        assert "[/]'s turn" in await shown(pilot)
        await pilot.press(*("space", "enter", "enter") * 26)
        winner = match.scoreboard.winner
        assert ("draw" if winner is None else f"{('[/]', '[BOB]')[winner]} wins by") in await shown(pilot)
    assert parlor.settings.friends == ("[/]", "[BOB]")


@in_loop
async def test_the_mouse_does_everything(parlor, match):
    async with opened(parlor, match) as pilot:
        for text in ("Roll  ●", "[2]", "Lucky nudge", "[4]"):
            await click_on(pilot, text)
        await click_on(pilot, " 6  ")
        assert (match.held, match.game.dice) == ((1,), (3, 2, 5, 6, 4))
        await click_on(pilot, "  Chance")
        assert match.game.card[Box.CHANCE] is None
        await click_on(pilot, " Chance  ")
        assert match.game.card[Box.CHANCE] == 20
        await click_on(pilot, "Take back")
        assert match.game.card[Box.CHANCE] is None
        await click_on(pilot, "Menu")
        await click_on(pilot, "Continue")
        assert "HOLD" in await shown(pilot)


@in_loop
async def test_a_doubled_roll_key_spends_one_roll(parlor, match, monkeypatch):
    monkeypatch.setattr(roll_key, "DOUBLED_SECONDS", 60)
    monkeypatch.setattr(roll_key, "FIRST_REPEAT_SECONDS", 61)
    monkeypatch.setattr(effects, "_TUMBLE_FRAMES", 1000)
    async with opened(parlor, match) as pilot:
        pilot.app.animation_level = "full"
        await pilot.press("space", "space", "R")
        assert (match.game.rolls_left, pilot.app.screen.effects.tumbling) == (2, True)
        await pilot.press("3")
        assert (match.held, pilot.app.screen.effects.tumbling) == ((2,), False)


@pytest.mark.parametrize(
    ("presses", "rolls"),
    [
        ((0, 0.2), 1),
        ((0, 0.5, 0.53, 0.56, 0.6, 0.63), 1),
        ((0, 0.66, 0.74, 0.82), 1),
        ((0, 0.5), 2),
        ((0, 1, 2), 3),
    ],
)
def test_a_held_roll_key_rolls_once_and_a_meant_one_counts(monkeypatch, presses, rolls):
    rolled, timers = [], []

    def set_timer(seconds, callback):
        timers.append(callback)
        return SimpleNamespace(stop=timers.clear)

    monkeypatch.setattr(roll_key, "monotonic", iter(presses).__next__)
    key = roll_key.RollKey(lambda: rolled.append(True), set_timer)
    for _ in presses:
        key.press()
    for fire in list(timers):
        fire()
    assert len(rolled) == rolls


@in_loop
async def test_help_and_the_menu_leave_the_turn_as_it_was(parlor, match, quick_chances):
    async with opened(parlor, match) as pilot:
        await pilot.press("space", "2", "5")
        before = await shown(pilot)
        await pilot.press("question_mark", "right", "space", "escape")
        assert await shown(pilot) == before
        await pilot.press("escape")
        assert screen_name(pilot) == "MenuScreen"
        await pilot.press("enter")
        assert await shown(pilot) == before


@in_loop
async def test_show_scores_hides_the_numbers_and_is_remembered(parlor, match, launch):
    async with opened(parlor, match) as pilot:
        await pilot.press("space")
        assert "(40)" in await shown(pilot)
        await pilot.press("S", "enter")
        assert not set("(★☆%") & set(await shown(pilot))
        assert pilot.app.screen.turn.pick is Box.ONES
    assert not launch().settings.show_scores


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        (["1"], "Roll the dice first"),
        (["u"], "Nothing to take back"),
        (["space", "e"], "three rolls are used"),
        (["space", *"12345", "space"], "All five dice are held"),
        (["space", "n", "1", "3"], "already shows 3"),
    ],
)
@in_loop
async def test_a_key_that_cannot_act_says_why(parlor, match, keys, why):
    async with opened(parlor, match) as pilot:
        await pilot.press(*keys)
        assert why in await prose(pilot)


@in_loop
async def test_a_joker_that_limits_the_boxes_says_why(parlor):
    def nearly_five(dice):
        return len(set(dice[1:])) == 1 and dice[0] != dice[1]

    match = parlor.tables.solo("You", CLASSIC, True, seed_with(nearly_five, turn=2))
    match.roll(())
    match.write(Box.FIVE_KIND)
    match.roll(())
    async with opened(parlor, match) as pilot:
        await pilot.press("n", "1", str(match.game.dice[1]))
        assert "Joker! It must go in" in await prose(pilot)
        assert (await shown(pilot)).count("×") >= 11


@in_loop
async def test_any_names_keep_the_columns_straight(parlor):
    match = play_turns(parlor.tables.friends(["[/]", "[BOB]", "小明", "Zoë"], PARLOR), 1)
    async with opened(parlor, match, size=(120, 30)) as pilot:
        await pilot.pause()
        head = next(row for row in rows(pilot) if "小明" in row)
        totals = next(row for row in rows(pilot) if "Total" in row)
        assert head.split()[-4:] == ["[/]", "[BOB]", "小明", "Zoë"]
        assert cell_len(head.rstrip()) == cell_len(totals.rstrip())


@in_loop
async def test_five_alike_and_the_bonus_are_cheered_until_the_next_key(parlor):
    match = parlor.tables.solo("You", PARLOR, False, seed_with(lambda dice: dice == (6,) * 5))
    async with opened(parlor, match) as pilot:
        await pilot.press("space")
        assert "Five alike!" in await shown(pilot)
        await pilot.press("1")
        assert "Five alike!" not in await shown(pilot)
        match.game = replace(match.game, cards=(card_of({"fives": 25, "fours": 12}),))
        await click_on(pilot, " Sixes  ")
        await pilot.press("enter")
        assert "Upper bonus: +35" in await shown(pilot)


@in_loop
async def test_sorted_dice_change_only_what_is_shown(parlor):
    parlor.profile.change_settings(sort_dice=True)
    match = parlor.tables.solo("You", PARLOR, False, seed_with(lambda dice: dice == (6, 4, 1, 5, 2)))
    async with opened(parlor, match) as pilot:
        await pilot.press("space", "1", "5")
        view = dice_view(pilot.app.screen.turn)
        assert (match.game.dice, sorted(match.held)) == ((6, 4, 1, 5, 2), [0, 2])
        assert view[:2] == ((1, 2, 4, 5, 6), (0, 4))
    assert "Dice: 1 2 4 5 6" in run("solo", "--plain", "--seed", match.game.setup.seed, typed="roll\n").stdout
