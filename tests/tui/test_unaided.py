"""Games in which the solver never spoke."""

import json

import pytest
from msgspec import UNSET
from msgspec.structs import replace

from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.setup import Computer
from pipparlor_core.store.settings import Glow
from tests.helpers import finish, play_turns, quietly, run
from tests.tui.driving import in_loop, opened, prose, shown, until_shown

ADVICE = ("★", "☆", "pays most", "Chance to win", "odds", "averages", "gives away")


@pytest.mark.parametrize("mode", ["rival", "daily"])
@in_loop
async def test_with_the_glow_off_previews_stay_and_nothing_else_is_said(parlor, quick_chances, mode):
    parlor.profile.change_settings(glow=Glow.OFF)
    nova = Computer(Rival.NOVA, Level.EASY)
    match = (
        parlor.tables.daily("You")
        if mode == "daily"
        else parlor.tables.rival("You", nova, PARLOR, True, "demo")
    )
    async with opened(parlor, match, size=(120, 35)) as pilot:
        for key in ("space", "down"):
            await pilot.press(key)
            text = await shown(pilot)
            assert "(0)" in text and not [words for words in ADVICE if words in text]
        assert match.record.is_unaided
        await pilot.press("escape", "h")
        assert match.record.is_unaided == (mode == "daily")
        await until_shown(pilot, "Chance to win: " if mode == "rival" else "no hints")


@in_loop
async def test_the_glow_is_help_and_is_on_record_before_any_kill(parlor, launch):
    async with opened(parlor, parlor.tables.solo("You", PARLOR, False)) as pilot:
        await pilot.press("s", "s", "space")
        assert not launch().unfinished.waiting()[0].record.is_unaided


@in_loop
async def test_a_set_up_turns_it_off(parlor):
    async with opened(parlor) as pilot:
        await pilot.press("s", "shift+tab", "shift+tab", "left", "enter", "space")
        assert parlor.settings.glow is Glow.OFF and pilot.app.screen.match.record.is_unaided


@pytest.mark.parametrize(
    ("flags", "first_turn", "unaided"),
    [(["--no-coach"], "", True), ([], "", False), (["--no-coach"], "roll\nhint\nscore\n", False)],
)
def test_in_line_mode_a_bare_score_is_help_unless_the_coach_is_off(parlor, flags, first_turn, unaided):
    run("solo", *flags, typed=first_turn + "roll\nscore\n" * 13)
    assert parlor.reviews.of_last_game().record.unaided is unaided and parlor.settings.glow is Glow.SOLVER


def test_no_coach_outlasts_a_resume_and_the_review_says_so():
    run("solo", "--no-coach", typed="roll\n")
    run("resume", typed="score\n" + "roll\nscore\n" * 12)
    assert json.loads(run("review", "--json").stdout)["players"][0]["unaided"] is True


def test_of_records_that_do_not_say_only_those_without_help_are_unaided(parlor):
    records = (parlor.tables.solo("You", PARLOR, False).record, parlor.tables.daily("You").record)
    assert [replace(record, unaided=UNSET).is_unaided for record in records] == [False, True]


def test_skill_goes_by_unaided_games_from_the_third(parlor, seeds):
    figures = []
    for aided in (True, False, False, False):
        match = parlor.tables.solo("You", PARLOR, False)
        match.coach.wait()
        if aided:
            match.coach.outlook(match.game)
        finish(match)
        parlor.trainer.past_games.catch_up(quietly)
        figures.append((skill := parlor.trainer.past_games.accuracy()) and (skill.games, skill.unaided))
    assert figures == [None, None, (3, False), (3, True)]


@in_loop
async def test_after_a_slip_only_a_real_mistake_gets_a_line_and_it_stands(parlor, launch, quick_chances):
    parlor.profile.change_settings(glow=Glow.AFTER)
    async with opened(parlor, match := parlor.tables.solo("You", PARLOR, False, "demo")) as pilot:
        await pilot.press("space")
        text = await shown(pilot)
        assert not [words for words in ADVICE if words in text]
        await pilot.press("end", "up", "up", "enter")
        assert "slip" not in await prose(pilot)
        await pilot.press("u", "home", "enter")
        assert 'points better than "Ones for 1". Playbook rule 3' in await prose(pilot)
        await pilot.press("u")
        assert "that one stands" in await prose(pilot) and match.record.is_unaided
    match.close()
    (again := launch()).profile.change_settings(glow=Glow.OFF)
    assert not again.unfinished.resume().can_take_back


@pytest.mark.parametrize(("flags", "lines"), [([], 1), (["--no-coach"], 0)])
def test_after_a_slip_in_line_mode(parlor, flags, lines):
    parlor.profile.change_settings(glow=Glow.AFTER)
    text = run("solo", "--seed", "demo", *flags, typed="roll\nscore ones\ncard\nundo\n").stdout
    assert text.count("A slip. ") == text.count("that one stands") == lines


@in_loop
async def test_the_chance_to_win_shows_unasked_only_in_the_last_five_turns(parlor, quick_chances):
    match = play_turns(parlor.tables.rival("You", Computer(Rival.NOVA, Level.EASY), PARLOR, True, "demo"), 7)
    async with opened(parlor, match, size=(120, 35)) as pilot:
        await pilot.press("space")
        assert "Chance to win" not in await shown(pilot)
        await pilot.press("h")
        assert "Chance to win: " in await shown(pilot)
        play_turns(match, 1)
        await pilot.press("s", "s")
        assert "Chance to win" in await shown(pilot)
