import threading
from contextlib import suppress
from copy import copy

import pytest
from msgspec.structs import replace

from pipparlor_core.api import ParlorError, advise
from pipparlor_core.game.card import Card
from pipparlor_core.game.goal import Goal
from pipparlor_core.game.position import Boosts, Position
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.strategy.chances.forecaster import Forecaster, forecaster_of
from pipparlor_core.strategy.chances.goal_solver import GoalSolver
from tests.core.strategy import naive_chances
from tests.helpers import CLASSIC, card_of, cases

FULL = {
    "ones": 3,
    "twos": 6,
    "threes": 9,
    "fours": 12,
    "fives": 15,
    "sixes": 18,
    "three-kind": 20,
    "four-kind": 20,
    "full-house": 25,
    "small-straight": 30,
    "large-straight": 40,
    "five-kind": 0,
    "chance": 22,
}


def without(*boxes, **changes):
    return {
        box: points
        for box, points in (FULL | {k.replace("_", "-"): v for k, v in changes.items()}).items()
        if box not in boxes
    }


@pytest.mark.parametrize("case", cases("chances"))
def test_known_chances(case):
    asked = ("rolls_left", "filled", "rules", "extra_roll", "nudge", "target", "against")
    goal = advise(case["dice"], **{key: case[key] for key in asked if key in case}).as_json()["goal"]
    assert goal["exact"] is case["exact"]
    if case["exact"]:
        for key in ("chance", "boxes", "keeps"):
            assert goal[key] == pytest.approx(case[key], abs=0.0002)
    else:
        assert goal["chance"] == pytest.approx(case["chance"], abs=0.03)


@pytest.mark.parametrize(
    ("rules", "filled", "boosts", "goal"),
    [
        (PARLOR, without("sixes", "large-straight", five_kind=50), Boosts(True, True), Goal(410)),
        (CLASSIC, without("sixes", "full-house", five_kind=50), Boosts(nudge=True), Goal(405)),
        (CLASSIC, without("fours", "large-straight"), Boosts(extra_roll=True), Goal(250)),
        (
            PARLOR,
            without("five-kind", "fives"),
            Boosts(),
            Goal(others=(card_of(without("chance", "twos")),)),
        ),
        (
            CLASSIC,
            without("chance"),
            Boosts(),
            Goal(others=tuple(map(card_of, (FULL, without("sixes"), without("chance"))))),
        ),
    ],
)
def test_a_naive_recursion_agrees(solutions, rules, filled, boosts, goal):
    solution, position = solutions[rules], Position(card_of(filled, rules), (6, 4, 6, 5, 6), 1, boosts)
    goal = replace(goal, others=tuple(replace(card, rules=rules) for card in goal.others))
    expected = naive_chances.chance(solution, position, goal)
    assert 0.01 < expected < 0.99
    assert forecaster_of(solution).chance(position, goal) == pytest.approx(expected, abs=1e-5)


def test_a_tie_for_first_counts_half_however_many_share_it():
    tied = advise("44455", filled=without("chance"), against=[FULL, FULL, without(chance=5)])
    assert tied.goal.chance == 0.5


def test_an_estimate_is_the_same_whatever_was_asked_before(solutions):
    position, goal = Position(Card(), (1, 3, 3, 5, 6), 2, Boosts(True, True)), Goal(others=(Card(),))
    used, fresh = solutions["parlor"], copy(solutions["parlor"])
    forecaster_of(used).estimate(Position(Card(), (), 3), None, goal)
    best = used.advise(position).best
    assert forecaster_of(used).estimate(position, best, goal) == forecaster_of(fresh).estimate(
        position, best, goal
    )


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ({"target": 0}, "from 1 to 1575"),
        ({"target": 1576}, "from 1 to 1575"),
        ({"target": "many"}, "whole number"),
        ({"target": 200, "against": {}}, "not both"),
        ({"against": [{}] * 4}, "3 other cards"),
        ({"against": {"fours": 7}}, "card to beat: fours=7"),
        ({"against": {"extra": 100}}, "only with points"),
        ({"filled": {"five-kind": 50, "ones": 5, "extra": 200}}, "too few boxes"),
    ],
)
def test_an_impossible_card_or_target_is_refused(call, cause):
    with pytest.raises(ParlorError, match=cause):
        advise("12345", **call)


def test_extra_fives_count_towards_a_target():
    filled = without("chance", five_kind=50, ones=5)
    assert advise("44455", filled=filled, target=400).goal.chance == 0
    assert advise("44455", filled=filled | {"extra": 100}, target=400).goal.chance == 1


def test_two_threads_never_share_the_forecasters_buffers(solutions, monkeypatch):
    forecaster, inside, met = Forecaster(solutions[PARLOR]), threading.Barrier(2), []

    def meet(*_):
        with suppress(threading.BrokenBarrierError):
            met.append(inside.wait(0.5))

    monkeypatch.setattr(GoalSolver, "solve", meet)
    position = Position(Card(), (), 3)
    other = threading.Thread(target=forecaster._turn, args=(position, Goal(200)))
    other.start()
    forecaster._turn(position, Goal(300))
    other.join()
    assert met == []
