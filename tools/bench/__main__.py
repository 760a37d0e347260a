"""Runs every benchmark, or those that are named, each in a process and a home folder of its own."""

import compileall
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bench.measure import ONE_THREAD

BENCHMARKS = (
    "solver",
    "cards",
    "moving",
    "career",
    "league",
    "page",
    "instant",
    "release",
    "tables",
    "skill",
    "chances",
    "estimates",
    "winning",
    "online",
)


def run(name: str) -> None:
    with TemporaryDirectory() as home:
        for figure in import_module(f"tools.bench.{name}").figures(Path(home)):
            target = "" if figure.limit is None else f"<= {figure.limit:g}"
            verdict = "" if figure.limit is None else "met" if figure.value <= figure.limit else "MISSED"
            print(
                f"{figure.work:48} {figure.value:8.3f}  {target:8} {verdict:6}  {figure.detail}", flush=True
            )


os.environ.update(ONE_THREAD)
compileall.compile_dir(Path(__file__).parents[2] / "src", quiet=1)  # as installing does for every peer
if len(names := sys.argv[1:] or BENCHMARKS) == 1:
    run(names[0])
else:
    for name in names:  # a child's peak memory would include what an earlier benchmark left in this process
        subprocess.run([sys.executable, "-m", "tools.bench", name], check=True)
