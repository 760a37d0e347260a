"""Who sits down again, what a paste does first and on a full disk, and how the league names its members."""

import errno
import sys
from datetime import timedelta

import pytest

from pipparlor_core.errors import GuestsNameError, ParlorError
from pipparlor_core.game.challenge_code import code_of, read_code
from pipparlor_core.game.identity import derived_identity
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.setup import Computer, Player
from pipparlor_core.play.household import chats
from pipparlor_core.store import groups_file, saved_chats
from tests.helpers import NOON, daily_code, finish, quietly

NOVA, YESTERDAY = Computer(Rival.NOVA, Level.EASY), NOON.date() - timedelta(1)


def fail(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_rival_sits_down_again_as_itself_even_if_a_friend_has_taken_its_name(parlor):
    seating = parlor.household.seating()
    match = parlor.tables.friends([NOVA, "Ann", "Bo"], PARLOR)
    assert match.game.setup.players[0] == Player.of(NOVA)
    parlor.household.names.rename("Bo", "Bob")
    assert seating.again(match.record).names == ["Nova", "Ann", "Bob"]
    parlor.household.names.rename("Ann", "Nova")
    assert seating.again(match.record).names == ["Nova", "Ann", "Bo"]


def test_a_rename_onto_a_person_is_refused_and_onto_a_guest_offers_a_merge(parlor):
    finish(parlor.tables.friends(["Ann", "Bo"], PARLOR))
    parlor.household.people.add("Cy")
    with pytest.raises(GuestsNameError):
        parlor.household.names.rename("Ann", "Bo")
    with pytest.raises(ParlorError, match=r"called Cy already.$"):
        parlor.household.names.rename("Ann", "Cy")


def test_the_next_set_up_offers_a_merged_name_and_keeps_its_rivals(parlor):
    for names in (["Annie", "Cy"], ["Ann", "Bo"]):
        finish(parlor.tables.friends(names, PARLOR))
    parlor.profile.change_settings(friends=("Ann", "Bo", NOVA.title))
    parlor.household.names.merge("Ann", "Annie")
    parlor.household.names.forget_unneeded()
    assert parlor.settings.friends == ("Annie", "Bo", NOVA.title)


def test_the_members_of_a_group_stay_in_use_without_their_games(parlor):
    parlor.chats.take_paste(daily_code("Ann", YESTERDAY))
    parlor.league.groups.set_member(derived_identity("Bo"), is_in=True)
    assert derived_identity("Bo") in parlor.household.names.ids_in_use()


def test_a_game_that_has_ended_is_settled_before_a_code_is_looked_at(parlor, monkeypatch):
    monkeypatch.setattr(parlor.store.unfinished, "settle_ended", fail)
    code = daily_code("Ann", YESTERDAY)
    for take in (
        lambda: parlor.chats.take_paste(code),
        lambda: parlor.tables.challenges.take(code, "Bo"),
        lambda: parlor.tables.daily("Bo"),
    ):
        with pytest.raises(OSError, match="No space"):
            take()


def test_a_paste_may_hold_half_an_emoji_and_its_size_is_checked_before_it_is_encoded(parlor, monkeypatch):
    assert parlor.chats.take_paste(f"\ud83d {daily_code('Ann', YESTERDAY)}").new == 1
    checked = []
    monkeypatch.setattr(
        chats, "check_size", lambda size: (checked.append(size), saved_chats.check_size(size))
    )
    with pytest.raises(ParlorError):
        parlor.chats.take_paste("éé")
    assert checked == [2, 4]


def test_the_latest_day_of_a_chat_is_that_of_its_dailies_whatever_their_codes(parlor):
    days = [YESTERDAY - timedelta(back) for back in range(6)]
    for latest in range(5):
        assert (
            parlor.chats.take_paste(" ".join(daily_code("Ann", day) for day in days[latest:])).latest_day
            == days[latest]
        )


def test_codes_are_kept_and_the_player_is_told_when_the_groups_cannot_be_saved(parlor, monkeypatch):
    monkeypatch.setattr(groups_file, "write_document", fail)
    assert parlor.chats.take_paste(daily_code("Ann", YESTERDAY)).new == 1
    assert any("groups can't be saved" in notice for notice in parlor.household.take_notices())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows terminals put no backslash before a space")
def test_dropped_paths_are_read_as_a_shell_would_and_other_text_is_no_path(parlor, tmp_path):
    for name in ("Ann", "Bo"):
        (tmp_path / f"{name} chat.txt").write_text(daily_code(name, YESTERDAY), encoding="utf-8")
    assert parlor.chats.take_paste(f"{tmp_path}/Ann\\ chat.txt {tmp_path}/Bo\\ chat.txt").new == 2
    with pytest.raises(ParlorError, match="no challenge code"):
        parlor.chats.take_paste("/a\0b")


def test_a_dropped_path_is_read_up_to_the_limit_and_no_further(parlor, tmp_path):
    (path := tmp_path / "chat.txt").write_text(daily_code("Ann", YESTERDAY), encoding="utf-8")
    assert parlor.chats.take_paste(str(path).ljust(20_000)).new == 1
    with pytest.raises(ParlorError, match="no challenge code"):
        parlor.chats.take_paste(str(path).ljust(20_001))


def test_the_person_is_a_member_before_they_have_played(parlor):
    parlor.profile.change_settings(name="Zoe")
    parlor.chats.take_paste(daily_code("Ann", YESTERDAY))
    parlor.league.gather()
    own_id = parlor.household.people.identity(parlor.household.current.id)
    assert parlor.league.member_called("zoe") == (own_id, "Zoe", True)


def test_namesakes_are_members_under_their_marked_names_and_each_game_has_its_senders_id(parlor):
    later = read_code(daily_code("Ann", YESTERDAY)).named("Ann", "0" * 10)
    parlor.chats.take_paste(f"{daily_code('Ann', YESTERDAY - timedelta(1))} {code_of(later)}")
    (card,) = parlor.league.gather()[YESTERDAY]
    assert parlor.league.namesakes(None)[1] == ("0" * 10, card.name, True)
    assert parlor.league.game_of(YESTERDAY, card).sender == "0" * 10


def test_grading_reports_the_solvers_progress(parlor, monkeypatch):
    parlor.chats.take_paste(daily_code("Ann", YESTERDAY))
    parlor.league.gather()
    given, wait = [], parlor.solutions.wait
    monkeypatch.setattr(parlor.solutions, "wait", lambda key, *rest: (given.append(rest), wait(key))[1])
    parlor.league.grade([YESTERDAY], quietly)
    assert given == [(quietly,)]
