"""Other scorecards: Yatzy beside `yatzy-solver`, and the largest card beside Parlor."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from tools.bench.measure import GAME, ONE_THREAD, Figure, environment, usage_of

ROUNDS, GAMES, REVIEWS = 3, 10_000, 5
_PEER = f"""
import time, yatzy_solver as y
solver, built = y.Solver.build(y.Variant("yatzy-scandinavian")), time.process_time()
solver.simulate({GAMES})
print(built, time.process_time() - built)
"""
_LARGEST = """
bonus_at = 105
extra_five = 100
joker = "free"
[boxes]
one-pair = "all"
two-pairs = "all"
three-kind = "all"
four-kind = "all"
full-house = "all"
small-straight = "all"
large-straight = "all"
five-kind = "50+all"
chance = "all"
"""


def figures(home: Path) -> Iterator[Figure]:
    peer = subprocess.check_output([sys.executable, "-c", _PEER], env=os.environ | ONE_THREAD)
    peer_solve, peer_games = map(float, peer.split())

    def seconds(call: str) -> float:
        return median(usage_of([*GAME, *call.split()], home).cpu_seconds for _ in range(ROUNDS))

    solve = seconds("solve --no-boosts --rules yatzy")
    yield Figure(
        "solve yatzy / peer, CPU", solve / peer_solve, 0.2, f"{solve:.2f} s, peer {peer_solve:.2f} s"
    )
    games = seconds(f"simulate nova --level hard --rules yatzy --games {GAMES}")
    detail = f"{GAMES / games:.0f} games a second, peer {GAMES / peer_games:.0f}"
    yield Figure("simulate yatzy / peer, CPU", games / peer_games, 1, detail)
    (path := home / "largest.toml").write_text(_LARGEST, encoding="utf-8")
    largest, parlor = usage_of([*GAME, "solve", "--rules", str(path)], home), seconds("solve")
    yield Figure(
        "solve the largest card / parlor, CPU",
        largest.cpu_seconds / parlor,
        10,
        f"{largest.cpu_seconds:.1f} s",
    )
    yield Figure("peak memory for the largest card, MB", largest.peak_megabytes, 400)
    yatzy, usual = (
        sum(_review_seconds(home, card, n) for n in range(REVIEWS)) for card in ("yatzy", "parlor")
    )
    yield Figure("review on yatzy / on parlor, CPU", yatzy / usual, 2, f"{yatzy / REVIEWS:.2f} s")


def _review_seconds(home: Path, card: str, seed: int) -> float:
    """Of a game against Nova, in which every box is written after two rolls."""
    subprocess.run(
        [*GAME, "rival", "nova", "--rules", card, "--no-boosts", "--seed", str(seed), "--plain"],
        input=b"roll\nroll\nscore\n" * 15,
        env=environment(home),
        capture_output=True,
        check=True,
    )
    return usage_of([*GAME, "review"], home).cpu_seconds
