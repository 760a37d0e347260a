"""How much more often the hints beat Nova at Hard than play for the average does, on the same dice."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import mean, stdev

from pipparlor_core.coach.situation import Situation
from pipparlor_core.game.game import Game
from pipparlor_core.game.goal import EXACT_BOXES, Goal
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.strategy.rivals.figures import PERFECT
from pipparlor_core.strategy.solver.solution import Solution
from tools.bench.games import against, for_the_average, played, share_of_win, solution_in
from tools.bench.measure import GAME, Figure, usage_of

GAMES = 2000


def figures(home: Path) -> Iterator[Figure]:
    usage_of([*GAME, "solve"], home)
    with ProcessPoolExecutor() as pool:
        gains = list(pool.map(partial(_gain, home), range(GAMES), chunksize=50))
    error = stdev(gains) / sqrt(GAMES)
    yield Figure(
        "more wins with hints, in 100 games", 100 * mean(gains), None, f"standard error {100 * error:.2f}"
    )


def _gain(home: Path, number: int) -> float:
    solution = solution_in(home)
    game = for_the_average(
        solution, against(PERFECT, f"win {number}"), lambda game: game.turn > PARLOR.turns - EXACT_BOXES
    )
    return _win_less_luck(solution, game, by_hints=True) - _win_less_luck(solution, game, by_hints=False)


def _win_less_luck(solution: Solution, game: Game, *, by_hints: bool) -> float:
    """What the person's own rolls did to their chance averages 0, so taking it away removes only noise."""
    luck = 0.0
    while not game.is_over:
        situation = Situation(solution, game.position, Goal.in_game(game, None))
        if game.dice:
            ranking = situation.ranking()
            option = ranking.best if by_hints else ranking.advice.best
            before, game = ranking.chances[option], played(game, option)
        else:
            before, game = _chance(situation), game.roll()
        if game.dice:
            luck += _chance(situation._replace(position=game.position)) - before
        game = for_the_average(solution, game, lambda game: not game.computer_to_move)
    return share_of_win(game) - luck


def _chance(situation: Situation) -> float:
    chance = situation.chance()
    assert chance and chance.exact
    return chance.share
