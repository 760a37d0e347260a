"""The list of the people at a computer, and their ids and folders."""

import errno
import json
import shutil

import pytest

from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import Folders
from pipparlor_core.game.identity import derived_identity
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.store import groups_file
from pipparlor_core.store.people import kept_games, names_file, roster
from pipparlor_core.store.people.kept_games import KeptGames
from pipparlor_core.store.people.roster import FIRST, People, Person
from tests.helpers import daily_code, finish


@pytest.fixture
def people(home):
    return People(Folders.under(home))


def names(people):
    return [person.name for person in people.all()]


def fail(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_people_are_added_chosen_found_and_renamed(people, home):
    ann, bo = people.add(" Ann "), people.add("Bo")
    assert (names(people), people.count(), people.chosen_id()) == (["You", "Ann", "Bo"], 3, FIRST)
    folders = people.folders_of(ann.id)
    assert (
        folders[:2] == (home / "data/people" / ann.id, home / "config/people" / ann.id)
        and folders.data.is_dir()
    )
    people.choose(bo)
    assert (people.chosen_id(), people.find(" ann "), people.called("Cy")) == (bo.id, ann, None)
    assert people.rename(ann, "ANN") == Person(ann.id, "ANN") and names(people) == ["You", "ANN", "Bo"]
    with pytest.raises(ParlorError, match="called Bo already"):
        people.rename(ann, "bo")
    with pytest.raises(ParlorError, match="The people: You, ANN, Bo"):
        people.find("Cy")
    people.drop(bo)
    assert (people.chosen_id(), people.folders_of(bo.id).data.exists()) == (FIRST, False)


def test_an_id_is_stored_once_and_only_for_somebody_who_is_here(people):
    ann = people.add("Ann")
    stand_in, stored = people.identity(ann.id), people.ensure_identity(ann.id)
    assert stand_in != people.identity(FIRST) and stand_in != stored == people.ensure_identity(ann.id)
    people.replace_identity(ann.id, "0123456789abcdef")
    assert people.identity(ann.id) == "0123456789"
    people.drop(ann)
    assert (people.ensure_identity(ann.id), names(people)) == (stand_in, ["You"])


def test_a_full_disk_stops_a_change_but_not_play(people, monkeypatch):
    monkeypatch.setattr(roster, "write_document", fail)
    assert people.ensure_identity(FIRST) == people.identity(FIRST)
    with pytest.raises(ParlorError, match="No space left"):
        people.add("Ann")


def test_a_newer_list_is_left_alone(people, home):
    people.add("Ann")
    (path := home / "data" / "people.json").write_text(text := '{"version": 99}', encoding="utf-8")
    with pytest.raises(ParlorError, match="left alone"):
        people.add("Bo")
    assert (path.read_text(encoding="utf-8"), names(people)) == (text, ["You", "You 2"])


@pytest.mark.parametrize("left", ["training.json", "games/a.json"])
def test_a_file_that_is_left_in_a_removed_persons_folder_is_set_aside(people, home, left):
    data, config, *_ = people.folders_of((ann := people.add("Ann")).id)
    for path in (data / left, config / "settings.toml"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    people.drop(ann)
    assert (home / "data" / "damaged" / f"person-{ann.id}" / left).exists() and not config.exists()


def test_removing_the_first_person_takes_only_their_own_files(people, home):
    ann, first = people.add("Ann"), people.all()[0]
    own = [home / "config" / "settings.toml", home / "data" / "owner.json", home / "data" / "index.sqlite3"]
    for path in (*own, others := home / "data" / "training.json"):
        path.parent.mkdir(exist_ok=True)
        path.touch()
    people.drop(first)
    assert [path.exists() for path in (*own, others)] == [False, False, False, True]
    assert (people.all(), people.chosen_id()) == ([ann], ann.id)
    people.drop(ann)
    assert people.all() == [Person(FIRST, "You")]


def test_every_change_is_made_under_the_lock_of_the_list(people, monkeypatch):
    locked, lock = [], people.files.lock
    monkeypatch.setattr(people.files, "lock", lambda name: (locked.append(name), lock(name))[1])
    people.ensure_identity((ann := people.add("Ann")).id)
    people.ensure_identity(ann.id)
    people.replace_identity(ann.id, "0" * 10)
    assert locked == ["people"] * 3


def test_each_person_has_their_own_claims_and_a_gate_that_outlasts_their_folder(people, home, monkeypatch):
    monkeypatch.setattr(roster, "Claims", lambda *given: given)
    locks, gate, is_here = people.claims_of((ann := people.add("Ann")).id)
    gates = home / "data" / "locks" / "gates"
    assert (locks, gate, is_here()) == (
        people.folders_of(ann.id).data / "locks",
        gates / f"{ann.id}.lock",
        True,
    )
    people.drop(ann)
    assert (is_here(), people.claims_of(FIRST)[1]) == (False, gates / "first.lock")


def test_a_new_person_inherits_a_guests_record_and_is_told_only_if_there_is_one(parlor, monkeypatch):
    finish(parlor.tables.friends(["You", "Ann"], PARLOR))
    parlor.household.seating().opponent("Bo")
    people, names, locked = parlor.household.people, parlor.household.names.file, []
    for name in ("Ann", "Bo"):
        people.add(name)
    lock = people.files.lock
    monkeypatch.setattr(people.files, "lock", lambda name: (locked.append(name), lock(name))[1])
    names.save()
    assert parlor.household.take_notices() == [
        "Ann now has the record of the guest of that name. Splitting undoes that."
    ]
    assert locked[0] == "names"


def test_a_full_disk_never_stops_the_names_or_the_groups_from_being_read(parlor, monkeypatch):
    parlor.chats.take_paste(daily_code("Ann", "2027-03-09"))
    for name in ("names.json", "groups.json"):
        (parlor.folders.data / name).unlink()
    for module in (names_file, groups_file):
        monkeypatch.setattr(module, "write_document", fail)
    parlor.household.names.file.save()
    parlor.league.groups.save_first_group()
    parlor.league.groups.note_crowns_seen("crowns")
    assert not list(parlor.folders.data.glob("[ng]*.json"))


def test_of_two_old_names_that_differ_by_a_rare_space_the_exact_one_is_found(people, monkeypatch):
    twins = [Person("0" * 8, "Ann\u2009"), Person("1" * 8, "Ann")]
    monkeypatch.setattr(people, "all", lambda: twins)
    assert [people.called(each.name) for each in twins] == twins


def test_a_stored_name_is_checked_like_a_typed_one():
    with pytest.raises(ParlorError):
        Person(FIRST, "x" * 40)


def test_somebody_is_added_even_if_their_folder_cannot_be_made_yet(people, monkeypatch):
    monkeypatch.setattr(roster, "make_folder", fail)
    assert people.add("Ann") in people.all()


def test_removing_the_last_person_leaves_a_list_that_can_be_read(people, home):
    people.drop(people.all()[0])
    assert json.loads((home / "data" / "people.json").read_bytes())["people"] == [{"id": "", "name": ""}]


def test_the_default_name_is_not_fixed_by_company(people):
    people.add("Ann")
    assert list(map(people.has_fixed_name, people.all())) == [False, True]


def test_a_fault_in_somebodys_settings_does_not_stop_their_name_from_being_read(people, home):
    (home / "config").mkdir()
    (home / "config" / "settings.toml").write_text("name = Bo\nbell = 7", encoding="utf-8")
    assert names(people) == ["Bo"]


def test_only_an_added_person_inherits_the_record_of_somebody_who_sends_codes(parlor):
    parlor.chats.take_paste(daily_code("Ann", "2027-03-09"))
    ann, names = parlor.household.people.add("Ann"), parlor.household.names.file
    names.save()
    (merge,) = names.read().known().merges
    assert (merge.old, merge.new, merge.cause) == (
        derived_identity("Ann"),
        parlor.household.people.identity(ann.id),
        "alike",
    )


def test_a_kept_game_is_dropped_only_when_it_is_back_and_only_if_the_disk_allows(parlor, home, monkeypatch):
    back = finish(parlor.tables.friends(["You", "Ann"], PARLOR)).record.id
    (folder := home / "data" / "kept" / "0123456789" / "games").mkdir(parents=True)
    for name in (back, "gone"):
        shutil.copy(parlor.store.finished.path(back), folder / f"{name}.json")
    kept = KeptGames(parlor.household.people, parlor.now)
    with monkeypatch.context() as patch:
        patch.setattr(kept_games, "remove_file", fail)
        kept.release(parlor.store)
    kept.release(parlor.store)
    assert [path.stem for path in folder.iterdir()] == ["gone"]
