"""A table of six, beside a table of two."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from pipparlor_core.folders import Folders
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.setup import Computer
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.strategy.rivals.player import RivalPlayer
from tools.bench.games import solution_in
from tools.bench.measure import GAME, Figure, usage_of
from tools.bench.terminal import Terminal, slowest_repaints

KEYS, REVIEWS = 200, 5
_NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]


def figures(home: Path) -> Iterator[Figure]:
    usage_of([*GAME, "solve"], home)
    six, two = (Terminal([*GAME, "friends", *names], home) for names in (_NAMES, _NAMES[:2]))
    with six, two:
        for table in (six, two):
            table.seconds_until("Space to roll")
            table.type(" ")
            table.settle(2)
        for work, *slowest in slowest_repaints(six, two, KEYS):
            yield _compared(work, 1.2, *slowest)
    reviews = [[_review_seconds(home, seats, number) for seats in (6, 2)] for number in range(REVIEWS)]
    yield _compared("the whole review", 3, *map(median, zip(*reviews, strict=True)))


def _review_seconds(home: Path, seats: int, number: int) -> float:
    """Of a game in which a rival at Normal decides for every person."""
    parlor = Parlor(Folders.under(home))
    match = parlor.tables.friends(_NAMES[:seats], PARLOR, f"table {number}")
    policy, game = RivalPlayer(solution_in(home), Computer(Rival.NOVA, Level.NORMAL)), match.game
    while not game.is_over:
        game = policy.step(game)
    match.advance(game)
    path = parlor.store.finished.path(match.record.id)
    return usage_of([*GAME, "review", "--json", str(path)], home).cpu_seconds


def _compared(work: str, limit: float, six: float, two: float) -> Figure:
    return Figure(f"{work}, six / two", six / two, limit, f"{1000 * six:.1f} ms, two {1000 * two:.1f} ms")
