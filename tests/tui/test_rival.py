import json

import pytest

from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.setup import Computer
from pipparlor_core.store.settings import Pace
from pipparlor_tui.screens.game import rival_turn
from tests.helpers import WHOLE_CARD, run
from tests.tui.driving import in_loop, opened, prose, screen_name, shown, until

MAKO = Computer(Rival.MAKO, Level.EASY)
TURN = ("space", "enter", "enter")


@pytest.fixture(autouse=True)
def patient_rival(monkeypatch):
    monkeypatch.setitem(rival_turn._STEP_SECONDS, Pace.NORMAL, 600)
    monkeypatch.setitem(rival_turn._STEP_SECONDS, Pace.FAST, 0.01)


@pytest.fixture
def match(parlor):
    return parlor.tables.rival("You", MAKO, PARLOR, True, "demo")


@in_loop
async def test_a_whole_game_then_a_rematch_with_seats_swapped(parlor, seeds):
    parlor.profile.change_settings(pace=Pace.INSTANT)
    async with opened(parlor) as pilot:
        await pilot.press("r", "left", "down", "right", "enter", *TURN * 13)
        yours, vegas = (card.total for card in pilot.app.screen.match.game.cards)
        assert yours < vegas
        assert f"Vega wins by {vegas - yours}" in await shown(pilot)
        await pilot.press("p")
        assert "Vega wrote" in await prose(pilot)
        await pilot.press("escape", "r")
        assert "So far: won 0 of 1" in await shown(pilot)


@in_loop
async def test_its_turn_plays_by_itself(parlor, match):
    parlor.profile.change_settings(pace=Pace.FAST)
    async with opened(parlor, match) as pilot:
        await pilot.press(*TURN)
        await until(pilot, lambda: match.is_my_move)
        assert "Mako wrote" in await prose(pilot)


@in_loop
async def test_a_key_skips_its_turn_and_taking_back_does_not_change_it(parlor, match):
    async with opened(parlor, match) as pilot:
        await pilot.press("space", "2", "enter", "enter")
        assert "Mako's turn" in await shown(pilot)
        await pilot.press("space")
        first = match.game
        assert (first.cards[1].turns_played, first.dice) == (1, ())
        await pilot.press("u")
        assert (match.game.cards[1].turns_played, match.held) == (0, (1,))
        await pilot.press("down", "enter", "x")
        assert match.game.cards[1] == first.cards[1]
        assert match.game.cards[0] != first.cards[0]


def test_quitting_at_any_step_of_its_turn_resumes_properly(match, launch):
    match.roll(())
    match.write(match.game.richest_box)
    expected = match.game
    while expected.computer_to_move:
        expected = match.opponent.step(expected)
    while match.game.computer_to_move:
        match.step_computer()
        match.close()
        match = launch().unfinished.resume()
    assert match.game == expected


@in_loop
async def test_without_its_table_it_is_seen_thinking(parlor, match, unsolved, monkeypatch):
    monkeypatch.setattr(parlor.solutions, "request", lambda key: None)
    async with opened(parlor, match) as pilot:
        await pilot.press(*TURN, "space")
        assert "Thinking... 0%" in await shown(pilot)
        assert match.game.cards[1].turns_played == 0
        await pilot.press("escape")
        assert screen_name(pilot) == "MenuScreen"


def test_line_mode_plays_a_rival_the_same_every_time():
    call = ("rival", "MAKO", "--level", "Hard", "--seed", "demo", "--no-boosts")
    first, second = (run(*call, typed=WHOLE_CARD).stdout for _ in range(2))
    assert first == second
    assert (first.count("Dice:"), first.count("Mako wrote")) == (13, 13)
    assert first.endswith("Winner: Mako\n")


def test_simulate_repeats_for_a_seed():
    call = ("simulate", "vega", "--games", "20", "--seed", "x")
    figures = json.loads(run(*call, "--json").stdout)
    assert (figures["games"], len(figures["boxes"])) == (20, 13)
    assert f"Mean {figures['mean']:.1f}" in run(*call).stdout
    assert run("simulate", "vega", "--games", "0").returncode == run("simulate", "bob").returncode == 2
