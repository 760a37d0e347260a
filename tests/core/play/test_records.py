"""Whose record a game is in."""

import pytest

from pipparlor_core.folders import Folders
from pipparlor_core.game.rules import PARLOR, Rules
from pipparlor_core.play.parlor import Parlor
from tests.core.play.test_family_table import pad, scratch_out
from tests.helpers import finish, quietly, run


def sit(parlor, *names):
    """The first name wins."""
    return scratch_out(pad(parlor, "ones 1", names=names))


def records(parlor):
    return {name: (each.games, each.wins) for name, each in parlor.statistics().friends.items()}


def test_a_record_follows_a_rename_and_frees_the_old_name(parlor, launch):
    ann = parlor.household.add("Ann")
    sit(parlor, "ann", "Bob")
    parlor.household.names.rename(ann.name, "Anna")
    assert launch().settings.friends == ("Anna", "Bob")
    sit(parlor, "Anna", "Bob")
    sit(parlor, "Bob", "Ann")
    assert records(launch()) == {"Bob": (3, 1), "Anna": (2, 2), "Ann": (1, 0)}


def test_a_merge_lasts_but_never_joins_two_at_one_table(parlor):
    for names in (("Jon", "Bob"), ("John", "Bob")):
        sit(parlor, *names)
    parlor.household.names.merge("jon", "JOHN")
    sit(parlor, "Bob", "Jon")
    sit(parlor, "John", "Jon")
    assert records(parlor) == {"John": (4, 3), "Bob": (3, 1), "Jon": (1, 0)}


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("Cy", "Bob", "under 'Cy'"),
        ("Bob", "Cy", "under 'Cy'"),
        ("bob", "Bob", "one name"),
        ("Ann", "Bob", "people"),
        ("Bob", "Ann", "one table"),
    ],
)
def test_a_merge_that_makes_no_sense_is_refused(parlor, old, new, why):
    parlor.household.add("Ann")
    sit(parlor, "Ann", "Bob")
    refused = run("players", "merge", old, new)
    assert refused.returncode == 2 and why in refused.stderr
    assert records(parlor) == {"Ann": (1, 1), "Bob": (1, 0)}


def test_a_merge_goes_with_an_export(parlor, tmp_path):
    sit(parlor, "Jon", "Bob")
    sit(parlor, "John", "Bob")
    assert run("players", "merge", "Jon", "John").stdout == "Jon's games now count as John's.\n"
    other, path = Parlor(Folders.under(tmp_path / "other")), parlor.transfers.export(tmp_path, quietly).path
    assert [other.transfers.import_file(path, quietly).names for _ in range(2)] == [1, 0]
    assert records(other) == {"John": (2, 2), "Bob": (2, 0)}


def test_a_person_sees_the_games_that_they_sat_in_at_any_keyboard(parlor):
    bob = parlor.household.add("Bob")
    theirs = sit(parlor, "Ann", "bob")
    sit(parlor, "Ann", "Cy")
    parlor.household.names.rename("Bob", "Rob")
    parlor.household.switch_to(bob)
    stats = parlor.statistics()
    assert records(parlor) == {"Ann": (1, 1), "Rob": (1, 0)}
    assert stats.history == [theirs.record.id] and stats.load(theirs.record.id).game == theirs.game
    assert (stats.has_games, parlor.profile.totals().practice_games) == (True, 0)


def test_the_history_corrects_a_game_and_deletes_only_practice(parlor, launch, clock):
    clock.time = clock.time.replace(year=2020)  # the command has the real clock
    sit(parlor, "Ann", "Bob")
    finish(parlor.tables.solo("You", PARLOR, False))
    assert [line.split()[2] for line in run("history").stdout.splitlines()] == ["Solo", "Friends,"]
    assert "Bob won" in run("history", "2", "--fix", "bob", "sixes", "12").stdout
    assert records(launch()) == {"Bob": (1, 1), "Ann": (1, 0)}
    assert "This one counts" in run("history", "1", "--delete", "--yes").stderr
    assert run("history", "2", "--delete", typed="no\n").returncode == 2
    assert run("history", "2", "--delete", typed="yes\n").returncode == 0
    assert (
        records(after := launch()),
        after.profile.totals().games,
        after.profile.totals().practice_games,
    ) == ({}, 1, 0)


def test_another_persons_game_is_theirs_to_change(parlor):
    bob = parlor.household.add("Bob")
    sit(parlor, "Ann", "Bob")
    for change in (["--delete", "--yes"], ["--fix", "Bob sixes 12"]):
        assert "whose keyboard it was" in run("history", "1", *change, "--player", bob.name).stderr


def test_a_friends_average_and_best_are_those_on_one_card(parlor):
    usual = sit(parlor, "Ann", "Bob").game.cards[0].total
    scratch_out(parlor.tables.real_dice(["Ann", "Cy"], yatzy := Rules("yatzy"), scorepad=True))

    def figures(rules):
        friends = parlor.statistics(rules).as_json([])["friends"]
        return {each["name"]: (each["games"], each["average"], each["best"]) for each in friends}

    assert parlor.statistics().cards == [PARLOR, yatzy]
    assert figures(PARLOR) == {"Ann": (2, usual, usual), "Bob": (1, 5, 5), "Cy": (1, None, None)}
    assert figures(yatzy)["Ann"] == (2, 5, 5)
