"""Other scorecards: Yatzy beside `yatzy-solver`, and the largest card beside Parlor."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from tools.bench.measure import GAME, ONE_THREAD, Figure, Usage, environment, usage_of

ROUNDS, GAMES, REVIEWS = 3, 10_000, 5
_PEER = f"""
import time, yatzy_solver as y
solver, built = y.Solver.build(y.Variant("yatzy-scandinavian")), time.process_time()
solver.simulate({GAMES})
print(built, time.process_time() - built)
"""
_LARGEST = """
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
[first_roll]
one-pair = 5
two-pairs = 5
three-kind = 5
four-kind = 5
full-house = 5
small-straight = 5
large-straight = 5
five-kind = 5
"""
_HARDEST_BONUS, _HIGHEST_BONUS = 53, 105
"""The one leaves the most states to solve, and the other makes the largest table."""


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
    hardest, highest = (_largest_usage(home, at) for at in (_HARDEST_BONUS, _HIGHEST_BONUS))
    most = max(hardest.cpu_seconds, highest.cpu_seconds)
    yield Figure("solve the largest card / parlor, CPU", most / seconds("solve"), 10, f"{most:.1f} s")
    peak = max(hardest.peak_megabytes, highest.peak_megabytes)
    yield Figure("peak memory for the largest card, MB", peak, 400)
    yatzy, usual = (
        sum(_review_seconds(home, card, n) for n in range(REVIEWS)) for card in ("yatzy", "parlor")
    )
    yield Figure("review on yatzy / on parlor, CPU", yatzy / usual, 2, f"{yatzy / REVIEWS:.2f} s")


def _largest_usage(home: Path, bonus_at: int) -> Usage:
    (path := home / "largest.toml").write_text(f"bonus_at = {bonus_at}{_LARGEST}", encoding="utf-8")
    return usage_of([*GAME, "solve", "--rules", str(path)], home)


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
