"""Groups as values, and which of a player's codes is their card."""

from copy import deepcopy
from datetime import timedelta
from itertools import permutations

import pytest

from pipparlor_core.career.groups import Groups, clean_group_name, group_with_most, name_from
from pipparlor_core.career.league_cards import CardClaim, Signature, told_apart
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.challenge_code import read_code
from tests.core.career.test_directory import A, B, C, D, directory
from tests.core.game.test_challenge_code import challenge
from tests.helpers import NOON, daily_code

KNOWN = directory(a="Ann", b="Bob", c="Cy", d="Di")
LATER = NOON + timedelta(hours=1)


def groups_of(**members):
    groups = Groups()
    for name, ids in members.items():
        groups.create(name, NOON)
        groups.join(called(groups, name), ids)
    return groups


def called(groups, name):
    return next(each for each in groups.listed(KNOWN) if each.name == name)


def shown(groups, known=KNOWN):
    return {each.name: (set(each.members), set(each.removed)) for each in groups.listed(known)}


def test_a_removed_member_stays_out_until_added_even_if_the_clock_was_ahead():
    groups = groups_of(Home=[A, B])
    groups.set_member(called(groups, "Home"), A, LATER, is_in=False)
    groups.join(called(groups, "Home"), [A, C])
    assert (shown(groups), groups.everybody()) == ({"Home": ({B, C}, {A})}, {A, B, C})
    groups.set_member(called(groups, "Home"), A, NOON, is_in=True)
    groups.set_member(called(groups, "Home"), B, NOON, is_in=False)
    groups.merge(groups_of(Home=[B]))
    assert shown(groups) == {"Home": ({A, C}, {B})}


def test_of_two_merged_members_the_later_change_counts():
    groups, known = groups_of(Home=[A, B]), directory(a="Ann", b="Bob")
    groups.set_member(called(groups, "Home"), A, NOON, is_in=False)
    known.merge(A, B, NOON)
    assert shown(groups, known) == {"Home": (set(), {B})}


def test_copies_merge_alike_in_any_order():
    one, other, third = groups_of(Home=[A, B]), groups_of(Home=[B, C], Work=[D]), groups_of(Club=[A])
    one.set_member(called(one, "Home"), B, NOON, is_in=False)
    other.rename(called(other, "Home"), " Family ", NOON - timedelta(days=1))
    third.rename(called(third, "Club"), "work", LATER)
    results = []
    for first, *rest in permutations(map(deepcopy, (one, other, third))):
        results.append(merged := deepcopy(first))
        for each in rest:
            merged.merge(each)
    assert results == [results[0]] * 6
    assert {name.title(): each for name, each in shown(merged).items()} == {
        "Family": ({A, C}, {B}),
        "Work": ({A, D}, set()),
    }
    merged.rename(merged.listed(KNOWN)[1], "Office", LATER)
    assert list(shown(merged)) == ["Family", "Office"]
    merged.delete(called(merged, "Office"))
    assert list(shown(merged)) == ["Family"]


def test_a_new_group_under_a_former_name_is_another_group():
    groups = groups_of(Home=[A])
    groups.rename(called(groups, "Home"), "Family", NOON)
    groups.create("Home", NOON)
    assert shown(groups) == {"Family": ({A}, set()), "Home": (set(), set())}


def test_a_store_from_before_groups_gets_one_unless_it_showed_nobody():
    groups = Groups()
    groups.take_earlier({})
    assert shown(groups) == {}
    groups.take_earlier({B: "Bob", A: "Ann"})
    assert shown(groups) == {"Ann & Bob": ({A, B}, set())}


@pytest.mark.parametrize(
    ("senders", "name"),
    [([A, B], "Home"), ([B, C], "Work"), ([B], "Home"), ([D], "Work"), ([A, D], "Home"), (["e" * 10], None)],
)
def test_senders_go_to_the_group_that_has_most_of_them(senders, name):
    groups = groups_of(Home=[A, B], Work=[B, C])
    groups.set_member(called(groups, "Work"), D, NOON, is_in=False)
    assert getattr(group_with_most(senders, groups.listed(KNOWN)), "name", None) == name


@pytest.mark.parametrize(
    ("members", "taken", "name"),
    [
        (["Bob"], [], "Bob"),
        (["bob", "Cy"], [], "bob & Cy"),
        (["Di", "Cy", "Bob"], [], "Bob, Cy +1"),
        (["Bob"], ["BOB", "Bob 2"], "Bob 3"),
        (["e\u0301" * 12] * 2, [], "e\u0301" * 12 + " & e\u0301e"),
        (["a" * 12, "b" * 12], [f"{'a' * 12} & {'b' * 12}"], f"{'a' * 12} & {'b' * 11} 2"),
    ],
)
def test_a_group_is_named_after_its_first_members(members, taken, name):
    assert name_from(members, taken) == name


def test_a_groups_name_is_short_and_plain():
    assert [clean_group_name(each) for each in (" a ", "x" * 30)] == ["a", "x" * 30]
    for name in (" ", "x" * 31, "a\x1b"):
        with pytest.raises(ParlorError):
            Groups().create(name, NOON)


def claim(**changes):
    return CardClaim.of(
        read_code(daily_code("Ann", "2027-03-09", changes.pop("luck", 0)))._replace(**changes)
    )


def test_only_a_daily_that_counted_or_an_unaided_one_that_cannot_say_is_a_card():
    assert claim(counted=False) is claim(counted=None, unaided=False) is None
    assert CardClaim.of(challenge()._replace(counted=True)) is None
    assert claim(unaided=False) == claim() < claim(counted=None)


def test_one_that_says_it_counted_stands_and_then_the_lowest_score_and_then_the_newer_name():
    low, high = sorted((0, 1), key=lambda luck: claim(luck=luck).score)
    assert (
        claim(luck=low, is_renamed=True) < claim(luck=low) < claim(luck=high) < claim(luck=low, counted=None)
    )
    assert claim(luck=low).moves_digest != claim(luck=high).moves_digest


def test_namesakes_get_as_much_of_their_ids_as_tells_them_apart():
    names = [("Sam", "3f1"), ("SAM", "3f2"), ("Christophers", "11"), ("Christophers", "22"), ("Bo", "3f1")]
    signatures = {at: Signature(name, start.ljust(10, "0")) for at, (name, start) in enumerate(names)}
    assert list(told_apart(signatures).values()) == [
        "Sam#3f1",
        "SAM#3f2",
        "Christoph#11",
        "Christoph#22",
        "Bo",
    ]
