import pytest

from pipparlor_core.coach.move_ranking import MoveRanking
from pipparlor_core.strategy.solver.advice import Advice, Option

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
    assert MoveRanking(Advice([BOX, SAFE, BOLD, BOLDER]), chances).best == advised
