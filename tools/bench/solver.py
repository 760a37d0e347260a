"""The solver, beside the Rust solver `yatzy-solver`."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

from pipparlor_core.folders import Folders
from pipparlor_core.game.card import Card
from pipparlor_core.game.position import Boosts, Position
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_core.strategy.solver.solutions import Solutions
from tools.bench.measure import GAME, ONE_THREAD, Figure, usage_of

PEER = [sys.executable, "-c", "import yatzy_solver as y; y.Solver.build(y.Variant('american+forced-joker'))"]
ROUNDS = 3
GAMES = 10_000
_PEER_GAMES = [
    *PEER[:2],
    f"import time; {PEER[2].replace('y.Solver', 'solver = y.Solver')}; start = time.process_time(); "
    f"solver.simulate({GAMES}); print(time.process_time() - start)",
]
_SIMULATED = {
    "nova --level hard": 1 / 1.2,
    "nova --level normal": 1 / 0.3,
    "nova --level easy": 1 / 0.3,
    "playbook": 1 / 0.3,
}


def figures(home: Path) -> Iterator[Figure]:
    commands = (PEER, [*GAME, "solve", "--no-boosts"], [*GAME, "solve"])
    rounds = [[usage_of(command, home) for command in commands] for _ in range(ROUNDS)]
    peer, plain, boosted = (median(usage.cpu_seconds for usage in runs) for runs in zip(*rounds, strict=True))
    yield Figure("solve --no-boosts / peer, CPU", plain / peer, 0.25, f"{plain:.2f} s, peer {peer:.2f} s")
    yield Figure("solve / peer, CPU", boosted / peer, 1.25, f"{boosted:.2f} s")
    peak, peer_peak = (max(usages[index].peak_megabytes for usages in rounds) for index in (2, 0))
    yield Figure("peak memory while solving, MB", peak, 150, f"peer {peer_peak:.0f} MB")
    advice = _advice_seconds(home)
    yield Figure(
        "advice for 1,000 positions / peer", 1000 * advice / peer, 0.13, f"{1000 * advice:.2f} ms each"
    )
    yield from _simulations(home)


def _simulations(home: Path) -> Iterator[Figure]:
    commands = [
        [*GAME, "simulate", *who.split(), "--games", str(GAMES), "--seed", "bench"] for who in _SIMULATED
    ]
    rounds = [
        [_peer_games_seconds(), *(usage_of(command, home).cpu_seconds for command in commands)]
        for _ in range(ROUNDS)
    ]
    theirs, *ours = map(median, zip(*rounds, strict=True))
    for (who, most), seconds in zip(_SIMULATED.items(), ours, strict=True):
        detail = f"{GAMES / seconds:.0f} games a second, peer {GAMES / theirs:.0f}"
        yield Figure(f"simulate {who} / peer, CPU", seconds / theirs, round(most, 2), detail)


def _peer_games_seconds() -> float:
    return float(subprocess.check_output(_PEER_GAMES, env=os.environ | ONE_THREAD))


def _advice_seconds(home: Path) -> float:
    solution = Solutions(Folders.under(home).cache).wait(SolutionKey(PARLOR, boosts=True))
    rng, samples = Random(1), []
    for _ in range(2000):
        card = Card()
        for box in rng.sample(PARLOR.boxes, rng.randrange(1, 13)):
            card = card.write(box, rng.choice(sorted(PARLOR.possible_points(box))))
        position = Position(card, tuple(rng.choices(range(1, 7), k=5)), 2, Boosts(True, True))
        start = time.perf_counter()
        solution.advise(position)
        samples.append(time.perf_counter() - start)
    return median(samples)
