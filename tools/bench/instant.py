"""The game on a pseudo-terminal, beside a bare one-label Textual app."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import psutil

from tools.bench.measure import GAME, Figure, percentile, usage_of
from tools.bench.terminal import BARE_APP, DOWN, Terminal, launch_seconds, repaint_seconds

LAUNCHES, KEYS, IDLE_SECONDS = 21, 300, 30


def figures(home: Path) -> Iterator[Figure]:
    usage_of([*GAME, "solve"], home)
    pairs = [(launch_seconds(home), _bare_launch_seconds(home)) for _ in range(LAUNCHES)]
    ours, bare = map(median, zip(*pairs, strict=True))
    yield Figure(
        "launch to the menu / bare app", ours / bare, 1.3, f"{1000 * ours:.0f} ms, bare {1000 * bare:.0f} ms"
    )
    with Terminal([*GAME, "solo"], home) as table, Terminal(BARE_APP, home) as label:
        table.seconds_until("averages")
        table.type(" ")
        table.settle(1)
        label.settle(0.1)
        samples = [
            (repaint_seconds(table, "1"), repaint_seconds(table, DOWN), repaint_seconds(label, "x"))
            for _ in range(KEYS)
        ]
        hold, pick, bare = (percentile(list(each), 0.95) for each in zip(*samples, strict=True))
        for key, ours in (("hold", hold), ("pick", pick)):
            detail = f"{1000 * ours:.1f} ms, bare {1000 * bare:.1f} ms"
            yield Figure(f"{key} to repaint, 95th percentile / bare app", ours / bare, 2, detail)
        before = _cpu_seconds(table), _cpu_seconds(label)
        time.sleep(IDLE_SECONDS)
        ours, bare = (
            100 * (_cpu_seconds(each) - start) / IDLE_SECONDS
            for each, start in zip((table, label), before, strict=True)
        )
        yield Figure(
            "idle CPU beyond the bare app's, % of a core", ours - bare, 0.1, f"{ours:.1f}%, bare {bare:.1f}%"
        )
    early, late = _memory_after_games(home)
    yield Figure("memory after 50 games / after 5", late / early, 1.1, f"{late:.0f} MB, {early:.0f} MB")


def _bare_launch_seconds(home: Path) -> float:
    with Terminal(BARE_APP, home) as terminal:
        return terminal.seconds_until("ready")


def _cpu_seconds(terminal: Terminal) -> float:
    return float(sum(psutil.Process(terminal.process.pid).cpu_times()[:2]))


def _memory_after_games(home: Path) -> tuple[float, float]:
    memory = []
    with Terminal([*GAME, "solo"], home) as terminal:
        for _ in range(50):
            terminal.seconds_until("Space to roll")
            for turn in range(13):
                terminal.type(" 1 \r\r")
                terminal.seconds_until("Final score" if turn == 12 else "wrote")
            terminal.settle(0.1)
            memory.append(psutil.Process(terminal.process.pid).memory_info().rss / 1e6)
            terminal.type("p")
    return memory[4], memory[49]
