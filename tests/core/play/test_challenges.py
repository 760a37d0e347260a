"""Two installs that share nothing but text."""

from datetime import timedelta

import pytest

from pipparlor_core.career.league import day_table
from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import Folders
from pipparlor_core.game.challenge import Challenge
from pipparlor_core.game.challenge_code import code_of, read_code
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.play.parlor import Parlor
from tests.core.game.test_challenge_code import challenge
from tests.helpers import CLASSIC, finish, play_like, play_turns, quietly, take


@pytest.fixture
def ann(tmp_path, clock, solved):
    parlor = Parlor(Folders.under(tmp_path / "ann")._replace(cache=solved), clock)
    yield parlor
    parlor.close()


def code(parlor, match):
    return parlor.tables.challenges.code(match.record, match.game)


def record(parlor):
    return [(name, each.won, each.lost, each.drawn) for name, each in parlor.statistics().opponents.items()]


def test_a_challenge_its_reply_and_the_record(parlor, launch, ann, seeds):
    first = play_like(ann, ann.tables.solo("Ann", CLASSIC, True))
    match = play_turns(take(parlor, f"Beat this! {code(ann, first)}", "Bob"), 4)
    assert (match.game.setup.practice, match.coach.allowed, match.can_take_back) == (True, False, False)
    match.close()
    match = (bob := launch()).unfinished.resume()
    then = next(game for game, _ in first.game.history() if game.card.turns_played == 4)
    assert match.scoreboard.cards[1] == then.card and match.points_to_pass(match.game) is None
    play_turns(match, 8)
    assert match.points_to_pass(match.game) == first.game.card.total + 1 - match.game.card.total
    assert (finish(match).outcome.kind, match.winner, bob.profile.coins()) == ("lost", 1, 0)
    for _ in range(2):
        reply = take(ann, f"> {code(ann, first)}\n{code(bob, match)}", "Ann")
    assert (reply.record.id, reply.outcome) == (first.record.id, ("won", match.outcome.margin))
    assert (record(ann), record(bob)) == ([("Bob", 1, 0, 0)], [("Ann", 0, 1, 0)])
    turns = [
        [
            each.game.turn
            for each in copy.reviews.of_game(game.record, game.game, sent=game.sent).first_difference
        ]
        for copy, game in ((ann, reply), (bob, match))
    ]
    assert turns[0] == turns[1] and bob.tables.play_after(match).sent is None


def test_only_the_first_games_on_the_dice_count(parlor):
    own = finish(parlor.tables.solo("Bob", PARLOR, True, "abcd-2345"))
    play_like(parlor, parlor.tables.solo("Bob", PARLOR, True, "abcd-2345"))
    sent = sorted((challenge(luck=luck) for luck in range(9)), key=lambda each: each.score)
    for each in (sent[0], sent[-1].named("ANN")):
        assert take(parlor, code_of(each), "Bob").record.id == own.record.id
    assert sent[0].score < own.game.card.total and record(parlor) == [("Ann", 1, 0, 0)]


def test_ones_own_code_is_compared_and_counts_for_nothing(parlor):
    match = finish(parlor.tables.solo("You", PARLOR, False))
    assert take(parlor, code(parlor, match), "You").outcome.kind == "drawn"
    assert record(parlor) == []


@pytest.mark.parametrize("begun", [0, 2])
def test_todays_daily_is_the_real_one_and_joins_the_ranking(parlor, ann, clock, begun):
    first = play_like(ann, ann.tables.daily("Ann"))
    play_turns(parlor.tables.daily("You"), begun).close()
    match = take(parlor, code(ann, first), "You")
    assert match.game.card.turns_played == begun
    assert finish(match).settlement.paid and parlor.tables.dailies.streak() == 1
    ranking = [("Ann", first.game.card.total), ("You", match.game.card.total)]
    assert [
        (each.name, each.average) for each in day_table(parlor.league.gather(), clock().date())
    ] == ranking


@pytest.mark.parametrize(("seed", "boosts"), [("daily-2027-03-11", False), ("daily-2027-03-10", True)])
def test_a_code_is_no_way_to_rehearse_a_daily(parlor, seed, boosts):
    with pytest.raises(ParlorError, match="Daily of 2027-03-1"):
        take(parlor, code_of(challenge(seed=seed, boosts=boosts)), "You")
    assert parlor.store.received.read() == []


def test_it_all_goes_with_an_export(parlor):
    finish(take(parlor, code_of(challenge()), "Bob")).close()
    before = record(parlor)
    assert before
    backup = parlor.household.reset(quietly).path
    assert parlor.store.received.read() == []
    assert [parlor.transfers.import_file(backup, quietly).challenges for _ in range(2)] == [1, 0]
    assert record(parlor) == before


def test_a_friends_file_is_compared_under_the_right_names(parlor, ann):
    theirs = play_like(ann, ann.tables.solo("You", PARLOR, False, "x"))
    path = ann.store.finished.path(theirs.record.id)
    assert len(parlor.reviews.of_file(path).players) == 1
    own = finish(parlor.tables.solo("You", PARLOR, False, "x"))
    scores = [("Player", theirs.game.card.total), ("You", own.game.card.total)]
    assert [(each.name, each.score) for each in parlor.reviews.of_file(path).players] == scores
    assert len(parlor.reviews.of_file(parlor.store.finished.path(own.record.id)).players) == 1


def test_a_challenge_that_counts_in_a_record_is_not_deleted(parlor):
    lost = finish(take(parlor, code_of(challenge()), "Bob"))
    setup = lost.game.setup
    again = finish(parlor.tables.solo("Bob", setup.rules, setup.boosts, setup.seed))
    with pytest.raises(ParlorError, match="counts in your record"):
        parlor.tables.delete_finished(lost.record)
    parlor.tables.delete_finished(again.record)
    assert parlor.statistics().history == [lost.record.id]


def test_a_friends_file_is_no_way_to_rehearse_a_daily(parlor, ann):
    path = ann.store.finished.path(finish(ann.tables.daily("Ann")).record.id)
    with pytest.raises(ParlorError, match="Finish your own first"):
        parlor.reviews.of_file(path)
    finish(parlor.tables.daily("Bob"))
    assert len(parlor.reviews.of_file(path).players) == 2


def test_after_a_rename_a_quoted_code_is_still_ones_own(parlor, ann):
    ann.household.names.rename("You", "Ann")
    first = play_like(ann, ann.tables.solo("You", PARLOR, False, "x"))
    reply = finish(take(parlor, quoted := code(ann, first), "Bob"))
    ann.household.names.rename("Ann", "Anna")
    assert take(ann, f"> {quoted}\n{code(parlor, reply)}", "Anna").sent.name == "Bob"
    assert record(ann) == [("Bob", 1, 0, 0)]


def test_a_code_without_an_id_is_ones_own_under_the_name_that_one_had_then(parlor):
    parlor.profile.change_settings(name="Ann")
    own = finish(parlor.tables.solo("You", PARLOR, False, "x"))
    parlor.household.names.rename("Ann", "Anna")
    for name, opponents in (("Ann", []), ("Bob", [("Bob", 0, 0, 1)])):
        take(parlor, code_of(Challenge(own.game, False).named(name, "")), "Anna")
        assert record(parlor) == opponents


@pytest.mark.parametrize("sender", ["", "0123456789"])
def test_a_namesake_is_somebody_else_and_keeps_their_name(parlor, sender):
    parlor.household.names.rename("You", "Ann")
    for seed in "ab":
        finish(take(parlor, code_of(challenge(seed=seed).named("Ann", sender)), "Ann"))
    assert [(name, sum(duels)) for name, *duels in record(parlor)] == [("Ann 2", 2)]
    parlor.household.names.rename("Ann", "Anna")
    assert list(parlor.statistics().opponents) == ["Ann"]


def test_a_sender_is_followed_by_id_and_joins_their_codes_from_before_ids(parlor):
    def met(seed, name, sender):
        finish(take(parlor, code_of(challenge(seed=seed).named(name, sender)), "Bob"))
        return {name: sum(duels) for name, *duels in record(parlor)}

    assert (met("a", "Ann", ""), met("b", "Ann", "a" * 10)) == ({"Ann": 1}, {"Ann": 2})
    assert "Splitting undoes that" in parlor.household.take_notices()[0]
    assert met("c", "Ann", "b" * 10) == {"Ann": 2, "Ann 2": 1}
    assert met("d", "Anna", "a" * 10) == met("b", "Ann", "a" * 10) == {"Anna": 3, "Ann": 1}
    parlor.household.names.rename("Anna", "Mum")
    assert met("e", "Anna", "a" * 10) == {"Mum": 4, "Ann": 1}


def test_a_code_says_whether_its_daily_counted_and_a_replay_sends_the_one_that_did(parlor, clock):
    tables, today = parlor.tables, clock().date()
    starts = [
        lambda: tables.daily_of("You", today - timedelta(1)),
        lambda: tables.daily("You"),
        lambda: tables.solo("You", PARLOR, False, f"daily-{today}"),
        lambda: tables.daily("You"),
    ]
    matches = [finish(start()) for start in starts]
    sent = [read_code(tables.challenges.code(match.record, match.game)) for match in matches]
    assert [(each.counted, each.is_renamed) for each in sent] == [(at == 1, False) for at in range(4)]
    assert tables.challenges.latest().record.id == matches[1].record.id
    parlor.household.names.rename("You", "Ann")
    assert read_code(tables.challenges.code(*tables.challenges.latest())).is_renamed
