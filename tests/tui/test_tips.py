"""Each tip's figure is the solver's."""

import pytest

from pipparlor_core.api import advise
from pipparlor_core.game.boxes import BOXES
from pipparlor_core.game.rules import Rules
from pipparlor_tui.text.help import pages

TIPS = dict(pages(Rules.PARLOR)["Tips"])


@pytest.mark.parametrize(
    ("tip", "dice", "rolls_left", "better", "worse"),
    [
        ("Plan for 63", "5 5 5 5 2", 0, "fives", "four-kind"),
        ("Stay flexible", "2 3 4 4 6", 2, (4, 4), (2, 3, 4)),
        ("Open straights", "2 3 4 5 5", 1, (2, 3, 4, 5), "small-straight"),
        ("Open straights", "1 2 3 4 4", 1, (1, 2, 3, 4), "small-straight"),
        ("Save Chance", "1 1 2 4 6", 0, "ones", "chance"),
        ("Scratch cheaply", "2 4 5 6 6", 0, "ones", "five-kind"),
    ],
)
def test_a_tip_in_points(tip, dice, rolls_left, better, worse):
    advice = advise(dice, rolls_left=rolls_left)
    options = advice.boxes | advice.keeps
    assert dice[:7] in TIPS[tip] and f" {options[better].to_come - options[worse].to_come:.1f}" in TIPS[tip]


def test_the_tip_on_counting():
    filled = {box: 0 for box in BOXES if box != "chance"}
    advice = advise("44556", rolls_left=1, filled=filled, target=27)
    assert (advice.best.points, advice.goal.boxes["chance"], advice.goal.best.dice) == (24, 0, (5, 5, 6))
    assert f"{advice.goal.chance:.0%} of the time" in TIPS["Count the end"]
