"""What the core concludes, for the front ends to put into words."""

from types import SimpleNamespace

import pytest

from pipparlor_core.coach.box_reason import box_reason
from pipparlor_core.coach.daily_summary import turn_marks
from pipparlor_core.coach.review import PlayerReview
from pipparlor_core.coach.verdict import Verdict, verdict
from pipparlor_core.game.record import Forfeit
from pipparlor_tui.text.review import verdict_words
from pipparlor_tui.text.stats import fairness
from tests.helpers import game_at, new_game, record_of

PLAYED_OUT = record_of(new_game(2))


def player(name, score, expected=250, costs=()):
    decisions = [SimpleNamespace(game=SimpleNamespace(turn=turn), cost=cost) for turn, cost in costs]
    return PlayerReview(name, score, expected, decisions)


@pytest.mark.parametrize(
    ("ann", "bob", "expected", "words"),
    [
        ((260, 250, 10), (200, 250, 10), ("dice", "Ann", 0, 60, 0), "Dice settled it. Ann: +0 points on"),
        ((285, 250, 5), (200, 250, 45), ("either", "Ann", 40, 45, 0), "Level luck would not"),
        ((340, 330, 9), (250, 250, 0), ("either", "Ann", -9, 19, 80), "Level luck would not"),
        ((200, 250, 50), (240, 250, 0), ("decisions", "Bob", 50, -10, 0), "Decisions settled it. Bob"),
        ((260, 330, 30), (250, 250, 0), ("head start", "Ann", -30, -40, 80), "Boosts settled it. Ann"),
        ((281, 330, 50), (250, 250, 0), ("head start", "Ann", -50, 1, 80), "Boosts settled it. Ann"),
        ((250, 250, 0), (250, 250, 20), ("draw", "Ann", 20, -20, 0), "A draw. Ann: +20 points"),
    ],
)
def test_what_settled_a_game(ann, bob, expected, words):
    players = [player(name, *each[:2], [(1, each[2])]) for name, each in (("Ann", ann), ("Bob", bob))]
    found = verdict(PLAYED_OUT, players)
    assert found == Verdict(*expected)
    assert verdict_words(SimpleNamespace(game=new_game(), verdict=found)).startswith(words)


def test_a_forfeit_settles_a_game_and_one_alone_has_no_verdict():
    resigned = SimpleNamespace(forfeit=Forfeit(0, "resigned"), setup=PLAYED_OUT.setup)
    assert verdict(resigned, [player("Ann", 90), player("Bob", 20)]).cause == "forfeit"
    assert verdict(PLAYED_OUT, [player("Ann", 90)]) is None


def test_a_turns_mark_goes_by_all_its_decisions_together():
    marks = turn_marks(player("Ann", 0, costs=[(1, 0.99), (2, 0.5), (2, 0.5), (3, 7.99), (4, 4), (4, 4)]))
    assert marks == ["clean", "costly", "costly", "blunder"] + ["clean"] * 9


@pytest.mark.parametrize(("lean", "fair"), [(0, True), (23, True), (24, False)])
def test_dice_look_fair_up_to_the_95th_percentile(parlor, lean, fair):
    stats = parlor.statistics()
    stats.totals.faces = [100 + lean, 100 - lean, 100, 100, 100, 100]
    assert stats.dice_look_fair is fair
    assert ("within what fair dice do" in fairness(stats)) is fair


@pytest.mark.parametrize(
    ("filled", "dice", "kind", "best"),
    [
        ({}, "12345", "pays most", "large-straight"),
        ({}, "11246", "saves richest", "ones"),
        ({}, "55556", "builds bonus", "fives"),
        ({"ones": 3, "twos": 6, "threes": 9, "fives": 15, "sixes": 18}, "44466", "wins bonus", "fours"),
        ({"ones": 1, "twos": 2, "fours": 12, "sixes": 18}, "33253", "saves richest", "threes"),
        ({"chance": 20, "small-straight": 30}, "12466", "saves for bonus", "ones"),
    ],
)
def test_why_a_box_is_best(solutions, filled, dice, kind, best):
    game = game_at(filled, dice)
    advice = solutions["parlor"].advise(game.position)
    found = box_reason(solutions["parlor"], game.position, advice.best, advice.boxes[game.richest_box])
    assert (found.kind, found.best.box) == (kind, best)
