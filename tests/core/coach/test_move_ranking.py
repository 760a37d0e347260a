import pytest

from pipparlor_core.coach.move_ranking import MoveRanking
from pipparlor_core.coach.situation import Situation
from pipparlor_core.game.goal import Goal
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.strategy.solver.advice import Advice, Option
from tests.helpers import BOXES, game_at

SAFE, BOLD, BOLDER = (Option("keep", worth, dice=(face,)) for face, worth in ((1, 20), (2, 10), (3, 15)))
BOX = Option("score", 0, "ones")


@pytest.mark.parametrize(
    ("chances", "advised"),
    [
        (None, SAFE),
        ([0, 0.5, 0.5049, 0], SAFE),
        ([0, 0.5, 0.5051, 0], BOLD),
        ([0, 0, 0.0011, 0], BOLD),
        ([0, 0, 0.0009, 0], SAFE),
        ([0, 0.0001, 0.004, 0], SAFE),
        ([0, 0.1, 0.3, 0.3], BOLDER),
        ([1, 1, 1, 1], SAFE),
    ],
)
def test_advice_goes_by_the_chance_only_when_that_clearly_pays(chances, advised):
    assert MoveRanking(Advice([BOX, SAFE, BOLD, BOLDER], PARLOR), chances).best == advised


def test_a_sure_win_is_not_given_up_for_the_average(solutions):
    filled = {box: 0 for box in BOXES if box not in ("ones", "threes")} | {"chance": 5}
    situation = Situation(solutions["parlor"], game_at(filled, "12346").position, Goal(8))
    ranking, advice = situation.ranking(), situation.ranking().advice
    assert (advice.best.box, ranking.best.box, situation.chance()) == ("ones", "threes", (1, True))
    assert 0 < ranking.chances[advice.best] < 1 and ranking.misses_goal(advice.best)
    nearly = [0.9999 + 0.0001 * (option.box == "threes") for option in advice.options]
    assert MoveRanking(advice, nearly).best.box == "ones"
    assert MoveRanking(advice, nearly, [advice.boxes["threes"]]).best.box == "threes"


def test_the_bonus_has_no_odds_where_the_hints_go_for_the_goal(solutions):
    position = game_at(dict.fromkeys(BOXES[6:], 0) | {"ones": 3, "twos": 6, "chance": 5}, "12346").position
    assert [
        Situation(solutions["parlor"], position, goal).bonus_chance() is None for goal in (None, Goal(70))
    ] == [False, True]
