import pytest

from pipparlor_core.coach.move_ranking import MoveRanking
from pipparlor_core.coach.review import Decision
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.moves import Write
from pipparlor_core.game.rules import PARLOR
from tests.helpers import game_at


@pytest.mark.parametrize(
    ("dice", "rolls_left", "played", "theme"),
    [
        ("55552", 0, Box.FOUR_KIND, "bonus"),
        ("11246", 0, Box.CHANCE, "scratch"),
        ("24566", 0, Box.FIVE_KIND, "chance"),
        ("23455", 1, Box.FIVES, "straights"),
        ("22333", 0, Box.THREE_KIND, "full-house"),
        ("66123", 2, Box.CHANCE, "sets"),
    ],
)
def test_a_theme_is_that_of_the_broken_rule(solutions, dice, rolls_left, played, theme):
    game = game_at({}, dice, rolls_left)
    ranking = MoveRanking(solutions[PARLOR].advise(game.position))
    assert Decision.of(game, Write(played), ranking).theme == theme


def test_dice_alike_are_for_sets_once_their_box_is_filled(solutions):
    game = game_at({"sixes": 18}, "66612", 2)
    assert (
        Decision.of(game, Write(Box.CHANCE), MoveRanking(solutions[PARLOR].advise(game.position))).theme
        == "sets"
    )
