"""The game beside release 1.1, both run from a plain folder of compiled source."""

import compileall
import shutil
import subprocess
import sys
from collections.abc import Iterator
from itertools import starmap
from pathlib import Path
from statistics import median

from tools.bench.measure import GAME, Figure, usage_of
from tools.bench.terminal import Terminal, launch_seconds, slowest_repaints

RELEASE = "9dbfaa5"
LAUNCHES, KEYS = 41, 300
_ROOT = Path(__file__).parents[2]


def figures(home: Path) -> Iterator[Figure]:
    usage_of([*GAME, "solve"], home)
    archive = subprocess.run(["git", "archive", RELEASE], cwd=_ROOT, check=True, capture_output=True).stdout
    (home / "release.tar").write_bytes(archive)
    shutil.unpack_archive(home / "release.tar", home / "release")
    games = _installed(_ROOT, home / "ours"), _installed(home / "release", home / "theirs")
    launches = [[launch_seconds(home, game) for game in games] for _ in range(LAUNCHES)]
    yield _compared("launch to the menu", *map(median, zip(*launches, strict=True)))
    ours, theirs = (Terminal([*game, "solo", "--seed", "bench"], home) for game in games)
    with ours, theirs:
        for table in (ours, theirs):
            table.seconds_until("averages")
            table.type(" ")
            table.settle(1)
        yield from starmap(_compared, slowest_repaints(ours, theirs, KEYS))


def _installed(checkout: Path, folder: Path) -> list[str]:
    shutil.copytree(checkout / "src", folder)
    shutil.copytree(checkout / "styles", folder / "pipparlor_styles")
    compileall.compile_dir(folder, quiet=1, force=True)
    return ["env", f"PYTHONPATH={folder}", sys.executable, "-m", "pipparlor_tui"]


def _compared(work: str, ours: float, theirs: float) -> Figure:
    return Figure(
        f"{work} / release 1.1", ours / theirs, 1.05, f"{1000 * ours:.1f} ms, 1.1 {1000 * theirs:.1f} ms"
    )
