"""Groups that form from chats, and what a rename, an import or a reset does to them."""

import json
from datetime import timedelta

import pytest

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.challenge_code import code_of, read_code
from pipparlor_core.play.household.league_groups import Placement
from tests.core.game.test_challenge_code import challenge
from tests.core.play.test_league import MONDAY, TODAY, YESTERDAY, table
from tests.core.play.test_records import sit
from tests.helpers import daily_code, finish, play_like, quietly


def paste(parlor, *names, day=YESTERDAY, **options):
    return parlor.chats.take_paste(" ".join(daily_code(name, day) for name in names), **options)


def groups(parlor):
    parlor.league.gather()
    return {each.name: sorted(parlor.league.names_in(each).values()) for each in parlor.league.groups.all()}


def names(parlor):
    return sorted(row[1] for row in table(parlor))


def set_member(parlor, name, is_in):
    parlor.league.gather()
    parlor.league.groups.set_member(parlor.league.member_called(name).id, is_in=is_in)


def test_groups_form_from_who_is_in_a_chat(parlor):
    assert paste(parlor, "Mum").placement == Placement("Mum", True, ["Mum"], [])
    assert paste(parlor, "Dad").placement == Placement("Mum", False, ["Dad"], [])
    assert not parlor.league.has_several_groups
    assert paste(parlor, "Eve", "Dan").placement == Placement("Dan & Eve", True, ["Dan", "Eve"], [])
    assert (names(parlor), parlor.league.has_several_groups) == (["Dan", "Eve"], True)
    assert paste(parlor, "Dan", "Gran", "Mum", "Dad").placement == Placement(
        "Mum", False, ["Dan", "Gran"], []
    )
    assert paste(parlor, "Dan", "Sis").placement.group == "Mum"
    assert paste(parlor, "Mum", "Flo", group="dan & eve").placement.joined == ["Flo", "Mum"]
    assert (
        paste(parlor, "Dan", day=TODAY).placement.group == paste(parlor, "Gus").placement.group == "Dan & Eve"
    )
    assert groups(parlor) == {
        "Dan & Eve": ["Dan", "Eve", "Flo", "Gus", "Mum", "You"],
        "Mum": ["Dad", "Dan", "Gran", "Mum", "Sis", "You"],
    }


def test_a_front_end_may_ask_about_one_stranger_among_several_groups(parlor):
    assert paste(parlor, "Mum", may_ask=True).unplaced == paste(parlor, "Dad", may_ask=True).unplaced == {}
    assert (
        paste(parlor, "Dan", "Eve", may_ask=True).unplaced
        == paste(parlor, "Eve", may_ask=True).unplaced
        == {}
    )
    taken = paste(parlor, "Gus", may_ask=True)
    assert (taken.new, taken.placement, list(taken.unplaced.values()), names(parlor)) == (
        1,
        None,
        ["Gus"],
        ["Dan", "Eve"],
    )
    assert paste(parlor, "Gus", group="Club", may_ask=True).placement.is_new


def test_a_removed_member_stays_out_and_comes_back_with_their_games(parlor):
    paste(parlor, "Ann", "Bo")
    set_member(parlor, " bo", False)
    assert paste(parlor, "Ann", "Bo", day=MONDAY).placement.kept_out == ["Bo"] and names(parlor) == ["Ann"]
    assert [(each.name, each.is_in) for each in parlor.league.members()] == [("Ann", True), ("Bo", False)]
    set_member(parlor, "Bo", True)
    assert sorted((row[1], row[2]) for row in table(parlor)) == [("Ann", 2), ("Bo", 2)]
    for name, why in (("You", "each of your own groups"), ("Zed", "It knows: Ann, Bo, You")):
        with pytest.raises(ParlorError, match=why):
            set_member(parlor, name, False)


def test_a_group_is_renamed_and_deleted_and_its_games_are_kept(parlor):
    paste(parlor, "Ann", "Bo"), paste(parlor, "Cy", "Di")
    league_groups = parlor.league.groups
    for name in ("home", "Home"):
        league_groups.rename(league_groups.all()[0 if name == "home" else 1].name, name)
    with pytest.raises(ParlorError, match="already"):
        league_groups.rename("Cy & Di", "HOME")
    with pytest.raises(ParlorError, match="no group called"):
        league_groups.delete("Club")
    league_groups.delete("Cy & Di")
    assert (list(groups(parlor)), names(parlor)) == (["Home"], ["Ann", "Bo"])
    league_groups.delete("home")
    assert (groups(parlor), names(parlor), paste(parlor, "Ann", "Bo").known) == ({}, [], 2)


def test_before_any_group_the_league_shows_the_people_here(parlor):
    for name in ("Bob", "Cy", "Di"):
        parlor.household.switch_to(parlor.household.add(name))
        finish(parlor.tables.daily(name))
    assert (groups(parlor), names(parlor)) == ({}, ["Bob", "Cy", "Di"])
    set_member(parlor, "Bob", False)
    assert (names(parlor), list(groups(parlor).values())) == (["Cy", "Di"], [["Cy", "Di"]])


def test_groups_go_with_an_export_and_merge_in_either_order(parlor, other, send):
    paste(parlor, "Ann", "Bo", group="Home"), paste(other, "Bo", "Cy", group="Home"), paste(other, "Di", "Ed")
    set_member(parlor, "Bo", False)
    assert (send(parlor, other).groups, send(other, parlor).groups, send(other, parlor).groups) == (1, 2, 0)
    assert groups(parlor) == groups(other) == {"Di & Ed": ["Di", "Ed", "You"], "Home": ["Ann", "Cy", "You"]}


def test_a_reset_takes_the_groups_and_its_export_brings_them_back(parlor, tmp_path):
    paste(parlor, "Ann", "Bo", group="Home")
    earlier = parlor.transfers.export(tmp_path / "earlier", quietly).path
    assert parlor.transfers.export(earlier, quietly).kept is None
    parlor.league.groups.delete("Home")
    assert parlor.transfers.export(earlier, quietly).kept
    paste(parlor, "Ann", "Bo", group="Work")
    backup = parlor.household.reset(quietly)
    assert (groups(parlor), backup.contents.groups) == ({}, 1)
    parlor.transfers.import_file(backup.path, quietly)
    assert groups(parlor) == {"Work": ["Ann", "Bo", "You"]}


@pytest.mark.parametrize("by_export", [False, True])
def test_a_store_from_before_groups_gets_one_of_everyone_that_it_showed(parlor, other, tmp_path, by_export):
    for name in ("Ann", "Bo", "Cy"):
        parlor.chats.take_paste(daily_code(name, YESTERDAY, counted=None), group=name)
    if by_export:
        lines = parlor.transfers.export(tmp_path / "old", quietly).path.read_text("utf-8").splitlines()
        lines = [line for line in lines[:-1] if '"kind":"groups"' not in line]
        (tmp_path / "old").write_text(
            "\n".join([*lines, json.dumps({"kind": "end", "lines": len(lines) - 1})]), "utf-8"
        )
        (parlor := other).transfers.import_file(tmp_path / "old", quietly)
    else:
        (parlor.folders.data / "groups.json").unlink()
        assert names(parlor) == ["Ann", "Bo", "Cy"] and not (parlor.folders.data / "groups.json").exists()
    paste(parlor, "Di", "Ed")
    assert groups(parlor) == {"Ann, Bo +1": ["Ann", "Bo", "Cy", "You"], "Di & Ed": ["Di", "Ed", "You"]}


def test_a_newer_versions_groups_are_left_alone_and_the_codes_are_still_taken(parlor):
    paste(parlor, "Ann")
    (path := parlor.folders.data / "groups.json").write_text('{"version": 9}')
    assert (paste(parlor, "Bo").new, names(parlor), path.read_text()) == (1, ["Ann", "Bo"], '{"version": 9}')
    assert any("groups.json" in notice for notice in parlor.household.take_notices())


def signed(name, day, identity="1" * 10):
    return code_of(read_code(daily_code("Sam", day)).named(name, identity))


@pytest.mark.parametrize("step", [1, -1])
def test_a_friend_has_the_name_on_their_latest_card_unless_renamed_here(parlor, step):
    for code in [signed("Sam", MONDAY), signed("Sammy", YESTERDAY), signed("Sammy", MONDAY, "2" * 10)][
        ::step
    ]:
        parlor.chats.take_paste(code)
    assert names(parlor) == ["Sammy#11", "Sammy#22"]
    parlor.household.names.rename("sammy#11", "Uncle")
    parlor.chats.take_paste(signed("Samuel", TODAY))
    assert names(parlor) == ["Sammy", "Uncle"]


def test_a_name_that_was_chosen_for_the_daily_is_the_one_in_the_league(parlor):
    match = parlor.tables.daily("Ana")
    match.keep_name()
    finish(match)
    parlor.profile.change_settings(name="Beth")
    assert (names(parlor), parlor.league.own_name) == (["Ana"], "Ana")


def test_ones_own_codes_are_treated_like_anyones(parlor, other):
    own = play_like(parlor, parlor.tables.daily("You"))
    identity = own.game.setup.players[0].id
    same = parlor.tables.challenges.code(own.record, own.game)
    lower, practice = (
        code_of(read_code(daily_code("Me", TODAY, 0, counted)).named("Me", identity))
        for counted in (True, False)
    )
    for each in (parlor, other):
        taken = each.chats.take_paste(f"{same} {practice} {lower}")
        assert (taken.new, taken.practice) == ((0, 0) if each is parlor else (3, 1))
    assert (
        table(parlor) == table(other) and table(other)[0][4] == read_code(lower).score < own.game.card.total
    )
    assert (len(parlor.store.received.read()), parlor.statistics().opponents, groups(parlor)) == (1, {}, {})


def test_a_solo_code_with_boosts_on_todays_seed_waits_and_is_not_damaged(parlor):
    code = code_of(challenge(seed=f"daily-{TODAY}").named("Ann", "1" * 10)._replace(counted=False))
    taken = parlor.chats.take_paste(code)
    assert (taken.new, taken.early, taken.damaged) == (0, 1, [])
    finish(parlor.tables.daily("You"))
    assert (parlor.chats.take_paste(code).new, names(parlor)) == (1, ["You"])


def test_crowns_are_unseen_once_for_each_group_and_again_if_they_change_hands(parlor, clock):
    def unseen():
        parlor.league.gather()
        parlor.league.grade(parlor.league.latest_crowned_week())
        if recap := parlor.league.unseen_recap():
            parlor.league.note_seen(recap)
        return recap is not None

    paste(parlor, "Ann", "Bo")
    assert not unseen()
    clock.time += timedelta(days=5)
    assert [unseen(), unseen()] == [True, False]
    paste(parlor, "Ann", "Bo", group="Same")
    assert [unseen(), unseen()] == [True, False]
    for day in (MONDAY, YESTERDAY, TODAY):
        paste(parlor, "Cy", day=day)
    assert [unseen(), unseen()] == [True, False]


def test_the_runners_are_the_groups_other_cards_of_that_day(parlor):
    paste(parlor, "Dan", "Eve", day=TODAY), paste(parlor, "Ann", "Bo"), paste(parlor, "Ann", day=TODAY)
    finish(parlor.tables.daily("You"))
    (runner,) = parlor.league.runners(TODAY)
    assert (runner.name, runner.totals[-1]) == ("Ann", read_code(daily_code("Ann", TODAY)).score)


def test_codes_without_an_id_go_by_their_name_and_a_new_sender_joins_that_guest(parlor):
    sit(parlor, "Ann", "Cy")
    nameless = [
        code_of(read_code(daily_code(name, day)).named(name, ""))
        for name, day in (("ann", MONDAY), ("Bo", MONDAY), ("BO", TODAY))
    ]
    parlor.chats.take_paste(" ".join([*nameless, daily_code("Ann", YESTERDAY)]))
    assert sorted((row[1].title(), row[2]) for row in table(parlor)) == [("Ann", 2), ("Bo", 2)]
