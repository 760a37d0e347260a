"""Stars and the next step on the screens, and the way back from a visit."""

from datetime import timedelta

import pytest

from pipparlor_core.career.stars import LADDER, stars_of
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.play.training import card_progress
from tests.core.play.test_stars import EASY, win
from tests.helpers import finish
from tests.tui.driving import click_on, in_loop, opened, prose, rows, screen_name, shown, until_shown


@in_loop
async def test_one_key_plays_for_the_next_star(parlor, seeds):
    win(parlor, 1)
    async with opened(parlor) as pilot:
        await pilot.press("r")
        await until_shown(pilot, "Star 2: beat Mako (Easy) with no glow, hints or boosts")
        assert "▶ ★ ☆ ☆ ◀" in (text := await shown(pilot)) and "1 of 36 stars" in text
        await pilot.press("n", "space")
        match = pilot.app.screen.match
        assert (match.game.setup.computer, match.game.setup.boosts, match.record.is_unaided) == (
            EASY,
            False,
            True,
        )
        await pilot.press("h")
        assert "Give up this game's star?" in await shown(pilot)
        await pilot.press("escape")
        assert "For star 2" in await shown(pilot) and match.record.is_unaided
        await pilot.press("h", "y")
        assert "For star" not in await shown(pilot) and match.record.hints == 1
        await pilot.press("escape", "r")
        assert "On (worth about 79 points)" in await shown(pilot)
        await click_on(pilot, "☆ ☆ ☆")
        await until_shown(pilot, "Star 1: beat Nova (Hard)")


@pytest.mark.parametrize(
    ("others", "words"), [(0, "New star! ★★★ Mako (Easy)"), (3, "All 36 stars are yours!")]
)
@in_loop
async def test_a_new_star_has_its_moment_and_a_remark(parlor, seeds, monkeypatch, others, words):
    monkeypatch.setattr(
        card_progress,
        "stars_of",
        lambda *games: dict.fromkeys(LADDER, others) | {EASY: stars_of(*games)[EASY]},
    )
    async with opened(parlor, win(parlor, 3)) as pilot:
        await until_shown(pilot, words)
        assert "You're the shark now." in await prose(pilot)


@in_loop
async def test_the_menu_suggests_one_step_and_n_takes_it(parlor, seeds, clock):
    finish(parlor.tables.solo("You", PARLOR, False))
    clock.time += timedelta(days=1)
    async with opened(parlor) as pilot:
        await until_shown(pilot, "N Next: today's Daily")
        await pilot.press("n")
        finish(pilot.app.screen.match)
        while screen_name(pilot) != "MenuScreen":
            await pilot.press("escape")
        await until_shown(pilot, "Next: put right 7 mistakes")
        await click_on(pilot, "Next:")
        await until_shown(pilot, "Puzzle 1 of 10")


@in_loop
async def test_esc_from_a_drill_or_a_play_on_goes_back_to_where_it_began(parlor, seeds):
    finish(parlor.tables.solo("You", PARLOR, False))
    async with opened(parlor) as pilot:
        await pilot.press("t")
        await until_shown(pilot, "points a game")
        await pilot.press("enter")
        await until_shown(pilot, "Puzzle 1 of 10")
        await pilot.press("escape")
        assert screen_name(pilot) == "StatsScreen"
        await pilot.press("left", "enter", "left", "p", "enter", "enter")
        assert screen_name(pilot) == "ResultsScreen" and "Esc Back" in rows(pilot)[-1]
        await pilot.press("escape")
        assert screen_name(pilot) == "ReplayScreen"
