"""What an import makes of two copies of a game, or of two computers' names."""

import shutil
from datetime import timedelta

import pytest
from msgspec.structs import replace

from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import replace_file
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.challenge_code import code_of
from pipparlor_core.game.parsing import parse_entry
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.store.transfer.arriving_names import ArrivingNames
from pipparlor_core.store.transfer.export_file import CoinChanges, Header
from pipparlor_core.store.transfer.export_owner import Owner
from pipparlor_core.store.transfer.unfinished_merge import as_practice, family_of, merge_unfinished
from tests.core.career.test_directory import LATER, A, B, C, D, directory
from tests.core.game.test_challenge_code import challenge
from tests.core.game.test_copies import PAD, fixed
from tests.core.play.test_family_table import fix, pad, scratch_out
from tests.core.play.test_records import records, sit
from tests.core.store.test_samples import TWO_HOMES
from tests.helpers import NOON, finish, new_game, play_turns, played_out, quietly, record_of, scorepad, take

START, OTHER_WAY = scorepad("threes 3"), scorepad("threes 3", "ones 2")


def summary(changes):
    return {each.id: len(each.moves) for each in changes.to_write}, changes.to_remove, changes.added


def test_a_game_and_its_copies_are_one_family():
    copy = as_practice(record_of(new_game(), id="x" * 60))
    assert (copy.setup.practice, len(copy.id), family_of(copy.id), family_of("x" * 60)) == (
        True,
        63,
        *["x" * 50] * 2,
    )
    assert family_of(as_practice(as_practice(record_of(PAD))).id) == "a"


def test_a_copy_that_has_gone_further_takes_the_place_of_its_namesake_first():
    copy_id = as_practice(record_of(START)).id
    here = [record_of(scorepad("threes 3", "ones 1"), id=copy_id), record_of(OTHER_WAY)]
    assert summary(merge_unfinished(here, [record_of(PAD)], [])) == ({copy_id: 4}, set(), 1)
    hinted = record_of(START, id=copy_id + "-" + "0" * 12, hints=1)
    assert summary(merge_unfinished(here, [hinted], [])) == ({"a": 2}, set(), 1)
    assert summary(merge_unfinished(here, [replace(hinted, id=copy_id)], [])) == ({copy_id: 2}, set(), 1)
    seeded = record_of(new_game().roll())
    further = as_practice(record_of(new_game().roll().roll()))
    assert merge_unfinished([seeded], [further], []).to_write == [replace(seeded, moves=further.moves)]


def test_a_finished_game_takes_what_its_unfinished_copy_had():
    ended, corrected = record_of(played_out(PAD)), record_of(fixed(START, ("ann threes 9", 1)), hints=2)
    changes = merge_unfinished([corrected], [], [ended])
    assert (
        summary(changes) == ({}, {"a"}, 0)
        and merge_unfinished([], [record_of(START)], [ended]).finished == []
    )
    assert [(each.hints, each.replay().cards[0][Box.THREES]) for each in changes.finished] == [(2, 9)]


def test_corrections_meet_in_one_game_even_when_it_has_become_a_copy(parlor, other, send):
    match = pad(parlor, "ones 1")
    send(parlor, other)
    (theirs := other.unfinished.resume()).enter_points(parse_entry("ones 2", PARLOR))
    scratch_out(match), scratch_out(theirs)
    assert (send(parlor, other).games, send(other, parlor).games) == (1, 1)
    copy = max((each.record for each in other.statistics().latest), key=lambda record: record.id)
    fix(other.tables.reopen(copy), "bob twos 4")
    fix(match, "ann twos 2")
    other.tables.delete_finished(match.record)
    assert [(each.games, each.corrected) for each in (send(other, parlor), send(parlor, other))] == [
        (0, 1),
        (1, 0),
    ]
    assert records(parlor) == records(other) == {"Ann": (2, 1), "Bob": (2, 1)}


@pytest.mark.parametrize("hint_is_in_first", [False, True])
def test_two_finished_playings_share_their_help_and_only_the_first_pays(
    parlor, other, send, hint_is_in_first
):
    first = play_turns(parlor.tables.solo("You", PARLOR, False), 1)
    send(parlor, other)
    second = other.unfinished.resume()
    for match, held in ((first, 0), (second, 1)):
        match.roll(())
        if (match is first) == hint_is_in_first:
            match.count_hint()
        match.roll((held,))
    finish(first), finish(second)
    assert (send(parlor, other).coins.taken_back, send(other, parlor).coins.taken_back) == (
        second.settlement.paid,
        0,
    )
    unpaid = replace(second.settlement, new_best=False, earnings=(), paid=0)
    for each in (parlor, other):
        found = [(record.hints, record.settlement) for record, _ in each.statistics().latest]
        assert found == [(1, first.settlement), (1, unpaid)]


@pytest.mark.parametrize("folder", ["games", "unfinished"])
def test_a_file_from_a_newer_version_keeps_its_id_and_the_arrival_comes_once(parlor, other, send, folder):
    match = play_turns(parlor.tables.solo("You", PARLOR, False), 13 if folder == "games" else 1)
    replace_file(newer := other.folders.data / folder / f"{match.record.id}.json", b'{"version": 99}')
    assert [each.games + each.unfinished for each in (send(parlor, other), send(parlor, other))] == [1, 0]
    assert (newer.read_bytes(), len(list(newer.parent.iterdir())), other.profile.coins()) == (
        b'{"version": 99}',
        2,
        0,
    )


def test_of_two_pastes_of_a_code_the_earlier_time_stands(parlor, other, send):
    for each in (parlor, other):
        take(each, code_of(challenge()), "You").close()
    take(other, code_of(challenge("Bob")), "You").close()
    first = parlor.store.received.read()[0].received
    assert (send(other, parlor).challenges, send(parlor, other).challenges) == (1, 0)
    assert {each.store.received.read()[0].received for each in (parlor, other)} == {first}


def test_one_import_runs_at_a_time_and_clears_what_a_killed_one_left(parlor, other, tmp_path):
    paid = [finish(other.tables.solo("You", PARLOR, False)).settlement.paid for _ in range(2)]
    path, shares = other.transfers.export(tmp_path / "sent", quietly).path, []
    with parlor.store.files.lock("import"), pytest.raises(ParlorError, match="Another window is importing"):
        parlor.transfers.import_file(path, quietly)
    replace_file((staging := parlor.folders.data / "importing") / "new" / "left.json", b"{")
    assert parlor.transfers.import_file(path, shares.append).coins == CoinChanges(0, sum(paid))
    assert (shares, staging.exists(), len(parlor.store.finished.ids())) == ([0, 0.2, 0.4, 0.6, 0.8], False, 2)
    assert not parlor.household.take_notices() and not (parlor.folders.data / "training.json").exists()


def arriving(here, listed, header=None, *, is_own=True):
    names = ArrivingNames(header or Header("export", 3, "Ann", D), Owner("Ann", A, here), is_own=is_own)
    names.note_list(listed.known())
    return names


def test_arriving_names_rename_guests_but_no_person_and_count_what_changed():
    here, there = directory([A], a="Ann", b="Bob"), directory(a="Mum", b="Bob", c="Cy", e="Ed")
    for each, name in ((A, "Mum"), (B, "Rob"), (C, "Cyd")):
        there.rename(each, name, LATER)
    there.merge("e" * 10, C, NOON)
    there.senders.add(C)
    assert [arriving(here, there).move_into(here) for _ in range(2)] == [(2, []), (0, [])]
    assert ([here.name_of(each) for each in (A, B, C)], here.senders) == (["Ann", "Rob", "Cyd"], {C})
    assert (here.root(D), here.split(A, LATER)) == (A, set())
    assert arriving(here := directory([A], b="Bob"), directory(b="Bob2"), is_own=False).move_into(here) == (
        0,
        [],
    )
    assert here.root(D) == D


@pytest.mark.parametrize(
    ("listed", "merged"),
    [
        (directory(c="bob"), {B, C}),
        (directory(c="Bob", e="Bob"), {B, C}),
        (directory(b="Bob", c="Bob"), {B}),
        (directory(c="Ann"), {B}),
        (directory(d="Bob"), {B}),
    ],
)
def test_a_new_guest_is_merged_with_one_namesake_whom_the_export_does_not_know(listed, merged):
    here = directory([A], a="Ann", b="Bob")
    assert len(arriving(here, listed).move_into(here)[1]) == len(merged) - 1 and here.group(B) == merged
    here.split(B, NOON + timedelta(days=1))
    assert here.group(B) == {B}


@pytest.mark.parametrize("is_from_here", [False, True])
def test_an_export_from_before_ids_keeps_its_records(home, launch, is_from_here):
    if is_from_here:
        shutil.copytree(TWO_HOMES / "host", home, dirs_exist_ok=True, ignore=shutil.ignore_patterns("games"))
    assert (parlor := launch()).transfers.import_file(TWO_HOMES / "export.jsonl", quietly).merged == []
    assert records(parlor) == {"Ann": (2, 2), "John": (2, 0), "You": (1, 1), "Bob": (1, 0)}
    assert list(parlor.statistics().opponents) == ["John"] and parlor.household.current.name == "Ann"


def test_one_seat_under_two_ids_is_one_guest(parlor, other, send):
    shutil.copytree(TWO_HOMES / "host/data/games", parlor.folders.data / "games")
    shutil.copytree(TWO_HOMES / "host/data/games", other.folders.data / "games")
    parlor.household.names.rename("Bob", "Rob")
    sit(parlor, "Rob", "Di")
    send(parlor, other)
    assert records(other) == records(parlor) and other.household.names.split("Rob") == ["Bob", "Rob"]
