from random import Random

import pytest

from pipparlor_core.api import ParlorError, advise
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.position import Boosts, Position
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.strategy.solver.advice import Advice, Option
from pipparlor_core.strategy.solver.states import plane_of
from tests.core.strategy import naive
from tests.helpers import BOTH, BOXES, CLASSIC, IS_LONG_RUN, card_of, cases, new_game, random_step

HANDS = [Boosts(False, False), Boosts(True, False), Boosts(False, True), Boosts(True, True)]


@pytest.mark.parametrize(
    ("rules", "averages"),
    [
        (PARLOR, [254.5953, 265.6973, 317.1456, 333.5739]),
        (CLASSIC, [254.5877, 265.6071, 316.5619, 332.8408]),
    ],
)
def test_what_perfect_play_averages(solutions, rules, averages):
    assert [
        solutions[rules].to_come(Position(Card.of(rules), (), 3, hand)) for hand in HANDS
    ] == pytest.approx(averages, abs=0.001)


@pytest.mark.parametrize("case", cases("advice"))
def test_known_advice(case):
    asked = {key: case[key] for key in ("rolls_left", "filled", "rules", "extra_roll", "nudge")}
    answer = advise(case["dice"], **asked).as_json()
    assert answer["to_come"] == pytest.approx(case["to_come"], abs=0.01)
    assert answer["keeps"] == pytest.approx(case["keeps"], abs=0.01)
    assert answer["boxes"] == {box: pytest.approx(worth, abs=0.01) for box, worth in case["boxes"].items()}


@pytest.mark.parametrize("rules", BOTH if IS_LONG_RUN else [CLASSIC])
@pytest.mark.parametrize(
    ("open_boxes", "five_kind"),
    [(["fours", "large-straight"], 50), (["twos", "full-house"], 0), (["five-kind", "sixes"], None)],
)
def test_a_naive_recursion_agrees_on_late_positions(solutions, rules, open_boxes, five_kind):
    filled = dict.fromkeys(BOXES, 0) | {
        "threes": 12,
        "fives": 20,
        "fours": 8,
        "sixes": 18,
        "five-kind": five_kind,
    }
    card = card_of({box: points for box, points in filled.items() if box not in open_boxes}, rules)
    for dice in [(4,) * 5, (2,) * 5, (1, 4, 4, 4, 4), (1, 2, 3, 5, 6)]:
        for hand in HANDS:
            for rolls_left in range(3):
                expected = naive.worth(rules, card, dice, rolls_left, hand.extra_roll, hand.nudge, False)
                position = Position(card, dice, rolls_left, hand)
                assert solutions[rules].advise(position).to_come == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize("rules", BOTH)
def test_a_turn_solved_alone_agrees_with_the_table(solutions, rules):
    table, rng = solutions[rules], Random(1)
    for seed in range(15):
        game = new_game(rules=rules, seed=str(seed))
        while not game.is_over:
            for hand in HANDS if not game.dice else ():
                alone = table.turn(game.card).before_rolling(plane_of(hand))
                assert alone == pytest.approx(table.to_come(Position(game.card, (), 3, hand)), abs=2e-4)
            game = random_step(game, rng)


def test_among_equal_moves_a_box_comes_first_then_more_and_higher_dice():
    last_box = {box: 0 for box in BOXES[:-1] if box is not Box.FIVE_KIND} | {"chance": 5}
    assert advise("11223", rolls_left=2, filled=last_box).best.dice == (2, 2)
    assert advise("12346", rolls_left=0, filled=last_box, nudge=True).best.box is Box.FIVE_KIND
    assert Advice([Option("keep", 1.0), Option("extra", 1.0009)], PARLOR).best.move == "keep"


@pytest.mark.parametrize(
    ("call", "cause"),
    [({"filled": {"fours": 7}}, "fours=7"), ({"rolls_left": 3}, "0, 1 or 2"), ({"rules": "house"}, "house")],
)
def test_the_api_refuses_what_cannot_occur(call, cause):
    with pytest.raises(ParlorError, match=cause):
        advise([3, 3, 3, 5, 6], **call)
