import json
import shutil

import pytest

from pipparlor_core.career.league import day_table
from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import Folders
from pipparlor_core.game.rivals import Level
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.setup import Player
from pipparlor_core.play.parlor import Parlor
from tests.core.store.test_damage import SAMPLE
from tests.helpers import WHOLE_CARD, finish, play_like, play_turns, run


def names(parlor):
    return [person.name for person in parlor.household.people.all()]


def files_in(folder):
    return {
        path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"
    }


def test_a_released_store_is_the_first_person_with_every_file_left_where_it_is(home, launch):
    shutil.copytree(SAMPLE, home, dirs_exist_ok=True)
    parlor = launch()
    parlor.profile.totals()
    before = files_in(home)
    parlor.household.switch_to(parlor.household.add("Bob"))
    finish(parlor.tables.solo("Bob", PARLOR, False))
    assert (names(parlor), parlor.profile.totals().games, parlor.settings.rules) == (
        ["Zoë", "Bob"],
        1,
        "parlor",
    )
    assert before.items() <= files_in(home).items()
    assert (launch().household.current.name, launch().settings.name) == ("Bob", "Bob")
    assert Parlor(Folders.under(home), player=" zoË").profile.coins() == 31


@pytest.mark.parametrize("name", ["../../x", "CON", "a/b\\c", ".", "[/]", "小明"])
def test_a_name_is_never_a_path(parlor, home, tmp_path, name):
    person = parlor.household.add(name)
    parlor.household.switch_to(person)
    finish(parlor.tables.solo(name, PARLOR, False))
    assert [path.name for path in (home / "data" / "people").iterdir()] == [person.id]
    assert parlor.household.remove(person, lambda share: None).path.parent == home / "data" / "exports"
    assert ([path.name for path in tmp_path.iterdir()], names(parlor)) == (["home"], ["You"])


def test_names_differ_by_more_than_case_but_one_can_be_respelt(parlor):
    bob = parlor.household.add("Bob")
    for clash in ("BOB", "you"):
        with pytest.raises(ParlorError, match="already"):
            parlor.household.add(clash)
    parlor.household.names.rename(bob.name, "BOB")
    assert names(parlor) == ["You", "BOB"]


def test_typing_another_name_on_a_card_renames_nobody(parlor):
    parlor.profile.change_settings(name="Ann")
    parlor.household.add("Bob")
    parlor.profile.change_settings(name="Bob")
    assert names(parlor) == ["Ann", "Bob"]


def test_two_play_their_own_dailies_at_once_and_are_ranked(parlor, home, clock):
    for name in ("Bob", "Cy"):
        parlor.household.add(name)
    mine = play_turns(parlor.tables.daily("You"), 3)
    bobs = Parlor(Folders.under(home), clock, "Bob")
    his = bobs.tables.daily("Bob")
    assert his.game.moves == ()
    play_like(bobs, his, Level.HARD)
    finish(mine)
    ranking = [(each.name, each.average) for each in day_table(parlor.league.gather(), clock().date())]
    assert ranking == [("Bob", his.game.card.total), ("You", mine.game.card.total)]


@pytest.mark.parametrize("name", ["You", "Bob"])
def test_removing_exports_first(parlor, name):
    household = parlor.household
    household.add("Bob")
    household.switch_to(person := household.people.find(name))
    paid = finish(parlor.tables.solo(name, PARLOR, False)).settlement.paid
    exported = household.remove(person, lambda share: None)
    assert (len(names(parlor)), name in names(parlor), parlor.profile.totals().games) == (1, False, 0)
    parlor.transfers.import_file(exported.path, lambda share: None)
    assert parlor.profile.coins() == paid
    with pytest.raises(ParlorError, match="only person"):
        household.remove(household.current, lambda share: None)


def test_a_person_at_the_table_is_not_removed(parlor, home, clock):
    bob = parlor.household.add("Bob")
    match = play_turns(Parlor(Folders.under(home), clock, "Bob").tables.solo("Bob", PARLOR, False), 1)
    with pytest.raises(ParlorError, match=r"Nothing was removed. .* another window"):
        parlor.household.remove(bob, lambda share: None)
    match.close()
    assert names(parlor) == ["You", "Bob"]


def test_removing_keeps_a_file_that_it_could_not_export(parlor, home):
    bob = parlor.household.add("Bob")
    games = home / "data" / "people" / bob.id / "games"
    games.mkdir(parents=True)
    (games / "x.json").write_text('{"version": 9}')
    parlor.household.remove(bob, lambda share: None)
    assert [path.name for path in (home / "data" / "damaged").rglob("games/*")] == ["x.json"]


@pytest.mark.parametrize("bad", [b"", b'{"version": 1, "people": [{"id": "../..", "name": "x"}]}'])
def test_a_damaged_list_loses_nobody(parlor, launch, home, bad):
    parlor.household.switch_to(parlor.household.add("Bob"))
    finish(parlor.tables.solo("Bob", PARLOR, False))
    (home / "data" / "people.json").write_bytes(bad)
    after = launch()
    assert names(after) == ["You", "Bob"] and "set aside" in after.household.take_notices()[0]
    assert Parlor(Folders.under(home), player="Bob").profile.totals().games == 1


def test_the_commands():
    assert run("players", "add", "Bob").returncode == run("players", "rename", "you", "Ann").returncode == 0
    assert "Final score: Bobby" in run("solo", "--player", "bob", "--name", "Bobby", typed=WHOLE_CARD).stdout
    assert [
        json.loads(run(*words, "--json").stdout)["games"]
        for words in (["stats"], ["--player", "Bob", "stats"])
    ] == [0, 1]
    assert (
        run("daily", "--player", "Cy").stderr
        == "pipparlor: Nobody here is called 'Cy'. The people: Ann, Bob.\n"
    )
    assert run("players", "remove", "Bob", typed="no\n").returncode == run("reset").returncode == 2
    assert "Exported 1 game to" in run("players", "remove", "Bob", typed="yes\n").stdout
    assert json.loads(run("players", "--json").stdout) == {"players": [{"name": "Ann", "current": True}]}


def test_a_rare_space_around_a_name_is_dropped_and_a_stored_one_is_found(parlor, launch, home):
    assert parlor.household.add("\u2003Bob\u2009").name == "Bob"
    roster = home / "data" / "people.json"
    roster.write_text(roster.read_text().replace("Bob", "\\u2003Bob"))
    assert (
        launch().household.find("\u2003Bob")
        == launch().household.find("bob")
        == parlor.household.everyone()[1]
    )
    assert (Player("\u2003Bob").name, parlor.household.take_notices()) == ("\u2003Bob", [])
