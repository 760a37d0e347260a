"""The league: a long chat, many senders, and twenty friends' Dailies for a year."""

import shutil
import time
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import repeat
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
    yield from _long_chats(home, codes[:100])
    yield _many_senders(home, today)
    parlor, start = Parlor(Folders.under(home)), time.process_time()
    parlor.league.grade(list(parlor.league.gather()), lambda share: None)
    if recap := parlor.league.unseen_recap():
        parlor.league.note_seen(recap)
    yield Figure("grading them all, s of CPU", time.process_time() - start, None)
    parlor.close()
    timings = [(_opening_seconds(home), launch_seconds(home)) for _ in range(OPENINGS)]
    week, launch = map(median, zip(*timings, strict=True))
    detail = f"{1000 * week:.0f} ms, launch {1000 * launch:.0f} ms"
    yield Figure("opening the week / a launch", week / launch, 1, detail)


def _long_chats(home: Path, codes: list[str]) -> Iterator[Figure]:
    """The file is written in pieces, since a child's peak memory starts from this process's."""
    used, chat = [], home / "chat.txt"
    for megabytes in (10, 100):
        with chat.open("w", encoding="utf-8") as file:
            file.writelines(repeat(_FILLER, megabytes * 999_000 // len(_FILLER.encode()) - 1000))
            file.write("\n".join(codes))
        used.append(usage_of([*GAME, "league", str(chat)], home))
    short, long = used
    yield Figure("a chat of 100 MB, peak MB", long.peak_megabytes, 400)
    ratio = long.cpu_seconds / short.cpu_seconds
    yield Figure("a chat of 100 MB / one of 10 MB, CPU", ratio, 10, f"{long.cpu_seconds:.1f} s")


def _many_senders(home: Path, day: date) -> Figure:
    seconds = []
    for senders in (200, 2000):
        shutil.copytree(home / "cache", (fresh := home / f"{senders} senders") / "cache")
        (chat := fresh / "chat.txt").write_text(
            "\n".join(_code(each, day) for each in range(senders)), "utf-8"
        )
        seconds.append(usage_of([*GAME, "league", str(chat)], fresh).cpu_seconds)
    return Figure("2,000 senders / 200, CPU", seconds[1] / seconds[0], 12, f"{seconds[1]:.1f} s")


def _opening_seconds(home: Path) -> float:
    with Terminal(GAME, home) as terminal:
        terminal.seconds_until("How to play")
        terminal.settle(0.3)
        terminal.type("e")
        return terminal.seconds_until("Earlier weeks")


def _code(number: int, day: date) -> str:
    name, luck = f"Friend {number}", Random(f"{number} {day}")
    game = Game.start(daily_setup(Player(name), day))
    while not game.is_over:
        game = game.roll().roll(luck.sample(POSITIONS, 3)).roll(luck.sample(POSITIONS, 3))
        game = game.play(Write(game.richest_box))
    return code_of(Challenge(game, True).named(name, derived_identity(name)))
