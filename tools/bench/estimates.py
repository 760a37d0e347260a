"""Chances to win, beside games that the engine plays out from the same positions against the rival itself."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, product
from pathlib import Path
from statistics import mean

from pipparlor_core.coach.situation import Situation
from pipparlor_core.game.branching import branch
from pipparlor_core.game.game import Game
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.setup import Computer
from pipparlor_core.strategy.rivals.player import RivalPlayer
from pipparlor_core.strategy.solver.solution import Solution
from tools.bench.games import against, played, share_of_win, solution_in
from tools.bench.measure import GAME, Figure, usage_of

GAMES = 3000
_EARLY, _LATE = (1, 3, 5, 7), (12, 13, 11, 12)
_IN_DOUBT = (0.1, 0.9)


def figures(home: Path) -> Iterator[Figure]:
    usage_of([*GAME, "solve"], home)
    cases = [
        (Computer(rival, level), turns[number])
        for level, (number, rival), turns in product(Level, enumerate(Rival), (_EARLY, _LATE))
    ]
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(partial(_said_and_seen, home), *zip(*cases, strict=True)))
    errors = [100 * abs(said - seen) for said, seen in results]
    for (computer, turn), (said, seen), error in zip(cases, results, errors, strict=True):
        work = f"{computer.rival} at {computer.level}, turn {turn}: error, % points"
        yield Figure(work, error, 3, f"said {said:.1%}, won {seen:.1%}")
    yield Figure("the worst of those", max(errors), 3, f"mean {mean(errors):.1f}")


def _said_and_seen(home: Path, computer: Computer, turn: int) -> tuple[float, float]:
    """In the first game that is still in doubt at that turn. Mako's have boosts."""
    solution = solution_in(home)
    policy = RivalPlayer(solution, computer)
    for number in count():
        game = against(computer, f"estimate {turn} {number}", computer.rival is Rival.MAKO)
        while not (game.turn == turn and game.dice and not game.computer_to_move):
            game = _step(solution, policy, game, by_hints=False)
        chance = Situation.in_game(solution, game, None).chance()
        if chance and (turn == 1 or _IN_DOUBT[0] < chance.share < _IN_DOUBT[1]):
            break
    assert chance
    shares = []
    for number in range(GAMES):
        playout = Game.start(branch(game, f"playout {number}"))
        while not playout.is_over:
            playout = _step(solution, policy, playout, by_hints=turn in _LATE)
        shares.append(share_of_win(playout))
    return chance.share, mean(shares)


def _step(solution: Solution, policy: RivalPlayer, game: Game, *, by_hints: bool) -> Game:
    """Whole games by the hints would take hours, so an early position is played for the average."""
    if game.computer_to_move or not game.dice:
        return policy.step(game)
    situation = (
        Situation.in_game(solution, game, None) if by_hints else Situation(solution, game.position, None)
    )
    return played(game, situation.ranking().best)
