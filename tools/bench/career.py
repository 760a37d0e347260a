"""A store of 10,000 finished games, beside an empty one."""

import shutil
import time
from collections.abc import Iterator
from datetime import timedelta
from itertools import cycle, product
from pathlib import Path
from statistics import median

from msgspec.structs import replace

from pipparlor_core.folders import Folders
from pipparlor_core.game.moves import Write
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR, built_in
from pipparlor_core.game.setup import Computer
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.store.store import local_now
from tools.bench.measure import GAME, Figure, usage_of
from tools.bench.terminal import RIGHT, Terminal, launch_seconds, opening_seconds, repaint_seconds

GAMES, GAMES_A_DAY = 10_000, 10
LAUNCHES, FINISHES = 15, 60


def figures(home: Path) -> Iterator[Figure]:
    empty, full = home / "empty", home / "full"
    usage_of([*GAME, "solve"], empty)
    shutil.copytree(empty, full)
    _fill(full)
    start, parlor = time.process_time(), Parlor(Folders.under(full))
    parlor.trainer.past_games.catch_up(lambda share: None)
    yield Figure("looking through 10,000 games once, CPU seconds", time.process_time() - start, None)

    pairs = [(launch_seconds(full), launch_seconds(empty)) for _ in range(LAUNCHES)]
    launch, fresh_launch = map(median, zip(*pairs, strict=True))
    yield Figure("launch, 10,000 games / none", launch / fresh_launch, 1.2, f"{1000 * launch:.0f} ms")
    for name, key, text in (("Stats", "t", "Your accuracy:"), ("Train", "p", "Puzzle 1 of")):
        seconds = median(opening_seconds(full, key, text) for _ in range(7))
        yield Figure(
            f"opening {name}, 10,000 games / launch", seconds / fresh_launch, 1, f"{1000 * seconds:.0f} ms"
        )
    yield _next_puzzle(full)

    pairs = [(_finish_seconds(full), _finish_seconds(home / f"new{number}")) for number in range(FINISHES)]
    finish, fresh_finish = map(median, zip(*pairs, strict=True))
    yield Figure("finishing, 10,000 games / none", finish / fresh_finish, 1.2, f"{1000 * finish:.1f} ms")
    yield from _recounts(full)


def _recounts(home: Path) -> Iterator[Figure]:
    data = Folders.under(home).data

    def seconds() -> float:
        start = time.process_time()
        Parlor(Folders.under(home)).profile.totals()
        return time.process_time() - start

    (data / "index.sqlite3").unlink()
    rebuild, game = seconds(), next((data / "games").iterdir())
    for work, source, target in (("removed", game, home / "aside"), ("added", home / "aside", game)):
        source.rename(target)
        yield Figure(
            f"counting one file {work} / a rebuild", seconds() / rebuild, 0.1, f"rebuild {rebuild:.1f} s"
        )


def _fill(home: Path) -> None:
    now = local_now() - timedelta(days=1 + GAMES // GAMES_A_DAY)
    parlor = Parlor(Folders.under(home), lambda: now)
    # Looking at every earlier file before each payment would make filling the store take an hour.
    parlor.store.counter.checked_totals = parlor.store.counter.known_totals  # type: ignore[method-assign]
    kinds = cycle(product(Rival, Level, built_in()[:2], (True, False)))
    for number in range(GAMES):
        rival, level, rules, boosts = next(kinds)
        if number % GAMES_A_DAY == 0:
            now += timedelta(days=1)
            match = parlor.tables.daily("You")
        elif number % 7 < 3:
            match = parlor.tables.solo("You", rules, boosts)
        else:
            match = parlor.tables.rival("You", Computer(rival, level), rules, boosts)
        game = match.game
        while not game.is_over:
            game = game.roll().roll((0, 1)).roll((0, 1, 2))
            game = game.play(Write(game.richest_box))
        parlor.store.unfinished.save(replace(match.record, moves=game.moves), game)


def _finish_seconds(home: Path) -> float:
    """Writing the last box: saving it, counting the game and paying for it."""
    match = Parlor(Folders.under(home)).tables.solo("You", PARLOR, True)
    while True:
        match.roll(())
        start = time.perf_counter()
        match.write(match.game.richest_box)
        if match.is_over:
            return time.perf_counter() - start


def _next_puzzle(home: Path) -> Figure:
    """With a second to think about each answer."""
    nexts = []
    for _ in range(3):
        with Terminal([*GAME, "train"], home) as terminal:
            terminal.seconds_until("Puzzle 1 of")
            for _ in range(9):
                terminal.type("\r\r")
                terminal.settle(1)
                terminal.type(RIGHT)
                nexts.append(terminal.seconds_until_still(0.04))
                terminal.settle(0.1)
    with Terminal([*GAME, "solo"], home) as terminal:
        terminal.seconds_until("Space to roll")
        terminal.type(" ")
        terminal.settle(1)
        holds = [repaint_seconds(terminal, "1") for _ in nexts]
    detail = f"{1000 * median(nexts):.1f} ms, hold {1000 * median(holds):.1f} ms"
    return Figure("the next puzzle / a hold's repaint, medians", median(nexts) / median(holds), 5, detail)
