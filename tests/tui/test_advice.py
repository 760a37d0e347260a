import json
import threading

import pytest
from msgspec.structs import replace

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.moves import Write
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.store.settings import Glow
from pipparlor_core.strategy.chances.forecaster import Forecaster
from pipparlor_tui.text.review import cost_words
from tests.helpers import ROOT, cases, finish, game_at, play_turns, run
from tests.tui.driving import in_loop, opened, prose, shown, until, until_shown


def rolled(parlor, dice, rolls_left=0):
    return parlor.tables.start(replace(game_at({}, dice, rolls_left).setup, boosts=False))


@pytest.fixture
def gamble(parlor):
    """Behind by 233 to 257, with only Four of a kind open and 2 5 3 3 2 showing."""
    typed = (ROOT / "tests" / "cases" / "must-gamble.txt").read_text()
    run("rival", "nova", "--level", "hard", "--no-boosts", "--seed", "w64", typed=typed)
    return parlor.unfinished.resume()


@in_loop
async def test_the_glow_is_the_best_box_and_says_why(parlor):
    async with opened(parlor, rolled(parlor, [1, 1, 2, 4, 6])) as pilot:
        assert "★ Ones saves Chance for later: worth 8.4 more in the end." in await prose(pilot)
        assert "Best play from here averages" in await prose(pilot)
        parlor.profile.change_settings(glow=Glow.POINTS)
        await pilot.press("enter")
        assert pilot.app.screen.turn.pick is Box.CHANCE


@in_loop
async def test_a_hint_marks_the_dice_and_prices_the_rest(parlor, quick_chances):
    match = rolled(parlor, [2, 2, 3, 3, 3], 2)
    async with opened(parlor, match) as pilot:
        await pilot.press("s", "h", "h", str(match.game.dice.index(2) + 1))
        words = await prose(pilot)
        for expected in (
            "Best: Hold 3 3 3",
            "Full house for 25: 5.8 points worse",
        ):
            assert expected in words
        assert "Your hold: 10.5 points worse" in words
        assert "Hold 2 3 3 3" not in words and "Best play from here" not in words
        assert words.count("keep") == 3
        await pilot.press("space")
        assert "Best:" not in await shown(pilot)
    assert match.record.hints == 1


def test_a_best_made_with_hints_is_marked(parlor):
    match = parlor.tables.solo("You", PARLOR, False)
    match.roll(())
    match.count_hint()
    finish(match)
    assert parlor.profile.totals().tally_for(match.game.setup).best_had_hints


@in_loop
async def test_until_the_solver_is_ready_the_glow_is_by_points(parlor, unsolved, monkeypatch):
    request = parlor.solutions.request
    monkeypatch.setattr(
        parlor.solutions, "request", lambda key: monkeypatch.setattr(parlor, "key", key, False)
    )
    async with opened(parlor, rolled(parlor, [1, 1, 2, 4, 6])) as pilot:
        assert "Until the coach is ready, this only pays most: Chance for 14." in await prose(pilot)
        request(parlor.key)
        await until(pilot, lambda: parlor.solutions.ready(parlor.key))
        await until_shown(pilot, "★ Ones saves Chance")


@in_loop
async def test_a_hint_that_waits_for_the_coach_gives_its_progress_once(parlor, unsolved, monkeypatch):
    monkeypatch.setattr(parlor.solutions, "request", lambda key: None)
    async with opened(parlor, rolled(parlor, [1, 1, 2, 4, 6])) as pilot:
        assert "The coach is getting ready" in await prose(pilot)
        await pilot.press("h")
        words = await prose(pilot)
        assert "Your hint is coming" in words and "getting ready" not in words


def test_advise_as_json_and_as_a_table():
    answer = json.loads(run("advise", "3 3 3", "2,2", "--rolls-left", "2", "--json").stdout)
    assert answer["best"] == {"move": "keep", "dice": [3, 3, 3]}
    assert answer["boxes"]["full-house"] == {"points": 25, "to_come": pytest.approx(253.90, abs=0.01)}
    nudged = json.loads(run("advise", "66661", "--nudge", "--filled", "5 of a kind=50", "--json").stdout)
    assert nudged["best"] == {"move": "nudge", "from": 1, "to": 6}
    assert "Large straight 33% of the time" in run("advise", "23455", "--rolls-left", "1").stdout


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (["3335"], "all five"),
        (["33357"], "1 to 6"),
        (["33356", "--filled", "fours=7"], "fours=7"),
        (["33356", "--filled", "chance=0"], "chance=0"),
        (["33356", "--filled", "ones=1,Ones=2"], "twice"),
        (["33356", "--filled", "ones"], "BOX=POINTS"),
        (
            ["33356", "--filled", ",".join(f"{box}={5 * (box == 'chance')}" for box in PARLOR.boxes)],
            "All the boxes",
        ),
    ],
)
def test_advise_refuses_an_impossible_position_by_name(call, cause):
    result = run("advise", *call)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert cause in result.stderr


def test_solve_caches_a_fresh_table(unsolved):
    answer = json.loads(run("solve", "--no-boosts", "--rules", "Classic", "--json").stdout)
    assert answer["averages"] == {"none": pytest.approx(254.5877, abs=0.001)}
    assert (unsolved / "classic.v2.table").exists()


@in_loop
async def test_the_table_and_the_hint_go_for_the_win(parlor, gamble):
    async with opened(parlor, gamble) as pilot:
        await until_shown(pilot, "Chance to win")
        assert "You need 25 to win" in await prose(pilot)
        await pilot.press("h")
        await until_shown(pilot, "It wins 5%")
        assert 'It wins 5% of the time, and "Hold 3 3" only 2%.' in await prose(pilot)
        await pilot.press("enter")
        assert "Stopping here cuts your chance from 5% to 0%." in await prose(pilot)
        await pilot.press("s")
        words = await prose(pilot)
        assert not any(advice in words for advice in ("Chance to win", "25 to win", "Stopping"))


def test_the_review_calls_the_gamble_best_and_the_safe_hold_a_mistake(parlor, gamble):
    def last_turn(held):
        game = gamble.game.roll(held)
        game = game.play(Write(Box.FOUR_KIND))
        review = parlor.reviews.of_game(gamble.record, game)
        review.work_out(lambda share: None)
        return review.players[0], review.players[0].decisions[-2]

    player, bold = last_turn((1,))
    assert (bold.grade, bold.cost > 0, bold in player.costliest) == ("best", True, False)
    assert player.expected + player.luck - player.lost == pytest.approx(player.score)
    player, safe = last_turn((2, 3))
    assert (safe.grade, safe.cost, safe.best.dice) == ("mistake", 0, (5,))
    assert player.costliest_in_chance is safe and cost_words(safe) == "-3% odds"
    assert all(decision.chance and decision.reason for decision in player.decisions)


@in_loop
async def test_after_a_few_games_the_mark_alone_says_that_a_roll_is_better(parlor):
    for _ in range(3):
        finish(parlor.tables.solo("You", PARLOR, False))
    async with opened(parlor, rolled(parlor, [1, 1, 2, 4, 6], 2)) as pilot:
        assert "☆ Ones" in await shown(pilot) and "Rolling again" not in await prose(pilot)


@in_loop
async def test_the_mark_never_urges_a_box_while_a_roll_is_better(parlor):
    async with opened(parlor, rolled(parlor, [1, 1, 2, 4, 6], 2)) as pilot:
        assert "☆ Rolling again is better than any box. If you stop: Ones for 2." in await prose(pilot)
        assert "★" not in await shown(pilot)
        assert pilot.app.screen.query_one(".roll").has_class("-lit")
        await pilot.press("enter")
        assert "Stopping here gives away" in await prose(pilot)
    async with opened(parlor, rolled(parlor, [1, 2, 3, 4, 5], 2)) as pilot:
        assert "★ Large straight" in await shown(pilot)
        assert not pilot.app.screen.query_one(".roll").has_class("-lit")


@in_loop
async def test_the_daily_marks_only_most_points_and_shows_no_chance(parlor, clock):
    finish(parlor.tables.daily("You"))
    async with opened(parlor, parlor.tables.daily("You")) as pilot:
        await pilot.press("space")
        assert "pays most right now. That need not be the best move." in await prose(pilot)
        assert not set("★☆%") & set(await shown(pilot))


@in_loop
async def test_a_hint_leaves_leftover_holds_alone_and_boosts_get_a_last_call(parlor):
    match = parlor.tables.solo("You", PARLOR, True, "d6m5-tw3r")
    async with opened(parlor, match) as pilot:
        await pilot.press("space", "4", "space", "1", "space", "h")
        assert "Best: Fives for 15" in await prose(pilot)
        assert "Your hold" not in await prose(pilot)
        play_turns(match, 12)
        await pilot.press("x")
        assert "Last turn to use: Extra roll, Lucky nudge." in await prose(pilot)


@in_loop
async def test_no_key_waits_for_a_chance(parlor, gamble, no_known_chances, monkeypatch):
    release, solve = threading.Event(), Forecaster._turn
    monkeypatch.setattr(Forecaster, "_turn", lambda *call: release.wait(60) and solve(*call))
    async with opened(parlor, gamble) as pilot:
        await pilot.press("h", "2")
        assert (gamble.held, "working out your chances" in await prose(pilot)) == ((1,), True)
        release.set()
        await until_shown(pilot, "Your hold is the best.")


def test_advise_at_a_real_table():
    (case, *_), ask = cases("chances"), ["advise", "25332", "--rolls-left", "2"]
    for flag in ("filled", "against"):
        ask += [f"--{flag}", ",".join(f"{box}={points}" for box, points in case[flag].items())]
    answer = json.loads(run(*ask, "--json").stdout)
    assert (answer["best"]["dice"], answer["goal"]["best"]["dice"]) == ([3, 3], [5])
    assert 'It wins 5% of the time, and "Hold 3 3" only 2%.' in run(*ask).stdout
    assert not json.loads(run("advise", "25332", "--against", "", "--json").stdout)["goal"]["exact"]
