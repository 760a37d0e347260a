"""The totals are always those of the files that are there."""

import errno
import json
import os
import shutil
import sys
from contextlib import nullcontext
from datetime import timedelta

import pytest

from pipparlor_core.career.looks import DiceSet
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.store import finished_games
from pipparlor_tui.text.game import saving_warning
from tests.helpers import finish, run

DAY = timedelta(days=1)
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")


def solo(parlor):
    return finish(parlor.tables.solo("You", PARLOR, False))


@pytest.fixture
def games(home):
    return home / "data" / "games"


@pytest.fixture
def replays(monkeypatch):
    paths, read = [], finished_games.read_settled
    monkeypatch.setattr(finished_games, "read_settled", lambda path: (paths.append(path), read(path))[1])
    return paths


def test_copied_games_count_and_only_they_are_replayed(parlor, elsewhere, games, replays):
    solo(parlor)
    shutil.copytree(elsewhere, games, dirs_exist_ok=True)
    replays.clear()
    assert (parlor.profile.totals().games, len(replays)) == (4, 3)
    finish(parlor.tables.daily("You"))
    assert parlor.tables.dailies.streak() == 4


def test_deleted_games_take_their_best_and_coins_and_replay_nothing(parlor, launch, games, replays):
    first, second = solo(parlor), solo(parlor)
    (games / f"{first.record.id}.json").unlink()
    replays.clear()
    assert (launch().profile.coins(), replays) == (second.settlement.paid, [])
    shutil.rmtree(games)
    assert (launch().profile.coins(), parlor.profile.totals().tallies) == (0, [])


def test_a_file_that_was_unreadable_for_a_moment_is_counted_later(launch, elsewhere, games, monkeypatch):
    def refuse(path):
        raise OSError(errno.EIO, "Input/output error")

    shutil.copytree(elsewhere, games)
    with monkeypatch.context() as broken:
        broken.setattr(finished_games, "read_settled", refuse)
        assert launch().profile.totals().games == 0
    assert launch().profile.totals().games == 3


@posix
def test_a_looping_link_is_named_and_hides_nothing(parlor, launch, games):
    solo(parlor)
    (games / "loop.json").symlink_to("loop.json")
    after = launch()
    assert (
        after.statistics().totals.games,
        ["loop.json" in notice for notice in after.household.take_notices()],
    ) == (
        1,
        [True],
    )


def test_during_a_long_count_nothing_passes_for_known(parlor, elsewhere, games, release):
    parlor.profile.keep_counting_in_background()
    shutil.copytree(elsewhere, games)
    assert (parlor.profile.known_totals(), parlor.profile.known_coins(), parlor.profile.counting_percent) == (
        None,
        None,
        0,
    )
    assert (parlor.trainer.offers_lesson(), parlor.tables.dailies.status([]).streak) == (False, None)
    with pytest.raises(ParlorError, match="still being counted"):
        parlor.profile.use_look(DiceSet.RUBY)
    release.set()
    assert parlor.profile.totals().games == parlor.profile.known_totals().games == 3


def test_a_game_played_during_a_count_learns_its_best_and_is_paid_afterwards(
    parlor, launch, elsewhere, games, release, replays
):
    best = max(json.loads(path.read_text())["settlement"]["best_before"] or 0 for path in elsewhere.iterdir())
    parlor.profile.keep_counting_in_background()
    shutil.copytree(elsewhere, games)
    match = finish(parlor.tables.daily("You"))
    assert (match.knows_best, match.settlement, match.is_saved, parlor.unfinished.waiting()) == (
        False,
        None,
        True,
        [],
    )
    assert saving_warning(match).startswith("Saved. Its coins")
    assert len({path for path in replays if path.exists()}) == 1
    release.set()
    parlor.profile.totals()
    assert (match.settlement, parlor.unfinished.waiting(), launch().profile.totals().games) == (None, [], 3)
    match.settle()
    assert match.tally.best == match.settlement.best_before >= best > 0
    assert (launch().profile.totals().games, launch().tables.dailies.streak()) == (4, 4)


def test_a_game_that_ended_during_a_count_is_paid_at_the_next_launch(
    parlor, launch, elsewhere, games, release
):
    parlor.profile.keep_counting_in_background()
    shutil.copytree(elsewhere, games)
    match = solo(parlor)
    match.close()
    release.set()
    parlor.close()
    assert json.loads(run("stats", "--json").stdout)["games"] == 4
    after = launch()
    assert (after.unfinished.waiting(), after.profile.totals().games, after.household.take_notices()) == (
        [],
        4,
        [],
    )


def test_a_lost_index_keeps_no_screen_waiting(parlor, launch, home, release):
    for _ in range(2):
        finish(parlor.tables.friends(["Ann", "Bob"], PARLOR))
    (home / "data" / "index.sqlite3").unlink()
    after = launch()
    after.profile.keep_counting_in_background()
    assert (
        after.statistics().is_counted(),
        after.profile.counting_percent,
        after.profile.known_totals(),
    ) == (False, 0, None)
    release.set()
    assert [friend.games for friend in after.statistics().friends.values()] == [2, 2]


def test_files_that_vanish_during_a_scan_are_no_news(parlor, elsewhere, games, monkeypatch):
    scandir = os.scandir

    def listed_and_then_deleted(folder):
        entries = list(scandir(folder))
        for entry in entries[1:]:
            os.remove(entry)  # noqa: PTH107
        return nullcontext(entries)

    shutil.copytree(elsewhere, games)
    with monkeypatch.context() as racing:
        racing.setattr(os, "scandir", listed_and_then_deleted)
        parlor.profile.totals()
    assert (parlor.profile.totals().games, parlor.household.take_notices()) == (1, [])


def test_a_copied_receipt_charges_nothing(parlor, home):
    while parlor.profile.coins() < 130:
        solo(parlor)
    parlor.profile.use_look(DiceSet.RUBY)
    coins, receipts = parlor.profile.coins(), home / "data" / "purchases"
    shutil.copy(receipts / "ruby.json", receipts / "ruby (1).json")
    assert parlor.profile.coins() == coins
    (receipts / "ruby.json").unlink()
    assert (parlor.profile.coins(), parlor.profile.owns(DiceSet.RUBY)) == (coins, True)


def test_games_from_a_wrong_clock_lift_no_limit_and_are_not_the_last(parlor, launch, clock):
    today, paid = clock.time, solo(parlor).settlement.paid
    for days in range(3300, 3308):
        clock.time = today + days * DAY
        solo(parlor)
    clock.time = today + timedelta(hours=1)
    matches = [solo(launch()) for _ in range(25)]
    assert paid + sum(match.settlement.paid for match in matches) == 300
    assert launch().reviews.of_last_game().record.id == matches[-1].record.id


def test_a_full_disk_is_told_on_the_results_and_at_exit(parlor, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", refuse)
    assert saving_warning(solo(parlor)).startswith("Not saved!")
    parlor.close()
    assert (
        parlor.household.take_notices()[-1]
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
