"""The league as a screen uses it: gathered and graded in the background, with each card's game at hand."""

import time
from datetime import timedelta

import pytest

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.challenge_code import code_of, read_code
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from tests.helpers import NOON, daily_code, eventually, finish, quietly

TODAY = NOON.date()


def days_back(*counts):
    return [TODAY - timedelta(count) for count in counts]


def take_days(parlor, days, names=("Ann", "Bo")):
    parlor.chats.take_paste(" ".join(daily_code(name, day) for day in days for name in names))


def test_the_day_that_is_looked_at_is_graded_first_and_then_its_week(parlor, monkeypatch):
    take_days(parlor, days_back(0, 7, 8, 9, 15))
    league, graded, grade = parlor.league, [], parlor.league.grade
    monkeypatch.setattr(league, "grade", lambda days: (graded.extend(days), grade(days)))
    assert not league.is_graded([])
    league.follow("a screen", *days_back(9))
    league._job.wait()
    assert league.is_graded(days_back(0, 1, 7, 8, 9, 15))
    assert graded == days_back(9, 7, 8, 0, 15)
    league.forget_cards()
    assert league.days is None
    league.follow("a screen", TODAY)
    league._job.wait()
    assert len(graded) == 5 and league.is_graded(days_back(0, 15))


def test_grading_turns_to_another_day_and_only_its_follower_stops_it(parlor, monkeypatch):
    take_days(parlor, days_back(0, 1, 14, 21))
    league, graded, grade = parlor.league, [], parlor.league.grade
    steps = [
        lambda: (league.stop("another"), league.look_at(*days_back(21))),
        lambda: league.stop("a screen"),
    ]

    def grade_and_act(days):
        eventually(lambda: league._job)
        grade(days)
        graded.extend(days)
        steps.pop(0)()

    monkeypatch.setattr(league, "grade", grade_and_act)
    league.follow("a screen", TODAY)
    league._job.wait()
    assert graded == days_back(0, 21) and league._job.is_cancelled and not league.is_graded(days_back(1))


def test_grading_reports_its_progress_and_agrees_with_the_review(parlor):
    take_days(parlor, days := days_back(1, 2))
    own, league, shares = finish(parlor.tables.daily("You")), parlor.league, []
    parlor.solutions.wait(SolutionKey(PARLOR))
    league.gather()
    league.grade([*days, *days_back(3), TODAY], shares.append)
    (review := parlor.reviews.of_game(own.record, own.game)).work_out(quietly)
    (card,), (player,) = league.days[TODAY], review.players
    assert shares == [0.25, 0.5, 1]
    assert (card.grade.accuracy, card.grade.skill) == (review.own_accuracy, player.expected - player.lost)
    assert (league.game_of(TODAY, card).name, league.game_of(TODAY, card).sender) == ("Player", card.id)
    assert league.gather()[TODAY] == [card]


def test_a_daily_is_given_its_runners_in_the_background(parlor):
    take_days(parlor, [TODAY])
    match = parlor.tables.daily("You")
    parlor.league.follow("a screen", TODAY)
    following = parlor.league._job
    parlor.league.find_runners(match)
    parlor.league._job.wait()
    assert sorted(each.name for each in match.runners) == ["Ann", "Bo"]
    assert following.is_cancelled and not following.is_running
    assert parlor.league.runners(*days_back(1)) == []


@pytest.mark.parametrize("then", ["follow", "find_runners", "forget_cards"])
def test_new_work_cancels_the_earlier_and_waits_for_it(parlor, monkeypatch, then):
    league, gather, gatherings = parlor.league, parlor.league.gather, []

    def gather_until_cancelled():
        gatherings.append("began")
        if len(gatherings) == 1:
            eventually(lambda: len(gatherings) > 1 and first.is_cancelled)
            time.sleep(0.05)  # in which new work that didn't wait would begin
            gatherings.append("ended")
        return gather()

    monkeypatch.setattr(league, "gather", gather_until_cancelled)
    league.follow("a screen", TODAY)
    first, given = league._job, {"follow": ["another", TODAY], "find_runners": [parlor.tables.daily("You")]}
    eventually(lambda: gatherings)
    gatherings.append("asked")
    getattr(league, then)(*given.get(then, []))
    if then in given:
        league._job.wait()
    assert gatherings[:3] == ["began", "asked", "ended"]


def test_a_screen_is_woken_once_the_cards_are_gathered_and_as_each_day_is_graded(parlor, monkeypatch):
    take_days(parlor, [TODAY])
    league, seen = parlor.league, []
    monkeypatch.setattr(parlor.store.jobs, "wake", lambda: seen.append(league.is_graded([TODAY])))
    league._work(None)
    assert seen == [False, True]


def test_the_same_winners_crowns_are_shown_again_for_another_week(parlor):
    for days in (days_back(14), days_back(7)):
        parlor.chats.take_paste(f"{daily_code('Ann', *days)} {daily_code('Bo', *days)}")
        parlor.league.grade(list(parlor.league.gather()))
    recap = parlor.league.unseen_recap()
    parlor.league.note_seen(recap._replace(monday=recap.monday - timedelta(7)))
    assert parlor.league.unseen_recap() == recap


def test_a_saved_chat_goes_to_the_group_that_is_named_or_is_asked_about(parlor, tmp_path):
    def take(names, *group, **options):
        (path := tmp_path / "a chat.txt").write_text(
            " ".join(daily_code(name, TODAY) for name in names), "utf-8"
        )
        return parlor.chats.take_paste(f"'{path}'", quietly, *group, **options)

    assert [take([name], name * 2).placement.group for name in "AB"] == ["AA", "BB"]
    assert list(take(["C"], may_ask=True).unplaced.values()) == ["C"]
    parlor.league.groups.choose("aa")
    assert parlor.chats.take_files([tmp_path / "a chat.txt"], quietly).placement.group == "AA"


def test_every_code_of_a_chat_is_accounted_for(parlor):
    known, early = daily_code("Ann", TODAY), daily_code("Ann", *days_back(-1))
    parlor.chats.take_paste(known)
    shares, text = [], f"{known} {early} {daily_code('Bo', TODAY)} {daily_code('Cy', TODAY)[:-9]}."
    chat = parlor.chats.take_paste(f"{text} {daily_code('Di', TODAY, counted=False)}", shares.append)
    assert (chat.new, chat.known, chat.early, chat.practice, len(chat.damaged), chat.found) == (
        2,
        1,
        1,
        1,
        1,
        5,
    )
    assert shares == pytest.approx([0.2, 0.2, 0.4, 0.6, 0.8, 0.9])


def test_members_are_listed_by_name_whether_they_are_in_or_out(parlor):
    take_days(parlor, days_back(1), ("Zed", "ann", "Bo"))
    league = parlor.league
    league.gather()
    league.groups.set_member(league.member_called(" ANN ").id, is_in=False)
    league.gather()
    assert [each[1:] for each in league.members()] == [("ann", False), ("Bo", True), ("Zed", True)]
    assert league.member_called("You") == (league._own_id, "You", True)


def test_of_namesakes_the_chosen_ones_pair_is_offered_with_the_earlier_first(parlor):
    def code(name, identity, back):
        return code_of(read_code(daily_code(name, *days_back(back))).named(name, identity * 10))

    parlor.profile.change_settings(name="Cy")
    parlor.chats.take_paste(f"{code('Cy', '9', 1)} {code('Ann', '1', 1)}")
    parlor.league.gather()
    assert parlor.league.namesakes(None) is None
    twins = [
        ("ann", "2", 3),
        ("Ann", "3", 2),
        ("Bo", "4", 2),
        ("Bo", "4", 0),
        ("Bo", "5", 1),
        ("Ann", "1", 1),
    ]
    parlor.chats.take_paste(" ".join(code(*each) for each in twins))
    parlor.league.gather()
    pairs = [parlor.league.namesakes(chosen * 10) for chosen in "135"]
    assert pairs[2][0] == ("4" * 10, "Bo#44", True)
    assert [[each.id[0] for each in pair] for pair in pairs] == [["2", "1"], ["3", "1"], ["4", "5"]]


@pytest.mark.parametrize(("shared_days", "is_offered"), [([1], True), ([1, 2], False)])
def test_namesakes_who_play_on_the_same_days_are_two_people(parlor, shared_days, is_offered):
    games = [read_code(daily_code("Sam", day)) for day in days_back(*shared_days)]
    parlor.chats.take_paste(
        " ".join(code_of(game.named("Sam", each * 10)) for game in games for each in "12")
    )
    parlor.league.gather()
    assert bool(parlor.league.namesakes(None)) == is_offered


def test_groups_are_spoken_of_only_once_there_are_two(parlor):
    several = []
    for names in (("Ann", "Bo"), ("Kim", "Lee")):
        take_days(parlor, [TODAY], names)
        parlor.league.gather()
        several.append(parlor.league.has_several_groups)
    assert several == [False, True]


def test_a_card_whose_file_has_gone_is_refused_and_ones_own_is_a_counted_daily(parlor):
    take_days(parlor, [TODAY], ["Ann"])
    finish(parlor.tables.daily("You"))
    cards = sorted(parlor.league.gather()[TODAY], key=lambda card: card.is_own)
    assert parlor.league.game_of(TODAY, cards[1])[1:] == (True, True, True)
    for path in parlor.folders.data.glob("*/*.json"):
        path.unlink()
    for card in cards:
        with pytest.raises(ParlorError, match="can't be read"):
            parlor.league.game_of(TODAY, card)
