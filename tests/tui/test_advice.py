import json

import pytest

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.rules import Rules
from pipparlor_core.store.settings import Glow
from tests.helpers import finish, run, seed_with
from tests.tui.driving import in_loop, opened, prose, shown, until, until_shown


def rolled(parlor, dice):
    match = parlor.solo("You", Rules.PARLOR, False, seed_with(lambda faces: sorted(faces) == dice))
    match.roll(())
    return match


@in_loop
async def test_the_glow_is_the_best_box_and_says_why(parlor):
    async with opened(parlor, rolled(parlor, [1, 1, 2, 4, 6])) as pilot:
        assert "★ Ones saves Chance for later: worth 8.4 more in the end than Chance." in await prose(pilot)
        assert "Best play from here averages" in await prose(pilot)
        parlor.change_settings(glow=Glow.POINTS)
        await pilot.press("enter")
        assert pilot.app.screen.turn.pick is Box.CHANCE


@in_loop
async def test_a_hint_marks_the_dice_and_prices_the_rest(parlor):
    match = rolled(parlor, [2, 2, 3, 3, 3])
    async with opened(parlor, match) as pilot:
        await pilot.press("s", "h", "h", str(match.game.dice.index(2) + 1))
        words = await prose(pilot)
        for expected in ("Best: Hold 3 3 3", "Hold 2 3 3 3 costs 3.5", "Full house for 25 costs 5.8"):
            assert expected in words
        assert "Your hold costs 10.5" in words
        assert "averages" not in words
        assert words.count("▲ keep") == 3
        await pilot.press("space")
        assert "Best:" not in await shown(pilot)
    assert match.record.hints == 1


def test_a_best_made_with_hints_is_marked(parlor):
    match = parlor.solo("You", Rules.PARLOR, False)
    match.roll(())
    match.count_hint()
    finish(match)
    assert parlor.totals().tally_for(match.game.setup).best_had_hints


@in_loop
async def test_until_the_solver_is_ready_the_glow_is_by_points(parlor, unsolved, monkeypatch):
    request = parlor.advisors.request
    monkeypatch.setattr(
        parlor.advisors, "request", lambda key: monkeypatch.setattr(parlor, "key", key, False)
    )
    async with opened(parlor, rolled(parlor, [1, 1, 2, 4, 6])) as pilot:
        assert "Most points until the solver is ready: Chance for 14." in await prose(pilot)
        request(parlor.key)
        await until(pilot, lambda: parlor.advisors.ready(parlor.key))
        await until_shown(pilot, "★ Ones saves Chance")


def test_advise_as_json_and_as_a_table():
    answer = json.loads(run("advise", "3 3 3", "2,2", "--rolls-left", "2", "--json").stdout)
    assert answer["best"] == {"move": "keep", "dice": [3, 3, 3]}
    assert answer["boxes"]["full-house"] == {"points": 25, "to_come": pytest.approx(253.90, abs=0.01)}
    nudged = json.loads(run("advise", "66661", "--nudge", "--filled", "5 of a kind=50", "--json").stdout)
    assert nudged["best"] == {"move": "nudge", "from": 1, "to": 6}
    assert "33% for Large straight" in run("advise", "23455", "--rolls-left", "1").stdout


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (["3335"], "all five"),
        (["33357"], "1 to 6"),
        (["33356", "--filled", "fours=7"], "fours=7"),
        (["33356", "--filled", "chance=0"], "chance=0"),
        (["33356", "--filled", "ones=1,Ones=2"], "twice"),
        (["33356", "--filled", "ones"], "BOX=POINTS"),
        (["33356", "--filled", ",".join(f"{box}={5 * (box == 'chance')}" for box in Box)], "thirteen"),
    ],
)
def test_advise_refuses_an_impossible_position_by_name(call, cause):
    result = run("advise", *call)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert cause in result.stderr


def test_solve_caches_a_fresh_table(unsolved):
    answer = json.loads(run("solve", "--no-boosts", "--rules", "Classic", "--json").stdout)
    assert answer["averages"] == {"none": pytest.approx(254.5877, abs=0.001)}
    assert (unsolved / "classic.v1.table").exists()
