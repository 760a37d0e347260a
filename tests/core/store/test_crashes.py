"""Real processes, killed or racing, on one store."""

import json
import shutil
import subprocess
import sys
from datetime import date

import pytest

from pipparlor_core.career.looks import DiceSet
from pipparlor_core.career.settlement import settle
from pipparlor_core.game.moves import Write
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.scoreboard import Scoreboard
from tests.core.game.test_challenge_code import CODE
from tests.core.play.test_family_table import pad, scratch_out
from tests.core.store.test_moving import holdings
from tests.helpers import (
    COMMAND,
    IS_LONG_RUN,
    card_called,
    finish,
    make_move,
    play_like,
    play_turns,
    quietly,
    take,
)

# Runs a script, and dies without warning at the nth change that it makes on disk.
DOOMED = """
import os, sys
from datetime import UTC, datetime
from pathlib import Path
from pipparlor_core.play.parlor import Parlor
import filelock, pipparlor_core.store.transfer.importing, pipparlor_core.store.transfer.exporting

def play(fuse):
    def burn():
        nonlocal fuse
        if (fuse := fuse - 1) == 0:
            os.kill(os.getpid(), 9)
    def spy(event, arguments):
        writes = event == "open" and arguments[2] & (os.O_TRUNC | os.O_RDWR)
        if writes or event in ("os.rename", "os.remove", "os.rmdir"):
            burn()
    parlor, sync = Parlor(now=lambda: datetime(2027, 3, 10, 13, tzinfo=UTC)), os.fsync
    os.fsync = lambda fd: (burn(), sync(fd))
    sys.addaudithook(spy)
    exec(sys.argv[1], {"parlor": parlor, "os": os, "Path": Path, "quietly": lambda share: None})

for line in sys.stdin:
    if (child := os.fork()) == 0:
        play(int(line))
        os._exit(0)
    print("killed" if os.waitpid(child, 0)[1] == 9 else "done", flush=True)
"""
WHOLE_GAME = """
match = parlor.unfinished.resume()
while not match.is_over:
    match.write(match.game.richest_box) if match.game.dice else match.roll(())
    os.write(1, b".")
"""
needs_fork = pytest.mark.skipif(sys.platform == "win32", reason="needs fork")


def killed_at_every_write(script, home, fewest):
    """Yields what it printed each time, starting from the files as they are now, until it gets through.

    A short run kills it at every third write.
    """
    folders = {home / name: home.with_name(name) for name in ("data", "config") if (home / name).exists()}
    for folder, start in folders.items():
        shutil.copytree(folder, start)
    with subprocess.Popen([sys.executable, "-c", DOOMED, script], stdin=-1, stdout=-1, text=True) as doomed:
        for fuse in range(1, 500, 1 if IS_LONG_RUN else 3):
            for folder, start in folders.items():
                shutil.rmtree(folder)
                shutil.copytree(start, folder)
            print(fuse, file=doomed.stdin, flush=True)
            yield (report := doomed.stdout.readline())
            if "killed" not in report:
                break
    assert "done" in report and fewest < fuse < 499


@needs_fork
def test_killed_at_every_write_of_a_game_and_its_settlement(parlor, launch, home):
    earlier = finish(parlor.tables.solo("You", PARLOR, False))
    match = parlor.tables.solo("You", PARLOR, False)
    match.roll(())
    match.close()
    expected = match.game
    while not expected.is_over:
        expected = expected.play(Write(expected.richest_box)) if expected.dice else expected.roll()
    paid = earlier.settlement.paid + settle(match.record, expected, parlor.profile.totals()).paid

    for report in killed_at_every_write(WHOLE_GAME, home, 80):
        (after := launch()).unfinished.settle_ended()
        if waiting := after.store.unfinished.waiting():
            assert len(waiting[0].game.moves) - 1 - report.count(".") in (0, 1)
            finish(after.unfinished.resume())
        totals = after.store.counter.totals()
        assert (totals.games, totals.earned) == (2, paid)
        assert after.store.finished.load(match.record.id).game == expected
        assert (after.store.unfinished.waiting(), after.store.files.take_notices()) == ([], [])


@pytest.fixture
def career(parlor, seeds):
    """A Daily, another game, a look, an unfinished game and an answered puzzle."""
    while parlor.profile.coins() < 60:
        finish(parlor.tables.solo("You", PARLOR, False))
    finish(parlor.tables.daily("You"))
    parlor.profile.use_look(DiceSet.RUBY)
    play_turns(parlor.tables.solo("You", PARLOR, False), 1).close()
    attempt = parlor.trainer.round().wait(quietly)
    make_move(attempt, attempt.original.best)


@needs_fork
def test_killed_at_every_write_of_an_import_that_displaces_a_daily(parlor, launch, home, career, tmp_path):
    path = parlor.transfers.export(tmp_path / "export", quietly).path
    parlor.household.reset(quietly)
    own = play_like(parlor, parlor.tables.daily("You"))
    results = []
    script = f"parlor.transfers.import_file(Path({str(path)!r}), quietly, is_own=True)"
    for _ in killed_at_every_write(script, home, 20):
        after = launch()
        assert own.game.moves in [record.moves for record in holdings(after)[0].values()]
        after.transfers.import_file(path, quietly, is_own=True)
        results.append(holdings(after))
        assert after.household.take_notices() == [] and not (home / "data" / "importing").exists()
    assert results == [results[-1]] * len(results) and results[-1][3].practice_games == 1


@needs_fork
def test_killed_at_every_write_of_a_reset(parlor, launch, home, career):
    before = holdings(parlor)
    for _ in killed_at_every_write("parlor.household.reset(quietly)", home, 10):
        after = launch()
        for path in (home / "data" / "exports").glob("*.jsonl"):
            after.transfers.import_file(path, quietly)
        assert holdings(after) == before


@needs_fork
def test_killed_at_every_write_of_adding_and_removing_a_person(parlor, launch, home):
    parlor.household.switch_to(parlor.household.add("Bob"))
    finish(parlor.tables.solo("Bob", PARLOR, False))
    script = "h = parlor.household; h.names.rename(h.add('Cy').name, 'Di'); h.remove(h.find('Bob'), quietly)"
    for _ in killed_at_every_write(script, home, 20):
        after = launch()
        for path in (home / "data" / "exports").glob("*.jsonl"):
            after.transfers.import_file(path, quietly)
        assert (after.profile.totals().games, after.household.take_notices()) == (1, [])
        assert after.household.people.all()[0].id == ""


@needs_fork
def test_killed_at_every_write_of_a_study_and_an_answer(parlor, launch, home, career):
    due = parlor.trainer.past_games.due_count(date.max)
    (home / "data" / "index.sqlite3").unlink()
    script = "a = parlor.trainer.round().wait(quietly); a.write(a.game.richest_box)"
    for report in killed_at_every_write(script, home, 5):
        after = launch()
        after.trainer.past_games.catch_up(quietly)
        assert len(after.store.training.read().puzzles) in ((2,) if "done" in report else (1, 2))
        assert after.trainer.past_games.due_count(date.max) == due
        assert after.household.take_notices() == []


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
    totals = launch().store.counter.totals()
    assert (totals.games, totals.earned) == (4, sum(settlement["paid"] for settlement in paid))
    assert [settlement["best_before"] for settlement in paid].count(None) == 1


def test_a_game_open_in_one_copy_cannot_be_resumed_in_another(parlor):
    match = play_turns(parlor.tables.solo("You", PARLOR, False), 1)
    refused = subprocess.run([*COMMAND, "resume"], input="", capture_output=True, text=True)
    assert (refused.returncode, refused.stderr) == (2, "pipparlor: That game is open in another window.\n")
    match.close()
    assert subprocess.run([*COMMAND, "resume"], input=b"", capture_output=True).returncode == 0


@needs_fork
def test_killed_at_every_write_of_points_leaving_and_corrections(parlor, launch, home):
    match = pad(parlor, names=("Ann", "Bob", "Cy", "Di", "Ed"))
    scratch_out(match, leaving=3).close()
    script = """
from pipparlor_core.game.parsing import parse_entry, parse_fix
from pipparlor_core.game.rules import PARLOR
match = parlor.unfinished.resume()
for step in (
    lambda: match.correct(parse_fix("Bob sixes 6", match.game)),
    lambda: match.enter_points(parse_entry("chance 7", PARLOR)),
    lambda: match.leave(3),
    lambda: match.enter_points(parse_entry("chance 9", PARLOR)),
    lambda: match.correct(parse_fix("Ann sixes 18", match.game)),
):
    step()
    os.write(1, b".")
"""
    winners = []
    for report in killed_at_every_write(script, home, 15):
        (after := launch()).unfinished.settle_ended()
        (_, game), *twins = [*after.unfinished.waiting(), *after.statistics().latest]
        assert len(game.moves) - len(match.game.moves) - report.count(".") in (0, 1)
        assert (twins, after.household.take_notices()) == ([], [])
        winners = [name for name, friend in after.statistics().friends.items() if friend.wins]
        assert winners == (
            [] if Scoreboard(game).winner is None else [game.setup.names[Scoreboard(game).winner]]
        )
    assert winners == ["Ann"]


@needs_fork
def test_killed_at_every_write_of_taking_a_challenge(parlor, launch, home):
    finish(parlor.tables.solo("You", PARLOR, False))
    for _ in killed_at_every_write(
        f"parlor.tables.take_challenge(parlor.chats.take_paste({CODE!r}).opens, 'You').roll(())",
        home,
        5,
    ):
        match = finish(take(after := launch(), CODE))
        assert (match.sent.name, after.unfinished.waiting(), after.household.take_notices()) == (
            "Ann",
            [],
            [],
        )
        assert len(after.store.received.read()) == len(after.statistics().opponents) == 1


@needs_fork
def test_killed_at_every_write_of_a_house_cards_last_turns(parlor, launch, home):
    match = play_turns(parlor.tables.solo("You", quick := card_called("house-quick"), False), quick.turns - 2)
    match.close()
    for _ in killed_at_every_write(WHOLE_GAME, home, 10):
        (after := launch()).unfinished.settle_ended()
        if after.unfinished.waiting():
            finish(after.unfinished.resume())
        ((_, game),) = after.statistics().latest
        assert (game.setup.rules, game.moves[: len(match.game.moves)]) == (quick, match.game.moves)
        assert after.household.take_notices() == []
