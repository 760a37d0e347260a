import errno
import json
import os
import shutil
import sys
from contextlib import suppress

import pytest

from pipparlor_core.career.looks import DiceSet
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.rules import PARLOR
from tests.helpers import ROOT, due_count, finish, make_move, play_turns, quietly

SAMPLE = ROOT / "tests" / "samples" / "format-1"
FILES = sorted(path.relative_to(SAMPLE / "data").as_posix() for path in (SAMPLE / "data").rglob("*.json"))
PLAYERS_FILES = [name for name in FILES if "/" in name and not name.startswith("server")]

not_windows = pytest.mark.skipif(sys.platform == "win32", reason="its locks are not opened with os.open")


@pytest.fixture
def data(home):
    shutil.copytree(SAMPLE, home, dirs_exist_ok=True)
    return home / "data"


def holdings(parlor):
    statistics = parlor.statistics()
    return {
        "games": statistics.totals.games + statistics.totals.practice_games,
        "unfinished": len(parlor.unfinished.waiting()),
        "purchases": int(parlor.profile.owns(DiceSet.RUBY)),
    }


@pytest.mark.parametrize("name", PLAYERS_FILES)
@pytest.mark.parametrize(
    "spoil", [lambda good: good[: len(good) // 2], lambda good: b"", lambda good: b'{"version": 1, "id": []}']
)
def test_a_damaged_file_is_set_aside_and_all_else_is_kept(data, launch, name, spoil):
    expected, bad = holdings(launch()), spoil((data / name).read_bytes())
    (data / name).write_bytes(bad)
    parlor = launch()
    expected[name.split("/")[0]] -= 1
    assert holdings(parlor) == expected
    (notice,) = parlor.household.take_notices()
    assert name in notice and "set aside" in notice
    assert [path.read_bytes() for path in (data / "damaged").iterdir()] == [bad]
    paid = [json.loads(path.read_bytes())["settlement"]["paid"] for path in (data / "games").iterdir()]
    assert launch().store.counter.totals().earned == sum(paid)


@pytest.mark.parametrize("name", PLAYERS_FILES)
@pytest.mark.parametrize(
    ("newer", "cause"),
    [
        (b'{"version": 99, "anything": "else"}', "newer version"),
        ('{"version": 1}'.encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_file_from_a_newer_version_or_in_another_encoding_is_left_alone(data, launch, name, newer, cause):
    (data / name).write_bytes(newer)
    parlor = launch()
    games = holdings(parlor)["games"]
    finish(parlor.tables.daily("You"))
    assert holdings(launch())["games"] == games + 1
    (notice,) = parlor.household.take_notices()
    assert ((data / name).read_bytes(), cause in notice) == (newer, True)


@pytest.mark.parametrize(
    ("call", "number"), [("fsync", errno.ENOSPC), pytest.param("open", errno.EROFS, marks=not_windows)]
)
def test_when_the_disk_refuses_play_goes_on_and_saving_resumes(
    parlor, launch, monkeypatch, home, call, number
):
    def refuse(*_, **__):
        raise OSError(number, os.strerror(number))

    finish(parlor.tables.solo("You", PARLOR, False))
    with monkeypatch.context() as broken:
        broken.setattr(os, call, refuse)
        unsaved = finish(parlor.tables.solo("You", PARLOR, False))
        parlor.profile.change_settings(name="Ann")
        match = play_turns(parlor.tables.solo("You", PARLOR, False), 2)
        match.close()
        match = parlor.unfinished.resume()
        (warning,) = parlor.household.take_notices()
    assert os.strerror(number) in warning
    assert unsaved.settlement.paid > 0
    assert not list(home.rglob("*.tmp"))
    play_turns(match, 1).close()
    assert parlor.household.take_notices() == ["Saving works again."]
    after = launch()
    assert (after.store.counter.totals().games, after.unfinished.resume().game, after.settings.name) == (
        2,
        match.game,
        "Ann",
    )


@pytest.fixture
def trained(parlor, home, seeds):
    for _ in range(3):
        finish(parlor.tables.solo("You", PARLOR, False))
    parlor.household.add("Bob")
    attempt = parlor.trainer.round().wait(quietly)
    make_move(attempt, attempt.original.best)
    return parlor.trainer.past_games.on(PARLOR).skill(False), due_count(parlor)


def training_of(parlor):
    parlor.trainer.past_games.catch_up(quietly)
    return parlor.trainer.past_games.on(PARLOR).skill(False), due_count(parlor)


@pytest.mark.parametrize("name", ["training.json", "people.json"])
@pytest.mark.parametrize(
    "spoil", [lambda good: good[: len(good) // 2], lambda good: b"", lambda good: b"\0[1]\n" * 9]
)
def test_a_damaged_file_of_training_or_people_costs_no_game_skill_or_person(
    trained, launch, home, name, spoil
):
    path, (skill, due) = home / "data" / name, trained
    path.write_bytes(spoil(path.read_bytes()))
    parlor = launch()
    assert training_of(parlor) == (skill, due + (name == "training.json"))
    assert (parlor.profile.totals().games, parlor.household.people.count()) == (3, 2)
    assert ["set aside" in notice for notice in parlor.household.take_notices()] == [True]


@pytest.mark.parametrize("name", ["training.json", "people.json"])
def test_a_newer_file_of_training_or_people_is_left_alone(trained, launch, home, name):
    path, newer = home / "data" / name, b'{"version": 99}\n'
    path.write_bytes(newer)
    parlor = launch()
    assert training_of(parlor)[0] == trained[0]
    attempt = parlor.trainer.round().wait(quietly)
    make_move(attempt, attempt.original.best)
    with suppress(ParlorError):
        parlor.household.add("Cy")
    parlor.household.reset(quietly)
    assert path.read_bytes() == newer
