"""A name is only a label."""

import json
import re
import shutil
from pathlib import Path
from unittest.mock import Mock

import pytest

from pipparlor_core.errors import OthersExportError, ParlorError
from pipparlor_core.folders import Folders
from pipparlor_core.game.challenge_code import code_of, read_code
from pipparlor_core.play.parlor import Parlor
from pipparlor_core.store.settings import Settings
from pipparlor_core.store.wallet import Wallet
from pipparlor_tui.text.household import import_words
from tests.core.play.test_family_table import pad, scratch_out
from tests.core.play.test_records import records, sit
from tests.helpers import WHOLE_CARD, daily_code, finish, first_code_in, quietly, run


def test_a_split_undoes_the_merges_of_and_into_a_name(parlor):
    for name in ("Jo", "Jon", "John", "Al", "Alf"):
        sit(parlor, name, "Bob")
    for old, new in (("Jo", "Jon"), ("Jon", "John"), ("Al", "Alf")):
        parlor.household.names.merge(old, new)
    sit(parlor, "Jo", "Bob")
    assert records(parlor) == {"Bob": (6, 0), "John": (4, 4), "Alf": (2, 2)}
    assert run("players", "split", "jon").stdout == "These have their own records again: Jo, John, Jon.\n"
    assert records(parlor) == {"Bob": (6, 0), "Jo": (2, 2), "Jon": (1, 1), "John": (1, 1), "Alf": (2, 2)}
    assert "Nobody has been merged with John" in run("players", "split", "John").stderr


def test_a_merge_follows_a_rename_and_a_new_person_does_not_inherit_it(parlor):
    parlor.household.add("John")
    sit(parlor, "Jon", "Bob")
    parlor.household.names.merge("Jon", "John")
    parlor.household.names.rename("John", "Jack")
    sit(parlor, "Jon", "Bob")
    sit(parlor, "John", "Bob")
    parlor.household.add("Jon")
    sit(parlor, "Jon", "Bob")
    assert records(parlor) == {"Bob": (4, 0), "Jack": (2, 2), "John": (1, 1), "Jon": (1, 1)}


def test_a_rename_takes_nobody_elses_name(parlor):
    sit(parlor, "Ann", "Bob")
    pad(parlor, names=("Cy", "Di")).close()
    for old in ("You", "Ann"):
        with pytest.raises(ParlorError, match="called Bob already"):
            parlor.household.names.rename(old, "BOB")
    assert parlor.household.names.rename("bob", "Cy") == ("Bob", "Cy")
    parlor.household.names.merge("Ann", "You")
    parlor.household.names.rename("You", "Ann")
    sit(parlor, "Cy", "Ann")
    assert (records(parlor), parlor.household.current.name) == ({"Ann": (2, 1), "Cy": (2, 1)}, "Ann")


def test_a_rename_during_a_game_splits_nothing_and_a_rematch_has_the_new_name(parlor):
    match = pad(parlor, "ones 1")
    parlor.household.names.rename("Ann", "Anna")
    again = parlor.tables.play_after(scratch_out(match))
    assert again.game.setup.names == ["Bob", "Anna"]
    scratch_out(again)
    assert records(parlor) == {"Anna": (2, 1), "Bob": (2, 0)}


def test_two_at_an_unfinished_game_are_not_merged(parlor):
    pad(parlor, "ones 1").close()
    with pytest.raises(ParlorError, match="one table"):
        parlor.household.names.merge("Ann", "Bob")


def test_a_person_who_is_added_under_a_guests_name_gets_their_record(parlor):
    game = sit(parlor, "Ann", "Bob")
    assert "Bob now has the record of the guest" in run("players", "add", "Bob").stdout
    assert "guest" not in run("players", "add", "Cy").stdout
    parlor.household.switch_to(parlor.household.find("Bob"))
    assert parlor.statistics().history == [game.record.id]
    assert parlor.household.names.split("Bob") == ["Bob", "Bob 2"]
    assert parlor.statistics().history == []


def test_the_name_on_a_card_is_no_rename(parlor):
    parlor.profile.change_settings(name="Ann")
    sit(parlor, "Ann", "Bob")
    parlor.profile.change_settings(name="Bob")
    sit(parlor, "Ann", "Bob")
    assert records(parlor) == {"Ann": (2, 2), "Bob": (2, 0)}


@pytest.mark.parametrize("bad", [None, b"{", b'{"version": 9}'])
def test_without_the_file_of_names_nobody_loses_their_record(parlor, launch, bad):
    parlor.household.add("Ann")
    sit(parlor, "Ann", "Bob")
    path = parlor.folders.data / "names.json"
    path.write_bytes(bad) if bad else path.unlink()
    sit(after := launch(), "Ann", "Bob")
    assert records(after) == {"Ann": (2, 2), "Bob": (2, 0)}
    assert len(after.household.take_notices()) == bool(bad)


def test_somebody_who_was_once_called_you_takes_nobodys_games(parlor, other, send):
    sit(other, "You", "Cy")
    other.household.add("Ann")
    other.household.switch_to(other.household.find("Ann"))
    sit(parlor, "You", "Bob")
    parlor.household.names.rename("You", "Ann")
    send(parlor, other)
    assert records(other) == {"Ann": (1, 1), "Bob": (1, 0)}
    other.household.switch_to(other.household.find("You"))
    assert records(other) == {"You": (1, 1), "Cy": (1, 0)}


def test_an_imported_merge_leaves_a_person_of_that_name_alone(parlor, other, send):
    for name in ("Bob", "Rob"):
        sit(parlor, name, "Cy")
    parlor.household.names.merge("Bob", "Rob")
    bob = other.household.add("Bob")
    own = sit(other, "Bob", "Di")
    send(parlor, other)
    assert records(other) == {"Rob": (2, 2), "Cy": (2, 0), "Bob": (1, 1), "Di": (1, 0)}
    other.household.switch_to(bob)
    assert other.statistics().history == [own.record.id]


def test_guests_of_one_name_are_merged_by_an_import_until_they_are_split(parlor, other, send):
    sit(parlor, "Ann", "Bob")
    sit(other, "bob", "Cy")
    assert "the same name here: Bob." in import_words(send(parlor, other))
    send(other, parlor)
    assert records(parlor) == records(other) and records(other)["bob"] == (2, 1)
    assert other.household.names.split("Bob") == ["Bob", "bob 2"]
    other.household.names.rename("bob 2", "Rob")
    assert (send(parlor, other).merged, send(other, parlor).names) == ([], 2)
    assert records(parlor) == records(other) == {"Ann": (1, 1), "Bob": (1, 0), "Rob": (1, 1), "Cy": (1, 0)}


def test_an_export_holds_no_name_that_is_not_in_its_games(parlor, tmp_path):
    for name in ("Quill", "Quilt"):
        sit(parlor, name, "Xan")
    parlor.household.names.merge("Quill", "Quilt")
    parlor.household.names.rename(parlor.household.add("Zed").name, "Zoë")
    parlor.household.reset(quietly)
    text = parlor.transfers.export(tmp_path, quietly).path.read_text(encoding="utf-8")
    assert not any(name in text for name in ("Quil", "Xan", "Zed", "Zoë"))
    assert json.loads(text.splitlines()[0])["name"] == "You"


@pytest.fixture
def anns(other, tmp_path):
    other.household.names.rename("You", "Ann")
    other.profile.change_settings(bell=False)
    finish(other.tables.daily("Ann"))
    return other.transfers.export(tmp_path / "ann.jsonl", quietly).path


def test_somebody_elses_export_needs_a_yes_and_comes_after_a_backup(parlor, launch, anns):
    own = finish(parlor.tables.daily("You")).record
    refused = run("import", str(anns), typed="yes\n")
    assert (
        refused.returncode == 2 and "These are Ann's games. Importing them makes them yours" in refused.stderr
    )
    assert launch().tables.dailies.played(own.day).record.played == own.played
    backup = Path(run("import", str(anns), "--yes").stdout.split(" is in ")[-1].strip())
    assert backup.read_text(encoding="utf-8").count('"kind":"game"') == 1
    assert (launch().profile.totals().practice_games, launch().settings) == (1, Settings())
    with pytest.raises(OthersExportError):
        parlor.transfers.import_file(anns, quietly)


def sync(source, target, tmp_path):
    """An import that gives no answer, and so fails if a question is needed."""
    return target.transfers.import_file(source.transfers.export(tmp_path, quietly).path, quietly)


@pytest.mark.parametrize("has_games", [False, True])
def test_it_goes_unasked_to_somebody_with_no_games_or_who_has_called_it_theirs(
    parlor, other, anns, tmp_path, has_games
):
    if has_games:
        sit(parlor, "A", "B")
    assert bool(parlor.transfers.import_file(anns, quietly, is_own=has_games).backup) == has_games
    parlor.household.names.rename(parlor.household.current.name, "Anna")
    assert sync(other, parlor, tmp_path).backup is sync(parlor, other, tmp_path).backup is None
    assert (parlor.household.current.name, other.household.current.name) == ("Anna", "Ann")


@pytest.mark.parametrize("name", ["You", "Sam"])
def test_a_namesakes_export_needs_a_yes_and_their_codes_stay_theirs(parlor, other, tmp_path, name):
    for each in (other, parlor):
        each.profile.change_settings(name=name)
        finish(each.tables.daily(name))
    path = other.transfers.export(tmp_path, quietly).path
    refused = run("import", str(path)).stderr
    assert "may be somebody else's" in refused and "--mine" in refused
    assert parlor.profile.totals().practice_games == 0
    assert parlor.transfers.import_file(path, quietly, is_agreed=True).backup
    assert parlor.chats.take_paste(latest_code(other)).new == 1


def latest_code(parlor):
    return parlor.tables.challenges.code(*parlor.tables.challenges.latest())


def test_taking_the_name_of_a_friend_who_sends_codes_does_not_make_you_them(parlor, other, anns):
    parlor.chats.take_paste(latest_code(other))
    parlor.profile.change_settings(name="Ann")
    finish(parlor.tables.daily("Ann"))
    assert list(parlor.statistics().opponents) == ["Ann 2"]
    with pytest.raises(OthersExportError):
        parlor.transfers.import_file(anns, quietly)


def test_an_import_keeps_two_senders_of_one_name_apart(parlor, other, send):
    sent = read_code(daily_code("Sam", "2027-03-10"))
    for each, identity in ((parlor, "1" * 10), (other, "2" * 10)):
        each.chats.take_paste(code_of(sent.named("Sam", identity)))
    finish(parlor.tables.daily("You"))
    assert (send(other, parlor).merged, len(parlor.statistics().opponents)) == ([], 2)


def test_after_a_reinstall_your_old_code_is_no_opponent(parlor, other, anns):
    parlor.chats.take_paste(latest_code(other))
    parlor.transfers.import_file(anns, quietly)
    assert (parlor.household.current.name, parlor.statistics().names) == ("Ann", [])


def test_another_persons_export_cannot_be_called_your_own(parlor, tmp_path):
    path = parlor.transfers.export(tmp_path, quietly).path
    parlor.household.switch_to(parlor.household.add("Bob"))
    with pytest.raises(ParlorError, match="These are"):
        parlor.transfers.import_file(path, quietly, is_own=True)


@pytest.mark.parametrize("renamed", [False, True])
def test_another_persons_export_needs_a_yes_even_with_no_games(parlor, anns, renamed):
    ann = parlor.household.add("Ann")
    if renamed:
        parlor.household.switch_to(ann)
        parlor.transfers.import_file(anns, quietly)
        parlor.household.names.rename("Ann", "Anna")
        parlor.household.switch_to(parlor.household.find("You"))
        parlor.household.names.rename("You", "Ann")
    with pytest.raises(OthersExportError):
        parlor.transfers.import_file(anns, quietly)


def test_a_seat_at_another_keyboard_is_a_game_too(parlor, anns):
    bob = parlor.household.add("Bob")
    sit(parlor, "Bob", "Cy")
    parlor.household.switch_to(bob)
    with pytest.raises(OthersExportError, match="makes them Bob's for good"):
        parlor.transfers.import_file(anns, quietly)


@pytest.mark.parametrize("removes", [False, True])
def test_a_friends_game_outlives_the_person_whose_keyboard_it_was(parlor, home, clock, removes):
    for name in ("Bob", "Cy"):
        parlor.household.add(name)
    game = sit(parlor, "You", "Bob")
    sit(parlor, "You", "Di")
    household = parlor.household
    path = (household.remove(household.current, quietly) if removes else household.reset(quietly)).path
    bobs = Parlor(Folders.under(home), clock, "Bob")
    former = "You" if removes else "You 2"
    assert records(bobs) == {former: (1, 1), "Bob": (1, 0)}
    assert bobs.statistics().load(game.record.id).game == game.game
    with pytest.raises(ParlorError, match="one table"):
        household.names.merge(former, "Bob")
    household.switch_to(household.find("Cy" if removes else "You"))
    assert records(parlor) == {}
    parlor.transfers.import_file(path, quietly)
    assert bobs.statistics().history == [game.record.id]
    parlor.tables.delete_finished(game.record)
    assert records(bobs) == {}


@pytest.mark.parametrize("old, new", [("Jo", "Bob"), ("Bob", "Jo"), ("John", "Bob"), ("Bob", "John")])
def test_two_from_one_table_are_not_merged_under_an_alias(parlor, old, new):
    sit(parlor, "Jo", "Bob")
    sit(parlor, "John", "Cy")
    parlor.household.names.merge("Jo", "John")
    with pytest.raises(ParlorError, match="one table"):
        parlor.household.names.merge(old, new)


def test_a_second_sender_of_a_name_stays_apart_from_a_guest_who_was_merged_with_the_first(parlor):
    sent = read_code(daily_code("Sam", "2027-03-09"))
    parlor.chats.take_paste(code_of(sent.named("Sammy", "1" * 10)))
    sit(parlor, "Sam", "Bob")
    parlor.household.names.merge("Sammy", "Sam")
    parlor.chats.take_paste(code_of(sent.named("Sam", "2" * 10)))
    directory = parlor.household.names.file.read()
    assert directory.root("1" * 10) != directory.root("2" * 10)


def test_a_copy_that_is_reset_is_somebody_else(other, anns, home, launch, tmp_path):
    for folder in ("data", "config"):
        shutil.copytree(tmp_path / "other" / folder, home / folder, dirs_exist_ok=True)
    bobs = launch()
    bobs.household.reset(quietly)
    bobs.household.names.rename("Ann", "Bob")
    finish(bobs.tables.daily("Bob"))
    for one, friend in ((bobs, other), (other, bobs)):
        one.chats.take_paste(latest_code(friend))
        (cards,) = one.league.gather().values()
        assert sorted(card.name for card in cards) == ["Ann", "Bob"]
    with pytest.raises(OthersExportError):
        bobs.transfers.import_file(anns, quietly)


def test_a_reset_forgets_the_ids_that_counted_as_yours(parlor, other, anns):
    parlor.transfers.import_file(anns, quietly)
    assert parlor.chats.take_paste(latest_code(other)).new == 0
    parlor.household.reset(quietly)
    assert parlor.chats.take_paste(latest_code(other)).new == 1


def test_an_export_holds_no_id_or_merge_from_another_persons_games(parlor, tmp_path):
    secret = [sit(parlor, name, "Xan").game.setup.players[0].id for name in ("Quill", "Quilt", "Granny")]
    parents = parlor.household.people.identity(parlor.household.current.id)
    parlor.household.switch_to(parlor.household.add("Kid"))
    sit(parlor, "Kid", "Gran")
    parlor.household.names.merge("Quill", "Quilt")
    parlor.household.names.merge("Gran", "Granny")
    text = parlor.transfers.export(tmp_path, quietly).path.read_text(encoding="utf-8")
    assert [each for each in (*secret, parents, "Quil", "Granny", "Xan") if each in text] == []


def test_an_export_keeps_two_together_who_were_merged_through_a_third(parlor, other, send):
    games = [sit(parlor, name, "Bob") for name in ("Jo", "Jon", "John")]
    for name in ("Jo", "Jon"):
        parlor.household.names.merge(name, "John")
    parlor.tables.delete_finished(games[2].record)
    send(parlor, other)
    assert sorted(records(other).values()) == [(2, 0), (2, 2)]


@pytest.mark.parametrize("is_first", [True, False])
def test_a_removed_person_leaves_no_settings_and_no_name_that_is_not_needed(parlor, home, is_first):
    household = parlor.household
    household.names.rename("You", "Quentin" if is_first else "Bob")
    household.add("Bob" if is_first else "Quentin")
    household.switch_to(household.find("Bob"))
    sit(parlor, "Bob", "Cy")
    pad(parlor, names=("Bob", "Quentin")).close()
    household.switch_to(household.find("Quentin"))
    parlor.profile.change_settings(server="wss://quentin.example")
    sit(parlor, "Quentin", "Quill", "Cy")
    household.names.rename("Cy", "Cyrus")
    parlor.chats.take_paste(daily_code("Quennell", "2027-03-09"))
    household.remove(household.current, quietly).path.unlink()
    files = [path for name in ("data", "config") for path in (home / name).rglob("*") if path.is_file()]
    assert [path for path in files if re.search(rb"(?i)quen|quill", path.read_bytes())] == []
    assert records(parlor) == {"Bob": (1, 1), "Cyrus": (1, 0)}


@pytest.mark.parametrize(("options", "sent_as"), [([], "Beth"), (["--name", "Ace"], "Ace")])
def test_a_code_has_your_present_name_unless_you_chose_one_for_that_game(parlor, options, sent_as):
    parlor.household.names.rename("You", "Ann")
    message = run("solo", "--no-boosts", "--seed", "a", *options, typed=WHOLE_CARD).stdout
    assert f"\n{first_code_in(message).name} scored " in message
    parlor.household.names.rename("Ann", "Beth")
    printed = run("challenge")
    assert first_code_in(printed.stdout).name == sent_as and sent_as in printed.stderr


def test_an_unasked_import_that_was_cut_short_goes_on_unasked(parlor, anns, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Wallet, "forgive_shortfall", Mock(side_effect=KeyboardInterrupt))
        parlor.transfers.import_file(anns, quietly)
    assert parlor.store.finished.ids() and parlor.transfers.import_file(anns, quietly).backup is None
