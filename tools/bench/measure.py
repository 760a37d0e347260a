"""Shared by the benchmarks. They run on Linux and macOS."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

GAME = [str(Path(sys.executable).with_name("pipparlor"))]
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "RAYON_NUM_THREADS": "1"}


class Figure(NamedTuple):
    work: str
    value: float
    limit: float | None
    detail: str = ""


class Usage(NamedTuple):
    cpu_seconds: float
    peak_megabytes: float


def environment(home: Path) -> dict[str, str]:
    return os.environ | ONE_THREAD | {"PIPPARLOR_HOME": str(home)}


def usage_of(command: list[str], home: Path) -> Usage:
    """What a whole process used, start-up included."""
    process = subprocess.Popen(command, env=environment(home), stdout=subprocess.DEVNULL)
    _, status, used = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Usage(
        used.ru_utime + used.ru_stime, used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    )


def percentile(samples: list[float], share: float) -> float:
    return sorted(samples)[min(len(samples) - 1, int(share * len(samples)))]
