"""Estimated chances, beside games that the engine plays out from the same positions."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import mean

from pipparlor_core.coach.analyst import Analyst
from pipparlor_core.game.game import Game
from pipparlor_core.game.goal import Goal
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.setup import Player, Setup
from pipparlor_core.game.start import Start
from pipparlor_core.strategy.advisor import Advisor
from tools.bench.games import advisor_in, against_nova, for_the_average
from tools.bench.measure import GAME, Figure, usage_of

POSITIONS, GAMES = 20, 3000


def figures(home: Path) -> Iterator[Figure]:
    usage_of([*GAME, "solve"], home)
    with ProcessPoolExecutor() as pool:
        errors = list(pool.map(partial(_error, home), range(POSITIONS)))
    yield Figure(
        "estimate against playouts, worst, % points", 100 * max(errors), 3, f"mean {100 * mean(errors):.1f}"
    )


def _error(home: Path, number: int) -> float:
    """Turns 1 to 8, any roll. A third have boosts, and odd numbers chase a score in place of a win."""
    advisor, turn, boosts = advisor_in(home), 1 + number * 3 % 8, number % 3 == 0
    game = for_the_average(
        advisor, against_nova(f"estimate {number}", boosts), lambda game: game.turn == turn
    ).roll()
    for _ in range(number // 2 % 3):
        game = game.roll((0, 1, 2))
    target = round(game.card.total + advisor.to_come(game.position)) - 10 + number
    goal = Goal(target) if number % 2 else Goal(others=game.cards[1:])
    chance = Analyst(advisor, game.position, goal).chance()
    assert chance and not chance.exact
    ours = _final_scores(advisor, game, 0)
    if goal.target:
        return abs(chance.share - mean(score >= target for score in ours))
    pairs = zip(ours, _final_scores(advisor, game, 1), strict=True)
    return abs(chance.share - mean((one > other) + (one == other) / 2 for one, other in pairs))


def _final_scores(advisor: Advisor, game: Game, seat: int) -> list[int]:
    dice, rolls_used = (game.dice, game.rolls_used) if seat == game.seat else ((), 0)
    start, rules = Start((game.cards[seat],), (game.boosts[seat],), dice, rolls_used), game.setup.rules
    seeds = (f"{game.setup.seed}/{seat}/{number}" for number in range(GAMES))
    setups = (Setup(Mode.SOLO, (Player("You"),), rules, seed, True, True, start=start) for seed in seeds)
    return [for_the_average(advisor, Game.start(setup)).card.total for setup in setups]
