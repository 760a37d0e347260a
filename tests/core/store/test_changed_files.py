"""The totals are always those of the files that are there."""

import errno
import json
import os
import shutil
import sys
import threading
from datetime import timedelta

import pytest

from pipparlor_core.career.looks import DiceSet
from pipparlor_core.folders import Folders
from pipparlor_core.game.rules import Rules
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.store import finished_games
from pipparlor_tui.text.game import counting_note
from tests.helpers import eventually, finish

DAY = timedelta(days=1)
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")


def solo(parlor):
    return finish(parlor.solo("You", Rules.PARLOR, False))


@pytest.fixture
def games(home):
    return home / "data" / "games"


@pytest.fixture
def replays(monkeypatch):
    paths, read = [], finished_games.read_settled
    monkeypatch.setattr(finished_games, "read_settled", lambda path: (paths.append(path), read(path))[1])
    return paths


@pytest.fixture
def elsewhere(tmp_path, clock):
    """Three Dailies from another machine."""
    other = Parlor(Folders.under(tmp_path / "other"), clock)
    for _ in range(3):
        finish(other.daily("You"))
        clock.time += DAY
    return other.folders.data / "games"


def test_copied_games_count_and_only_they_are_replayed(parlor, elsewhere, games, replays):
    solo(parlor)
    shutil.copytree(elsewhere, games, dirs_exist_ok=True)
    replays.clear()
    assert (parlor.totals().games, len(replays)) == (4, 3)
    finish(parlor.daily("You"))
    assert parlor.streak() == 4


def test_deleted_games_take_their_best_and_coins_and_replay_nothing(parlor, launch, games, replays):
    first, second = solo(parlor), solo(parlor)
    (games / f"{first.record.id}.json").unlink()
    replays.clear()
    assert (launch().coins(), replays) == (second.settlement.paid, [])
    shutil.rmtree(games)
    assert (launch().coins(), parlor.totals().tallies) == (0, [])


def test_a_file_that_was_unreadable_for_a_moment_is_counted_later(launch, elsewhere, games, monkeypatch):
    def refuse(path):
        raise OSError(errno.EIO, "Input/output error")

    shutil.copytree(elsewhere, games)
    with monkeypatch.context() as broken:
        broken.setattr(finished_games, "read_settled", refuse)
        assert launch().totals().games == 0
    assert launch().totals().games == 3


@posix
def test_a_looping_link_is_named_and_hides_nothing(parlor, launch, games):
    solo(parlor)
    (games / "loop.json").symlink_to("loop.json")
    after = launch()
    assert (after.statistics().totals.games, ["loop.json" in notice for notice in after.take_notices()]) == (
        1,
        [True],
    )


def test_a_long_count_goes_to_the_background(parlor, elsewhere, games, monkeypatch):
    release, read = threading.Event(), finished_games.read_settled
    monkeypatch.setattr(finished_games, "_QUICK_GAMES", 1)
    monkeypatch.setattr(finished_games, "read_settled", lambda path: release.wait(60) and read(path))
    parlor.keep_counting_in_background()
    shutil.copytree(elsewhere, games)
    assert (parlor.totals().games, parlor.counting_percent) == (0, 0)
    release.set()
    eventually(lambda: parlor.counting_percent is None)
    assert parlor.totals().games == 3


def test_a_lost_index_keeps_no_screen_waiting(parlor, launch, home, monkeypatch):
    for _ in range(2):
        finish(parlor.friends(["Ann", "Bob"], Rules.PARLOR))
    (home / "data" / "summaries.jsonl").unlink()
    release, read = threading.Event(), finished_games.read_settled
    monkeypatch.setattr(finished_games, "_QUICK_GAMES", 1)
    monkeypatch.setattr(finished_games, "read_settled", lambda path: (release.wait(5), read(path))[1])
    after = launch()
    after.keep_counting_in_background()
    assert (after.statistics().friends, after.counting_percent) == ([], 0)
    release.set()
    eventually(lambda: after.counting_percent is None)
    assert [friend.games for friend in after.statistics().friends] == [2, 2]


def test_a_copied_receipt_charges_nothing(parlor, home):
    while parlor.coins() < 130:
        solo(parlor)
    parlor.use_look(DiceSet.RUBY)
    coins, receipts = parlor.coins(), home / "data" / "purchases"
    shutil.copy(receipts / "ruby.json", receipts / "ruby (1).json")
    assert parlor.coins() == coins
    (receipts / "ruby.json").unlink()
    assert (parlor.coins(), parlor.owns(DiceSet.RUBY)) == (coins, True)


def test_games_from_a_wrong_clock_lift_no_limit_and_are_not_the_last(parlor, launch, clock):
    today, paid = clock.time, solo(parlor).settlement.paid
    for days in range(3300, 3308):
        clock.time = today + days * DAY
        solo(parlor)
    clock.time = today + timedelta(hours=1)
    matches = [solo(launch()) for _ in range(25)]
    assert paid + sum(match.settlement.paid for match in matches) == 300
    assert launch().review_last().record.id == matches[-1].record.id


def test_an_absurd_count_is_damage(parlor, launch, home):
    solo(parlor)
    path = home / "data" / "totals.json"
    cache = json.loads(path.read_text())
    cache["totals"]["tallies"][0]["points"] = 10**400
    path.write_text(json.dumps(cache))
    assert launch().totals().tallies[0].average < 1000


@pytest.mark.parametrize(
    "spoil", [lambda good: good[:-20], lambda good: b"", lambda good: good + b"\xff[1]\n"]
)
def test_a_damaged_index_is_worked_out_again(parlor, launch, home, spoil):
    solo(parlor)
    expected, index = parlor.totals(), home / "data" / "summaries.jsonl"
    index.write_bytes(spoil(index.read_bytes()))
    (home / "data" / "totals.json").unlink()
    assert launch().totals() == expected


def test_a_full_disk_is_told_on_the_results_and_at_exit(parlor, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", refuse)
    assert counting_note(solo(parlor)).startswith("Not saved!")
    parlor.close()
    assert (
        parlor.take_notices()[-1]
        == "1 finished game and its coins could not be saved (No space left on device)."
    )


@posix
def test_data_folders_are_private(parlor, launch, home):
    solo(parlor)
    data = home / "data"
    assert {path.stat().st_mode & 0o777 for path in (data, *data.iterdir()) if path.is_dir()} == {0o700}
    data.chmod(0o755)
    launch()
    assert data.stat().st_mode & 0o777 == 0o700
