"""Real games, for the benchmarks of the coach."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from pipparlor_core.folders import Folders
from pipparlor_core.game.game import Game
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.moves import Nudge, Write
from pipparlor_core.game.parsing import positions_of
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.scoreboard import Scoreboard
from pipparlor_core.game.setup import Computer, Player, Setup
from pipparlor_core.strategy.solver.advice import Option
from pipparlor_core.strategy.solver.solution import Solution
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_core.strategy.solver.solutions import Solutions


@cache
def solution_in(home: Path) -> Solution:
    return Solutions(Folders.under(home).cache).wait(SolutionKey(PARLOR, boosts=True))


def against(computer: Computer, seed: str, boosts: bool = False) -> Game:
    players = (Player("You"), Player(computer.rival.title(), computer))
    return Game.start(Setup(Mode.RIVAL, players, PARLOR, seed, boosts))


def for_the_average(
    solution: Solution, game: Game, until: Callable[[Game], bool] = lambda game: False
) -> Game:
    while not game.is_over and not until(game):
        game = played(game, solution.advise(game.position).best) if game.dice else game.roll()
    return game


def share_of_win(game: Game) -> float:
    return {0: 1, None: 0.5}.get(Scoreboard(game).winner, 0)


def played(game: Game, option: Option) -> Game:
    """The game after a move."""
    if option.box:
        return game.play(Write(option.box))
    if option.move == "nudge":
        return game.play(Nudge(game.dice.index(option.dice[0]), option.dice[1]))
    return game.roll(positions_of(option.dice, game.dice), extra=option.move == "extra")
