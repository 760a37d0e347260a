"""The state of today's Daily, and the dice that must wait for it."""

from datetime import timedelta, timezone

import pytest

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.challenge_code import code_of, read_code
from pipparlor_core.game.rules import PARLOR
from tests.core.game.test_challenge_code import challenge
from tests.helpers import NOON, daily_code, finish, play_turns

TODAY, DAY = NOON.date(), timedelta(days=1)


def test_the_status_follows_todays_game(parlor, clock):
    dailies = parlor.tables.dailies

    def status():
        parlor.profile.totals()
        return dailies.status(parlor.unfinished.waiting()), dailies.would_count(clock().date())

    play_turns(parlor.tables.solo("You", PARLOR, False), 1)
    assert status() == ((None, False, 0), True) and not dailies.would_count(TODAY - DAY)
    match = play_turns(parlor.tables.daily("You"), 1)
    assert status() == ((None, True, 0), True)
    score = finish(match).game.card.total
    assert status() == ((score, False, 1), False)
    clock.time += DAY
    assert status() == ((None, False, 1), True)


def test_a_daily_that_was_begun_still_counts_after_midnight(parlor, clock):
    play_turns(parlor.tables.daily("You"), 1)
    clock.time += DAY
    assert parlor.tables.dailies.would_count(TODAY)
    with pytest.raises(ParlorError, match=r"2027-03-10\. Finish your own first"):
        parlor.tables.dailies.check_no_rehearsal(TODAY)


def test_the_streak_is_unknown_during_a_long_count(parlor, monkeypatch):
    monkeypatch.setattr(parlor.store.counter, "known_totals", lambda: None)
    assert parlor.tables.dailies.known_streak() is None


def test_the_next_daily_comes_at_midnight(parlor, clock):
    clock.time = NOON.replace(hour=21, minute=30, tzinfo=timezone(timedelta(hours=5, minutes=17)))
    assert abs(parlor.tables.dailies.until_next() - timedelta(hours=2, minutes=30)) < timedelta(seconds=5)


def test_todays_dice_cannot_be_rehearsed_in_a_challenge(parlor):
    code = code_of(challenge(seed=f"daily-{TODAY}", boosts=True))
    with pytest.raises(ParlorError, match="Finish your own first"):
        parlor.tables.take_challenge(code, "You")
    finish(parlor.tables.daily("You"))
    parlor.tables.dailies.check_no_rehearsal(TODAY - DAY)
    assert parlor.tables.take_challenge(code, "You").game.setup.boosts
    with pytest.raises(ParlorError, match="2027-03-11, which is still to come"):
        parlor.tables.dailies.check_no_rehearsal(TODAY + DAY)


def test_a_challenge_that_was_begun_goes_on_and_no_other_game_is_taken_for_it(launch):
    parlor, code = launch(), code_of(challenge(seed="same"))
    play_turns(
        parlor.tables.solo(
            "You", read_code(code).game.setup.rules, read_code(code).game.setup.boosts, "same"
        ),
        3,
    )
    play_turns(parlor.tables.take_challenge(code_of(challenge(seed="other")), "You"), 2)
    assert play_turns(parlor.tables.take_challenge(code, "You"), 1).game.turn == 2
    parlor.close()
    assert launch().tables.take_challenge(code, "You").game.turn == 2


def test_namesakes_games_are_offered_under_their_marks(parlor):
    twin = code_of(read_code(daily_code("Sam", TODAY, luck=1)).named("Sam", "1234567890"))
    chat = parlor.chats.take_paste(f"{daily_code('Sam', TODAY)} {twin} {daily_code('Bo', TODAY)}")
    assert [each.name[:4] for each in chat.playable] == ["Sam#", "Sam#", "Bo"]


def test_a_code_carries_the_id_of_whoever_sends_it(parlor):
    match = finish(parlor.tables.solo("You", PARLOR, False))
    parlor.household.names.give_new_id(parlor.household.current)
    sender = read_code(parlor.tables.challenges.code(match.record, match.game)).sender
    assert sender == parlor.household.people.identity("") != match.game.setup.players[0].id


def test_somebody_who_gave_only_a_name_keeps_one_id_that_is_not_ones_own(parlor):
    seating = parlor.household.seating()
    ids = [seating.opponent(name) for name in ("Ann", "ann", "You", "You")]
    assert ids[0] == ids[1] != ids[2] == ids[3] != seating.own("You").id


def test_a_daily_that_is_under_way_goes_on_whoever_asks_and_whenever(launch, clock):
    def resumed(name, day):
        parlor = launch()
        match = play_turns(parlor.tables.daily_of(name, day), 1)
        notices = parlor.household.take_notices()
        parlor.close()
        return match.game.turn, match.record.is_counted_daily, notices

    assert resumed("Ann", TODAY - DAY) == (2, False, [])
    assert resumed("Ann", TODAY) == (2, True, [])
    assert resumed("ann", TODAY - DAY) == (3, False, [])
    clock.time += DAY
    turn, counts, (notice,) = resumed("Bo", TODAY)
    assert (turn, counts) == (3, True) and notice.startswith("This Daily is under way as Ann.")


def test_a_replay_has_an_id_of_its_own(parlor):
    first, second = (finish(parlor.tables.daily("You")).record for _ in range(2))
    assert first.id != second.id and len(parlor.store.finished.ids()) == 2
