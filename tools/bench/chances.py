"""The time that chances take, beside that of `solve --no-boosts`."""

import random
import time
from collections.abc import Callable, Iterator
from copy import copy
from itertools import product
from pathlib import Path
from statistics import median

from msgspec.structs import replace

from pipparlor_core.coach.situation import Situation
from pipparlor_core.folders import Folders
from pipparlor_core.game.game import Game
from pipparlor_core.game.goal import Goal
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import built_in
from pipparlor_core.game.setup import Computer
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.strategy.rivals.player import RivalPlayer
from tools.bench.games import against, for_the_average, solution_in
from tools.bench.measure import GAME, Figure, percentile, usage_of
from tools.bench.terminal import BARE_APP, DOWN, Terminal

POSITIONS, REVIEWS, GAMES_OF_KEYS = 100, 5, 20
_BEST = 250
_RIVALS = [Computer(*pair) for pair in product(Rival, Level)]


def figures(home: Path) -> Iterator[Figure]:
    for rules in built_in():
        usage_of([*GAME, "solve", "--rules", rules], home)
    solve = median(usage_of([*GAME, "solve", "--no-boosts"], home).cpu_seconds for _ in range(5))

    def ratio(work: str, seconds: float, limit: float | None) -> Figure:
        return Figure(f"{work} / solve", seconds / solve, limit, f"{1000 * seconds:.1f} ms")

    # The reviews come first, since a child's peak memory starts from this process's.
    for boosts in (False, True):
        reviews = [
            usage_of([*GAME, "review", "--json", _record(home, n, boosts)], home) for n in range(REVIEWS)
        ]
        yield ratio(
            f"a two-player review{', boosts' * boosts}", median(usage.cpu_seconds for usage in reviews), 3
        )
    yield Figure("peak memory of those, MB", max(usage.peak_megabytes for usage in reviews), 250)
    exact, later = zip(*(_turn_seconds(home, number, 9, False) for number in range(POSITIONS)), strict=True)
    yield ratio("exact chances, five boxes open, median", median(exact), 0.2)
    yield ratio("exact chances, five boxes open, worst", max(exact), 0.75)
    yield ratio("a later roll of that turn, median", median(later), 0.01)
    first, later = zip(*(_turn_seconds(home, n, 1 + n // 4 % 8, n % 4 > 1) for n in range(64)), strict=True)
    yield ratio("an estimate, median", median(first), 0.2)
    yield ratio("an estimate against a rival, median", median(first[::2]), 0.2)
    yield ratio("an estimate, worst", max(first), None)
    yield ratio("a later roll's estimate, median", median(later), 0.05)
    cache = sum(path.stat().st_size for path in Folders.under(home).cache.iterdir())
    yield Figure("the cache, with every table, MB", cache / 1e6, 100)
    ours, bare = _repaints_while_busy(home)
    yield Figure("pick during a chance, 95th percentile / bare app", ours / bare, 2, f"{1000 * ours:.1f} ms")


def _turn_seconds(home: Path, number: int, turn: int, boosts: bool) -> tuple[float, float]:
    """For a turn's first roll and its second, with nothing worked out before. Odd numbers chase a best."""
    solution = copy(solution_in(home))
    game = for_the_average(
        solution,
        against(_RIVALS[number // 2 % len(_RIVALS)], f"time {number}", boosts),
        lambda game: game.turn == turn,
    ).roll()
    goal = Goal(_BEST + 80 * boosts) if number % 2 else Goal.in_game(game, None)

    def seconds(game: Game) -> float:
        return _cpu_seconds(Situation(solution, game.position, goal).chance)

    return seconds(game), seconds(game.roll((0, 1)))


def _cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def _record(home: Path, number: int, boosts: bool) -> str:
    """A game between a rival at Normal, in the person's seat, and each level in turn."""
    rival = _RIVALS[5 * number % len(_RIVALS)]
    parlor, game = Parlor(Folders.under(home)), against(rival, f"review {number}", boosts)
    policies = [RivalPlayer(solution_in(home), each) for each in (Computer(Rival.NOVA, Level.NORMAL), rival)]
    record = parlor.tables.start(game.setup).record
    while not game.is_over:
        game = policies[game.seat].step(game)
    parlor.store.unfinished.save(replace(record, moves=game.moves), game)
    return str(parlor.store.finished.path(record.id))


def _repaints_while_busy(home: Path) -> tuple[float, float]:
    """Each pick comes just after a roll in the first turns, whose estimates take longest."""
    Parlor(Folders.under(home)).profile.change_settings(animation=False, pace="instant")
    ours, bare = [], []
    with Terminal(BARE_APP, home) as label, Terminal([*GAME, "rival"], home) as table:
        label.settle(1)
        for _ in range(GAMES_OF_KEYS):
            for _ in range(5):
                table.settle(0.4)
                table.type(" ")
                table.seconds_until("2 left")
                ours.append(_seconds_for(table, DOWN, "locks in"))
                table.settle(0.4)
                label.settle(0.01)
                bare.append(_seconds_for(label, "x", "pressed"))
                table.type("\r")
            table.type("\x1b")
            table.seconds_until("How to play")
            table.type("r\r")
    return percentile(ours, 0.95), percentile(bare, 0.95)


def _seconds_for(terminal: Terminal, key: str, text: str) -> float:
    time.sleep(random.uniform(1 / 60, 2 / 60))
    terminal.type(key)
    return terminal.seconds_until(text)
