"""The game beside release 1.3, both run from a plain folder of compiled source."""

import compileall
import json
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from itertools import cycle, starmap
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from tools.bench.measure import Figure, environment, usage_of
from tools.bench.terminal import Terminal, launch_seconds, opening_seconds, slowest_repaints

RELEASE = "e2a7201"
LAUNCHES, KEYS, SOLVES, OPENINGS, GAMES = 41, 300, 5, 15, 10_000
_PLAYED = ("rival nova --level easy", "rival mako --no-boosts", "rival vega --level hard", "solo", "solo")
_LOOK_THROUGH = "from pipparlor_core.play.parlor import Parlor; Parlor().trainer.past_games.catch_up(id)"
_ROOT = Path(__file__).parents[2]


class Release(NamedTuple):
    python: list[str]
    home: Path

    @property
    def game(self) -> list[str]:
        return [*self.python, "-m", "pipparlor_tui"]

    def cpu_seconds(self, *arguments: str) -> float:
        return usage_of([*self.game, *arguments], self.home).cpu_seconds


class _Table(NamedTuple):
    game: list[str]
    home: Path
    once_ready: str = "averages"
    """A word that is drawn when the coach is."""


def figures(home: Path) -> Iterator[Figure]:
    archive = subprocess.run(["git", "archive", RELEASE], cwd=_ROOT, check=True, capture_output=True).stdout
    (home / "release.tar").write_bytes(archive)
    shutil.unpack_archive(home / "release.tar", home / "release")
    both = _installed(_ROOT, home / "ours"), _installed(home / "release", home / "theirs")

    def compared(work: str, rounds: int, seconds: Callable[[Release], float]) -> Figure:
        pairs = [list(map(seconds, both)) for _ in range(rounds)]
        return _compared(work, *map(median, zip(*pairs, strict=True)))

    yield compared("solve --no-boosts, CPU", SOLVES, lambda each: each.cpu_seconds("solve", "--no-boosts"))
    yield compared("solve, CPU", SOLVES, lambda each: each.cpu_seconds("solve"))
    yield compared(
        "solve --rules yatzy, CPU", SOLVES, lambda each: each.cpu_seconds("solve", "--rules", "yatzy")
    )
    yield compared("launch to the menu", LAUNCHES, lambda each: launch_seconds(each.home, each.game))
    yield from starmap(_compared, _repaints(*(_Table(each.game, each.home) for each in both)))
    yield from _in_german(both[0])
    records = _played_in(both[1])
    yield compared(
        "reviews of five games, CPU",
        1,
        lambda each: sum(each.cpu_seconds("review", str(path)) for path in records),
    )
    _fill(both, [json.loads(path.read_bytes()) for path in records])
    yield compared("opening Stats, 10,000 games", OPENINGS, _stats_seconds)
    yield compared("launch, 10,000 games", OPENINGS, lambda each: launch_seconds(each.home, each.game))


def _in_german(ours: Release) -> Iterator[Figure]:
    german = [*ours.game, "--language", "de"]
    pairs = [
        (launch_seconds(ours.home, german, "Anleitung"), launch_seconds(ours.home, ours.game))
        for _ in range(LAUNCHES)
    ]
    in_german, in_english = map(median, zip(*pairs, strict=True))
    times = [("launch to the menu", in_german, in_english)]
    tables = _Table(german, ours.home, "Schnitt"), _Table([*ours.game, "--language", "en"], ours.home)
    times += _repaints(*tables)
    for work, in_german, in_english in times:
        yield Figure(f"{work}, German / English", in_german / in_english, 1.1, f"{1000 * in_german:.1f} ms")


def _repaints(*tables: _Table) -> list[tuple[str, float, float]]:
    one, other = (Terminal([*each.game, "solo", "--seed", "bench"], each.home) for each in tables)
    with one, other:
        for terminal, table in zip((one, other), tables, strict=True):
            terminal.seconds_until(table.once_ready)
            terminal.type(" ")
            terminal.settle(1)
        return list(slowest_repaints(one, other, KEYS))


def _played_in(release: Release) -> list[Path]:
    """By the older of the two, so that both can read them."""
    for command in _PLAYED:
        subprocess.run(
            [*release.game, *command.split()],
            input=b"roll\nkeep\nscore\n" * 13,
            env=environment(release.home),
            stdout=subprocess.DEVNULL,
            check=True,
        )
    return sorted((release.home / "data" / "games").iterdir())


def _fill(releases: Sequence[Release], records: list[dict[str, Any]]) -> None:
    """With copies, each under an id and a time of its own, which each release then looks through."""
    for release in releases:
        shutil.rmtree(release.home / "data")
        (folder := release.home / "data" / "games").mkdir(parents=True)
        for number, record in zip(range(GAMES), cycle(records)):
            played = datetime(2020, 1, 1, tzinfo=UTC) + timedelta(hours=number)
            copy = record | {"id": f"copy-{number}", "day": str(played.date()), "played": played.isoformat()}
            (folder / f"copy-{number}.json").write_text(json.dumps(copy), encoding="utf-8")
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda each: usage_of([*each.python, "-c", _LOOK_THROUGH], each.home), releases))


def _stats_seconds(release: Release) -> float:
    return opening_seconds(release.home, "t", "cost you most", release.game)


def _installed(checkout: Path, folder: Path) -> Release:
    shutil.copytree(checkout / "src", folder)
    shutil.copytree(checkout / "styles", folder / "pipparlor_styles")
    compileall.compile_dir(folder, quiet=1, force=True)
    return Release(["env", f"PYTHONPATH={folder}", sys.executable], folder / "home")


def _compared(work: str, ours: float, theirs: float) -> Figure:
    return Figure(
        f"{work} / release 1.3", ours / theirs, 1.05, f"{1000 * ours:.1f} ms, 1.3 {1000 * theirs:.1f} ms"
    )
