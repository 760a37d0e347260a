"""The index is only a cache: whatever happens to it, the games give the same answers."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from pipparlor_core.folders import Folders
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.play.parlor import Parlor
from tests.core.store.test_changed_files import replays  # noqa: F401
from tests.core.store.test_samples import SAMPLE_2
from tests.helpers import finish, quietly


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
