"""Real processes, killed or racing, on one store."""

import json
import shutil
import subprocess
import sys

import pytest

from pipparlor_core.game.rules import Rules
from tests.helpers import COMMAND, finish, play_turns

# Plays the waiting game to its end, and dies without warning at the nth change that it makes on disk.
DOOMED = """
import os, sys
from pipparlor_core.play.parlor import Parlor
import filelock, pipparlor_core.strategy.pool

def play(fuse):
    def burn():
        nonlocal fuse
        if (fuse := fuse - 1) == 0:
            os.kill(os.getpid(), 9)

    def spy(event, arguments):
        if event in ("os.rename", "os.remove") or (event == "open" and arguments[2] & os.O_TRUNC):
            burn()

    match, sync = Parlor().resume(), os.fsync
    os.fsync = lambda fd: (burn(), sync(fd))
    sys.addaudithook(spy)
    while not match.is_over:
        match.write(match.game.richest_box) if match.game.dice else match.roll(())
        os.write(1, b".")

for line in sys.stdin:
    if (child := os.fork()) == 0:
        play(int(line))
        os._exit(0)
    print("killed" if os.waitpid(child, 0)[1] else "done", flush=True)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
def test_killed_at_every_write_of_a_game_and_its_settlement(parlor, launch, home, tmp_path):
    earlier = finish(parlor.solo("You", Rules.PARLOR, False))
    match = parlor.solo("You", Rules.PARLOR, False)
    match.roll(())
    match.close()
    shutil.copytree(home / "data", tmp_path / "start")
    expected = finish(launch().resume())
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", DOOMED], stdin=pipe, stdout=pipe, text=True) as doomed:
        for fuse in range(1, 500):
            shutil.rmtree(home / "data")
            shutil.copytree(tmp_path / "start", home / "data")
            print(fuse, file=doomed.stdin, flush=True)
            report = doomed.stdout.readline()
            after = launch()
            if waiting := after.store.unfinished.waiting():
                assert len(waiting[0].game.moves) - 1 - report.count(".") in (0, 1)
                finish(after.resume())
            totals = after.store.finished.totals()
            assert (totals.games, totals.earned) == (2, earlier.settlement.paid + expected.settlement.paid)
            assert after.store.finished.load(match.record.id).game == expected.game
            assert (after.store.unfinished.waiting(), after.store.files.take_notices()) == ([], [])
            if "done" in report:
                break
    assert 80 < fuse < 499


def test_copies_that_finish_together_each_pay_once(launch, home):
    pipe = subprocess.PIPE
    copies = [subprocess.Popen([*COMMAND, "solo"], stdin=pipe, stdout=pipe, text=True) for _ in range(4)]
    for copy in copies:
        print("roll\nscore\n" * 12 + "roll", file=copy.stdin, flush=True)
    for copy in copies:
        next(line for line in copy.stdout if line.startswith("Turn 13"))
    for copy in copies:
        print("score", file=copy.stdin, flush=True)
    assert all("Final score" in copy.communicate()[0] for copy in copies)
    paid = [json.loads(path.read_text())["settlement"] for path in (home / "data" / "games").iterdir()]
    totals = launch().store.finished.totals()
    assert (totals.games, totals.earned) == (4, sum(settlement["paid"] for settlement in paid))
    assert [settlement["best_before"] for settlement in paid].count(None) == 1


def test_a_game_open_in_one_copy_cannot_be_resumed_in_another(parlor):
    match = play_turns(parlor.solo("You", Rules.PARLOR, False), 1)
    refused = subprocess.run([*COMMAND, "resume"], input="", capture_output=True, text=True)
    assert (refused.returncode, refused.stderr) == (2, "pipparlor: That game is open in another window.\n")
    match.close()
    assert subprocess.run([*COMMAND, "resume"], input=b"", capture_output=True).returncode == 0
