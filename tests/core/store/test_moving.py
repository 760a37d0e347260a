"""Export, import and reset, between this machine and another."""

import codecs
import re

import pytest

from pipparlor_core.career.looks import DiceSet
from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import Folders
from pipparlor_core.game.rules import Rules
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.store import export_file
from pipparlor_core.store.export_file import Contents
from tests.core.store.test_people import files_in
from tests.helpers import finish, make_move, play_like, play_turns, quietly, run


@pytest.fixture
def other(tmp_path, home, clock):
    other = Parlor(Folders.under(tmp_path / "other")._replace(cache=home / "cache"), clock)
    yield other
    other.close()


@pytest.fixture
def send(tmp_path):
    def send(source, target):
        source.household.export(tmp_path / "sent", quietly)
        return target.household.import_file(tmp_path / "sent", quietly)

    return send


def solo(parlor):
    return parlor.solo("You", Rules.PARLOR, False)


def holdings(parlor):
    games = {name: parlor.store.finished.load(name).record for name in parlor.store.finished.ids()}
    waiting = {record.id: record.moves for record, _ in parlor.unfinished()}
    return games, waiting, parlor.coins(), parlor.totals(), parlor.store.training.read()


@pytest.fixture
def exported(parlor, tmp_path, seeds):
    while parlor.coins() < 60:
        finish(solo(parlor))
    parlor.use_look(DiceSet.RUBY)
    play_turns(solo(parlor), 2).close()
    attempt = parlor.trainer.round().wait(quietly)
    make_move(attempt, attempt.original.best)
    return parlor.household.export(tmp_path / "export.jsonl", quietly)


def test_an_import_says_what_it_added_and_a_second_adds_nothing(parlor, other, exported):
    assert exported.contents == Contents(parlor.totals().games, 1, 1, 1)
    assert other.household.import_file(exported.path, quietly) == exported.contents
    assert other.household.import_file(exported.path, quietly) == Contents()
    assert holdings(other) == holdings(parlor) and other.take_notices() == []


@pytest.mark.parametrize("first_sends_first", [True, False])
def test_both_ways_leaves_both_alike_and_the_first_daily_counts(
    parlor, other, send, seeds, first_sends_first
):
    first, second = finish(parlor.daily("You")), play_like(other, other.daily("You"))
    for each in (parlor, other):
        while each.coins() < 60:
            finish(solo(each))
        each.use_look(DiceSet.RUBY)
    earned = parlor.totals().earned + other.totals().earned - second.settlement.paid
    one, two = (parlor, other) if first_sends_first else (other, parlor)
    send(one, two), send(two, one)
    assert holdings(parlor) == holdings(other)
    assert (other.coins(), other.totals().practice_games) == (earned - 60, 1)
    assert other.dailies.played(first.record.day).game == first.game
    assert send(one, two) == send(two, one) == Contents()


def test_a_game_that_went_on_elsewhere_replaces_its_start(parlor, other, send):
    play_turns(solo(parlor), 2).close()
    send(parlor, other)
    play_turns(other.resume(), 2).close()
    assert (send(parlor, other), send(other, parlor)) == (Contents(), Contents(unfinished=1))
    assert [game.turn for _, game in parlor.unfinished()] == [5]
    finish(other.resume())
    send(other, parlor)
    assert holdings(parlor) == holdings(other) and not list((parlor.folders.data / "unfinished").iterdir())


def test_a_daily_under_way_outlives_a_finished_one_as_practice(parlor, other, send):
    mine = parlor.daily("You")
    mine.roll(())
    mine.roll((0,))
    mine.close()
    finish(other.daily("You"))
    send(parlor, other), send(other, parlor)
    assert [(record.setup.practice, game.moves) for record, game in parlor.unfinished()] == [
        (True, mine.game.moves)
    ]
    assert holdings(parlor) == holdings(other)


@pytest.mark.parametrize(
    "resave",
    [
        lambda good: codecs.BOM_UTF8 + good,
        lambda good: good.replace(b"\n", b"\r\n") + b"\r\n",
        lambda good: good.decode().encode("utf-16"),
        bytes.rstrip,
    ],
)
def test_an_editors_saving_makes_no_difference(parlor, other, exported, resave):
    exported.path.write_bytes(resave(exported.path.read_bytes()))
    assert other.household.import_file(exported.path, quietly) == exported.contents


def last(good, old, new):
    return new.join(good.rsplit(old, 1))


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda good: good[:-40], "cut short"),
        (lambda good: good[: good.rindex(b"\n{") + 1], "cut short"),
        (lambda good: b"\n".join(good.split(b"\n")[::2] + good.split(b"\n")[-2:]), "lines of the"),
        (lambda good: b"", "not a Pip Parlor export"),
        (lambda good: b"\x89PNG\xff" * 500_000, "not a Pip Parlor export"),
        (lambda good: good.replace(b'"version":1', b'"version":2', 1), "newer version"),
        (lambda good: last(good, b'"version":1,"id"', b'"version":9,"id"'), "newer version"),
        (lambda good: last(good, b'"seed":"', b'"seed":"x'), "disagree with the game's seed"),
        (lambda good: re.sub(rb'"paid":\d+', b'"paid":299', good), "more coins"),
        (lambda good: last(good, b'"id":"', b'"id":"../'), "wrong shape"),
    ],
)
def test_a_bad_file_is_refused_in_one_line_and_nothing_changes(other, exported, spoil, reason):
    finish(solo(other))
    before = files_in(other.folders.data)
    exported.path.write_bytes(spoil(exported.path.read_bytes()))
    with pytest.raises(ParlorError, match=f"was not imported.*{reason}.*$"):
        other.household.import_file(exported.path, quietly)
    assert files_in(other.folders.data) == before


def test_past_the_limits_nothing_is_replayed(other, exported, monkeypatch):
    monkeypatch.setattr(export_file, "MOST_LINES", 2)
    with pytest.raises(ParlorError, match="at most"):
        other.household.import_file(exported.path, None)


def test_an_export_overwrites_only_an_export(parlor, exported, tmp_path):
    (tmp_path / "letter").write_text("Dear Ann")
    for path, reason in (
        (tmp_path / "letter", "left alone"),
        (tmp_path, "left alone"),
        (tmp_path / "no" / "x", "folder"),
    ):
        with pytest.raises(ParlorError, match=reason):
            parlor.household.export(path, quietly)
    assert parlor.household.export(exported.path, quietly) == exported


def test_a_reset_can_be_undone_from_the_file_that_it_names(parlor, launch, exported):
    before = holdings(parlor)
    path = run("reset", "--yes").stdout.split(" to ")[-1].strip()
    fresh = launch()
    assert (*holdings(fresh)[:3], fresh.looks()[1], fresh.take_notices()) == ({}, {}, 0, "ivory", [])
    assert run("import", path).stdout.startswith("Added ")
    assert holdings(launch()) == before
