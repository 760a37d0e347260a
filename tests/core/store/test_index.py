"""The index is only a cache: whatever happens to it, the games give the same answers."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pipparlor_core.folders import Folders
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.store.finished_games import FinishedGames
from tests.core.store.test_changed_files import replays  # noqa: F401
from tests.core.store.test_samples import SAMPLE_2
from tests.helpers import finish, play_like, play_turns, quietly


@pytest.fixture
def index(parlor, home, seeds):
    for _ in range(3):
        finish(parlor.tables.solo("Quillon", PARLOR, False))
    finish(parlor.tables.friends(["Quillon", "Bob"], PARLOR))
    answers(parlor)
    return home / "data" / "index.sqlite3"


def answers(parlor):
    (past_games := parlor.trainer.past_games).catch_up(quietly)
    return (
        parlor.profile.totals(),
        parlor.statistics().friends,
        past_games.on(PARLOR).skill(False),
        past_games.on(PARLOR).rule_leaks(),
    )


def running(statement):
    def spoil(path):
        with closing(sqlite3.connect(path)) as database, database:
            database.execute(statement)

    return spoil


SPOILS = {
    "empty": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:5000]),
    "no database": lambda path: path.write_bytes(b"\xff[1]\n" * 999),
    "newer": running("PRAGMA user_version = 99"),
    "a table lost": running("DROP TABLE games"),
    "a summary spoilt": running("UPDATE games SET summary = x'ff'"),
    "an absurd count": running(
        "UPDATE totals SET totals = replace(totals, 'points\":', 'points\":99999999999999999')"
    ),
}


@pytest.mark.parametrize("spoil", SPOILS.values(), ids=SPOILS)
def test_a_useless_index_is_made_again_in_silence(parlor, launch, index, spoil, replays):  # noqa: F811
    expected = answers(parlor)
    spoil(index)
    after = launch()
    assert (answers(after), after.household.take_notices()) == (expected, [])
    answers(launch())
    replays.clear()
    assert (answers(launch()), replays) == (expected, [])


def test_a_reset_leaves_no_name_in_it(parlor, index):
    assert b"Quillon" in index.read_bytes()
    parlor.household.reset(quietly)
    assert b"Quillon" not in index.read_bytes()


def test_the_caches_of_earlier_releases_make_way(home, launch):
    shutil.copytree(SAMPLE_2, home, dirs_exist_ok=True)
    parlor = launch()
    parlor.household.switch_to(parlor.household.find("Zoë"))
    assert parlor.profile.totals().games == 1
    assert {path.name for path in (home / "data").glob("*.*")} == {
        "index.sqlite3",
        "people.json",
        "training.json",
    }


def test_a_game_at_the_keyboard_of_someone_with_no_index_is_still_seen(parlor, index, home, clock):
    parlor.household.add("Bob")
    index.unlink()
    bobs = Parlor(Folders.under(home), clock, "Bob")
    assert [friend.games for friend in bobs.statistics().friends.values()] == [1, 1] and not index.exists()


@pytest.mark.parametrize("has_change_time", [True, False], ids=["posix", "windows"])
@pytest.mark.parametrize("restores_during_the_game", [False, True])
def test_a_backup_copied_over_the_data_pays_no_false_best(
    parlor, launch, home, tmp_path, seeds, monkeypatch, has_change_time, restores_during_the_game
):
    if not has_change_time:
        monkeypatch.setattr(
            FinishedGames,
            "folder_time",
            lambda games: games.folder.exists() and games.folder.stat().st_mtime_ns,
        )

    def restore():
        shutil.copytree(tmp_path / "backup", home / "data", dirs_exist_ok=True)

    first = play_turns(parlor.tables.solo("You", PARLOR, False), 13).game.card.total
    shutil.copytree(home / "data", tmp_path / "backup", ignore=shutil.ignore_patterns("locks"))
    best = max(play_like(parlor, parlor.tables.solo("You", PARLOR, False)).game.card.total for _ in range(3))
    if not restores_during_the_game:
        restore()
    match = (after := launch()).tables.solo("You", PARLOR, False)
    assert match.tally.best == best > first
    if restores_during_the_game:
        restore()
    assert (finish(match).settlement.best_before, after.profile.totals().games) == (best, 5)


@pytest.mark.parametrize("lock", ["EXCLUSIVE", "IMMEDIATE"])
def test_a_locked_index_is_waited_for_once_and_named(parlor, launch, index, monkeypatch, lock):
    waits, connect = [], sqlite3.connect
    with closing(connect(index)) as other_program:
        other_program.execute(f"BEGIN {lock}")
        monkeypatch.setattr(sqlite3, "connect", lambda path, wait: waits.append(wait) or connect(path, 0))
        after = launch()
        finish(after.tables.solo("You", PARLOR, False))
        waits.clear()
        finish(after.tables.solo("You", PARLOR, False))
        assert (after.profile.totals().games, set(waits)) == (6, {0})
        assert ["has locked" in notice for notice in after.household.take_notices()] == [True]
    finish(after.tables.solo("You", PARLOR, False))
    assert waits[-1] > 0 and launch().profile.totals().games == 7


def test_it_opens_where_sqlite_would_refuse_the_path_as_an_address(launch, index, monkeypatch, replays):  # noqa: F811
    monkeypatch.setattr(Path, "as_uri", lambda path: f"file://server{path.as_posix()}")
    replays.clear()
    assert (launch().profile.totals().games, replays) == (4, [])
