"""Every processor gives the same answers, to the last bit."""

import ast
import os
import subprocess
import sys

from tests.test_shape import nodes_of

ANSWERS = """
import zlib
from pipparlor_core.api import advise
from pipparlor_core.coach.situation import Situation
from pipparlor_core.coach.review import review
from pipparlor_core.folders import Folders
from pipparlor_core.game.game import Game
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.setup import Computer, Player, Setup
from pipparlor_core.strategy.solver.solutions import Solutions
from pipparlor_core.strategy.rivals.player import RivalPlayer
from pipparlor_core.strategy.solver.solution_file import SolutionKey

print(advise("23455", rolls_left=1, filled={"fours": 12}, target=250).goal.chance)
advisor = Solutions(Folders.of_user().cache).wait(SolutionKey(PARLOR))
print(zlib.crc32(advisor.planes))
mako = Computer(Rival.MAKO, Level.EASY)
game = Game.start(Setup(Mode.RIVAL, (Player("Ann"), Player.of(mako)), PARLOR, "demo"))
while not game.is_over:
    game = RivalPlayer(advisor, mako).step(game)
    if (game.seat, game.rolls_used) == (0, 1) and game.turn in (7, 11):
        print(Situation.in_game(advisor, game, None).chance())
print(game.moves, [(each.cost, each.grade) for each in review(game, advisor)[0].decisions])
"""


def test_three_kernels_give_the_same_solution_chances_moves_and_grades(tmp_path):
    """The first two run on any x86 processor, and the third is this one's own."""
    usual = {name: value for name, value in os.environ.items() if name != "OPENBLAS_CORETYPE"}
    kernels = [{"OPENBLAS_CORETYPE": "Prescott"}, {"OPENBLAS_CORETYPE": "Nehalem"}, {}]
    answers = [
        subprocess.check_output(
            [sys.executable, "-c", ANSWERS], env=usual | kernel | {"PIPPARLOR_HOME": str(tmp_path / str(at))}
        )
        for at, kernel in enumerate(kernels)
    ]
    assert answers == [answers[0]] * 3 and answers[0].count(b"Chance(") == 2


def test_no_arithmetic_is_left_to_a_kernel():
    by_kernel = {"dot", "vdot", "inner", "matmul", "tensordot", "einsum", "convolve", "correlate", "linalg"}
    found = [
        module
        for module, node in nodes_of("pipparlor_core")
        if isinstance(node, ast.MatMult) or (isinstance(node, ast.Attribute) and node.attr in by_kernel)
    ]
    assert found == []
