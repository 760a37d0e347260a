from datetime import timedelta
from itertools import permutations
from types import SimpleNamespace

import pytest

from pipparlor_core.career.directory import Directory
from pipparlor_core.career.earlier_names import EarlierNames, NameChange
from pipparlor_core.career.friends import Friend, HeadToHead, Meeting, friends_of, opponents_of
from pipparlor_core.career.game_summary import Sitter
from pipparlor_core.career.known_names import KnownNames, Label, Merge
from pipparlor_core.errors import ParlorError
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.setup import Player
from tests.helpers import NOON, new_game, record_of, scorepad

A, B, C, D = (letter * 10 for letter in "abcd")
LATER = NOON + timedelta(hours=1)


def directory(people=(), changes=(), **names):
    labels = {letter * 10: Label(False, NOON, name) for letter, name in names.items()}
    return Directory(KnownNames(labels=labels), EarlierNames("salt", list(changes), {"ann": A}), people)


def shown(known, *names, played=NOON):
    return [known.name_of(each) for each in known.learn_roots(list(map(Player, names)), played)]


def test_of_namesakes_a_person_goes_unnumbered_then_the_renamed_then_the_earliest():
    known = directory([D], a="Bob", b="Bob 2", c="x", d="BOB")
    known.rename(C, "bob", LATER)
    assert [known.name_of(each) for each in (A, B, C, D)] == ["Bob 4", "Bob 2", "bob 3", "BOB"]
    assert (known.holder("bob"), known.holder("BOB 4"), known.guests_called("Bob")) == (D, A, [C, A])
    known = directory(b="Bob")
    known.offer_label(A, Label(False, LATER, "Bob"))
    assert known.name_of(B) == "Bob"


def test_merges_agree_in_any_order_and_never_join_two_people():
    merges = [
        Merge(A, C, "own"),
        Merge(C, B, "asked", NOON),
        Merge(D, B, "alike"),
        Merge(B, D, "asked", NOON, False),
    ]
    for order in permutations(merges):
        known = directory([A, B], a="A", b="B", c="C", d="D")
        for merge in order:
            known.offer_merge(merge)
        assert [known.root(each) for each in (A, B, C, D)] == [A, B, A, D]


def test_a_merge_shows_the_name_that_was_asked_for_or_else_the_latest():
    known = directory(a="Ann", b="Bob", c="Bob")
    known.rename(B, "Rob", NOON)
    assert known.offer_merge(Merge(B, C, "alike")) and not known.offer_merge(Merge(B, B, "alike"))
    assert (known.root(C), known.holder("Bob")) == (B, None)
    known.merge(B, A, NOON)
    assert (known.group(C), known.holder("rob"), known.name_of(A)) == ({A, B, C}, B, "Ann")
    known.merge(A, D, NOON)
    assert known.root(D) == A


def test_what_is_done_later_stands_whatever_the_clock_says():
    known = directory(a="Ann", b="Bob")
    known.rename(A, "Zoë", LATER)
    known.rename(A, "Anna", NOON)
    known.merge(B, A, LATER)
    assert (known.split(A, NOON), known.root(B), known.name_of(A)) == ({A, B}, B, "Anna")
    known.merge(A, B, NOON)
    assert known.root(A) == B


def test_a_split_leaves_a_persons_own_ids_together_and_follows_them():
    known = directory([A], a="Ann", b="Ann", c="Annie")
    known.offer_merge(Merge(A, B, "asked", LATER, holds=False))
    known.offer_merge(Merge(B, A, "own"))
    known.merge(C, B, NOON)
    assert (known.split(A, NOON), known.group(A), known.split(A, NOON)) == ({B, C}, {A, B}, set())


def test_two_at_one_game_stay_two():
    known = directory(a="A", b="B", c="C")
    known.merge(A, C, NOON)
    known.merge(B, C, NOON)
    seats = {each: Player("X", id=each) for each in (A, B, C)}
    assert [known.learn_roots([seats[A], seats[other]], NOON) for other in (B, C)] == [[C, B], [A, C]]


def test_only_the_names_that_are_asked_for_are_given_out():
    known = directory(a="A", b="B", c="C")
    known.merge(A, B, NOON)
    known.senders |= {A, C}
    assert known.known([A]) == KnownNames(labels={A: known.labels[A]}, senders=[A])
    assert (len(known.known([A, B]).merges), len(known.known().labels)) == (1, 3)


def test_a_seat_without_an_id_goes_through_the_changes_of_its_time():
    changes = [NameChange("Bob", "Rob", NOON, lasts=False), NameChange("Jo", "Al", NOON, lasts=True)]
    known = directory([A], [*changes, NameChange("Al", "Ann", NOON, lasts=True)], a="Anna")
    known.rename(A, "Anna", NOON)
    assert (shown(known, "bob", "Jo"), shown(known, "bob", "Jo", played=LATER)) == (
        ["Rob", "Anna"],
        ["bob", "Anna"],
    )
    assert shown(known, "Rob", "Bob", "Ann", "Al", played=NOON) == ["Rob", "bob", "Anna", "Al"]
    known.split(A, LATER)
    assert shown(known, "Jo", "Cy") == ["Jo", "Cy"]


def test_a_new_guest_is_the_one_in_older_games_unless_that_one_has_been_renamed():
    known = directory()
    first = known.add_guest("Bob", NOON)
    known.rename(first, "Rob", NOON)
    assert known.add_guest("Bob", NOON) != first and shown(known, "BOB", "Cy") == ["Rob", "Cy"]
    assert known.earlier.guest_id("Bob") != EarlierNames("other").guest_id("Bob")


def test_records_go_by_root_with_the_most_games_and_then_wins_first():
    def game(*sitters, rivals_best=0):
        return SimpleNamespace(
            rules=PARLOR,
            friends=[Sitter("X", *each) for each in sitters],
            played=NOON,
            rivals_best=rivals_best,
        )

    known = directory(a="Ann", b="Bob", c="Cy", d="Di")
    known.merge(D, A, NOON)
    games = [
        game((C, 9), (B, 9)),
        game((A, 7), (C, None), (B, 0), rivals_best=7),
        game((D, 0), (B, None)),
        game(),
    ]
    assert list(friends_of(games, known, PARLOR).items()) == [
        ("Ann", Friend(2, 1, [7, 0])),
        ("Bob", Friend(2, 0, [9, 0])),
        ("Cy", Friend(1, 0, [9])),
    ]
    assert (Friend(2, 0, [9, 0]).average, Friend(2, 0, [0, 9]).best, Friend(1).best) == (4.5, 9, None)
    meetings = [
        Meeting(C, LATER, "won", None, (0, 0)),
        Meeting(B, NOON, "drawn", None, (0, 0)),
        *[Meeting(A, LATER, "lost", None, (0, 0))] * 2,
    ]
    assert list(opponents_of(meetings, known).items()) == [
        ("Ann", HeadToHead(lost=2)),
        ("Bob", HeadToHead(drawn=1)),
        ("Cy", HeadToHead(won=1)),
    ]


def test_a_record_is_given_its_ids_and_unknown_ones_are_noted():
    known = directory()
    record = known.learn_and_add_ids(record_of(scorepad()))
    assert [player.id for player in record.setup.players] == [A, known.holder("Bob")]
    assert (other := directory()).learn_and_add_ids(record) == record and other.labels == known.labels
    assert known.labels[A] == Label(False, NOON, "Ann")
    assert known.learn_and_add_ids(alone := record_of(new_game())) == alone


def test_what_is_stored_is_in_one_order_and_an_entry_is_news_only_once():
    known, merges = directory(a="A"), [Merge(B, A, "alike"), Merge(A, C, "alike"), Merge(D, C, "alike")]
    assert all(map(known.offer_merge, reversed(merges))) and known.known().merges == merges
    assert not known.offer_merge(merges[0]) and not known.offer_label(A, known.labels[A])


def test_a_split_touches_no_merge_that_is_a_step_away():
    known = directory(a="A", b="B", c="C", d="D", e="E")
    known.merge(A, B, NOON)
    known.merge(B, C, NOON)
    known.offer_merge(Merge(D, "e" * 10, "alike"))
    assert known.split(A, NOON) == {A, B} and known.merges[frozenset((A, B))].holds is False
    assert (known.root(B), len(known.group(D))) == (C, 2)


def test_only_a_name_that_was_merged_on_request_is_still_held_and_gives_way_to_a_root():
    known = directory(a="Old", b="New", c="Bob", d="Bob")
    known.rename(B, "New", NOON)
    known.offer_merge(Merge(A, B, "alike"))
    known.merge(C, B, NOON)
    assert (known.holder("Old"), known.name_of(D), known.name_of(C), known.group(B)) == (
        None,
        "Bob",
        "Bob 2",
        {A, B, C},
    )


def test_own_ids_are_joined_first_and_a_request_last():
    known = directory([A, B], a="A", b="B", c="C")
    known.offer_merge(Merge(C, A, "alike"))
    known.offer_merge(Merge(C, B, "own", LATER))
    assert known.root(C) == B
    known = directory(a="Zed", b="Bob", c="Al")
    known.offer_merge(Merge(B, C, "asked", NOON))
    known.offer_merge(Merge(A, B, "alike", LATER))
    assert known.root(A) == C


def test_a_merge_from_before_ids_is_one_that_was_asked_for():
    changes = [NameChange("Jo", "Al", NOON, lasts=True), NameChange("Al", "Cy", NOON, lasts=False)]
    known = directory(changes=changes)
    (early,), (late,) = (known.learn_ids([Player("Jo")], played) for played in (NOON, LATER))
    assert len({early, late, *known.learn_ids([Player("Cy")], NOON), known.earlier.guest_id("Jo")}) == 4
    assert (known.labels[early], known.holder("Jo") in (early, late)) == (Label(False, NOON, "Jo"), True)
    assert (
        shown(known, "Jo", "Al", played=LATER) == ["Jo", "Al"]
        and not known.labels[known.add_guest("X", NOON)].is_chosen
    )
    for names in (("", "A"), ("A", "")):
        with pytest.raises(ParlorError):
            NameChange(*names, NOON, lasts=True)


def test_the_order_of_records():
    known = directory(a="A", b="B", c="C", d="D")
    tables = [(A, B), (D, B), (D, C), (C, B), (C, A), (D, A)]
    games = [
        SimpleNamespace(
            rules=PARLOR, friends=[Sitter("X", won, 9), Sitter("Y", lost, 5)], played=NOON, rivals_best=0
        )
        for won, lost in tables
    ]
    assert [(name, each.wins) for name, each in friends_of(games, known, PARLOR).items()] == [
        *zip("DCAB", (3, 2, 1, 0), strict=True)
    ]
    meetings = [
        Meeting(A, LATER, "won", None, (0, 0)),
        Meeting(B, NOON, "won", None, (0, 0)),
        *[Meeting(C, LATER, "lost", None, (0, 0))] * 2,
    ]
    assert list(opponents_of(meetings, known)) == ["C", "B", "A"]


def test_an_id_counts_as_the_person_or_the_sender_that_it_was_merged_with():
    known = directory([A], a="Ann", b="Bob", c="Cy", d="Di")
    known.senders.add(C)
    assert (known.person_among([B, C]), known.is_sender(D)) == (None, False)
    known.merge(B, A, NOON)
    known.merge(C, D, NOON)
    assert (known.person_among([C, B]), known.is_sender(D), known.is_sender(A)) == (A, True, False)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Sam#a", A), ("SAM#bb", B), ("Sa#a", A), ("Sam#", None), ("Sam#c", None), ("Sam#d", None), ("a", None)],
)
def test_a_marked_name_means_the_one_sender_whose_name_and_id_begin_so(typed, meant):
    known = directory(a="Sam", b="Sam", c="Cy", d="Sam")
    known.senders.update((A, B, C))
    assert known.marked(typed) == meant


def test_the_mark_is_the_last_one_in_a_name():
    known = directory(a="No#1")
    known.senders.add(A)
    assert known.marked("No#1#a") == A


def test_disowning_an_id_undoes_only_the_merges_of_its_own_computers():
    known = directory([A], a="Ann", b="Ann", c="Cy", d="Di")
    known.rename(A, "Anna", NOON)
    stranger = "e" * 10
    for merge in (Merge(B, A, "own"), Merge(C, A, "asked", NOON), Merge(stranger, D, "own")):
        known.offer_merge(merge)
    assert known.group(A) == {A, B, C}
    known.disown(A)
    assert (known.group(A), known.group(D)) == ({A, C}, {D, stranger})
    assert (known.labels[A].name, known.labels[A].is_chosen) == ("Anna", False)


def test_forgetting_people_keeps_those_merged_with_the_rest_and_the_renames_that_lead_to_them():
    to_ann, to_guest = NameChange("Nan", "Ann", NOON, False), NameChange("Rob", "Bob", NOON, False)
    known = directory([A], [to_ann, to_guest], a="Ann", b="Bob", c="Cy", d="Di")
    known.senders.update((B, C))
    known.merge(B, A, NOON)
    known.merge(C, D, NOON)
    assert known.holder("Di") == D
    known.keep_only([B])
    assert (known.labels.keys(), known.senders, known.group(A)) == ({A, B}, {B}, {A, B})
    assert (known.holder("Di"), known.root(C)) == (None, C)
    assert known.earlier == EarlierNames("salt", [to_ann], {"ann": A})
    known.keep_only([])
    assert known.earlier == EarlierNames("salt")


def test_the_merges_that_are_given_out_follow_a_chain_and_leave_out_other_peoples():
    known = directory(a="Ann", b="Bob", c="Cy", d="Di")
    e, f, g, h = (digit * 10 for digit in "1234")
    chain = [(A, B), (B, C), (C, e), (e, D)]
    for old, new in [*chain, (f, g), (g, h), (h, f)]:
        known.offer_merge(Merge(old, new, "alike"))
    assert {(each.old, each.new) for each in known.known({A, D}).merges} == set(chain)


def test_nobody_is_called_by_an_unknown_name():
    assert directory(b="Bob").guests_called("Cy") == []
