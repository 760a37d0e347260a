"""The league, with twenty friends' Dailies for a year."""

import time
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import median

from pipparlor_core.career.daily import daily_setup
from pipparlor_core.folders import Folders
from pipparlor_core.game.challenge import Challenge
from pipparlor_core.game.challenge_code import code_of
from pipparlor_core.game.dice import POSITIONS
from pipparlor_core.game.game import Game
from pipparlor_core.game.identity import derived_identity
from pipparlor_core.game.moves import Write
from pipparlor_core.game.setup import Player
from pipparlor_core.play.parlor import Parlor
from tools.bench.measure import GAME, Figure, usage_of
from tools.bench.terminal import Terminal, launch_seconds

FRIENDS, DAYS, OPENINGS = 20, 365, 21
_FILLER = "[28/12/26, 18:04] Ann: see you at the pool at six? ok, pip pip 🎲\n"


def figures(home: Path) -> Iterator[Figure]:
    today = date.today()
    codes = [_code(number, today - timedelta(back)) for back in range(DAYS) for number in range(FRIENDS)]
    (chat := home / "chat.txt").write_text("\n".join(codes), encoding="utf-8")
    yield Figure(
        f"taking {len(codes):,} new codes, s of CPU",
        usage_of([*GAME, "league", str(chat)], home).cpu_seconds,
        None,
    )
    seconds = []
    for megabytes in (2, 20):
        lines = megabytes * 999_000 // len(_FILLER.encode()) - 1000
        chat.write_text(_FILLER * lines + "\n".join(codes[:100]), encoding="utf-8")
        seconds.append(usage_of([*GAME, "league", str(chat)], home).cpu_seconds)
    yield Figure("a chat of 20 MB / one of 2 MB, CPU", seconds[1] / seconds[0], 10, f"{seconds[1]:.1f} s")
    parlor, start = Parlor(Folders.under(home)), time.process_time()
    parlor.league.grade(list(parlor.league.gather()))
    yield Figure("grading them all, s of CPU", time.process_time() - start, None)
    parlor.close()
    timings = [(*_opening_seconds(home), launch_seconds(home)) for _ in range(OPENINGS)]
    week, with_calendar, launch = map(median, zip(*timings, strict=True))
    detail = f"launch {1000 * launch:.0f} ms"
    yield Figure("opening the week / a launch", week / launch, 1, f"{1000 * week:.0f} ms, {detail}")
    yield Figure(
        "the calendar and the week / a launch", with_calendar / launch, None, f"{1000 * with_calendar:.0f} ms"
    )


def _opening_seconds(home: Path) -> tuple[float, float]:
    """The week's, and with the calendar's. The key comes as soon as that is drawn, with nothing gathered."""
    with Terminal(GAME, home) as terminal:
        terminal.seconds_until("How to play")
        terminal.settle(0.3)
        terminal.type("y")
        calendar = terminal.seconds_until("W opens")
        terminal.type("w")
        week = terminal.seconds_until("Earlier weeks")
        return week, calendar + week


def _code(number: int, day: date) -> str:
    name, luck = f"Friend {number}", Random(f"{number} {day}")
    game = Game.start(daily_setup(Player(name), day))
    while not game.is_over:
        game = game.roll().roll(luck.sample(POSITIONS, 3)).roll(luck.sample(POSITIONS, 3))
        game = game.play(Write(game.richest_box))
    return code_of(Challenge(game, True).named(name, derived_identity(name)))
