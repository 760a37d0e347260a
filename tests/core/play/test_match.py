import pytest

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.rules import PARLOR
from tests.helpers import CLASSIC, finish, play_turns, seed_with


def solo(parlor, seed=None, boosts=True):
    return parlor.tables.solo("You", PARLOR, boosts, seed)


def test_holding_one_of_two_equal_dice_holds_just_that_one(parlor):
    match = solo(parlor, seed_with(lambda dice: dice[0] == dice[1]))
    match.roll(())
    match.toggle_hold(1)
    assert match.held == (1,)


def test_resuming_shows_the_same_dice_and_deals_the_same_next(parlor, launch):
    match = solo(parlor)
    match.roll(())
    match.toggle_hold(2)
    match.close()
    resumed = launch().unfinished.resume()
    assert (resumed.game, resumed.held) == (match.game, (2,))
    resumed.roll(resumed.held)
    assert resumed.game == match.game.roll((2,))


def test_take_back_restores_the_holds_and_never_deals_other_dice(parlor, launch):
    match = solo(parlor)
    match.roll(())
    match.toggle_hold(4)
    before = match.game
    play_turns(match, 1).close()
    next_dice = match.game.roll().dice
    match = launch().unfinished.resume()
    match.take_back()
    assert (match.game, match.held) == (before, (4,))
    assert play_turns(match, 1).game.roll().dice == next_dice


def test_starting_a_game_discards_no_other_and_keeps_no_empty_one(parlor):
    first, second = play_turns(solo(parlor), 1), play_turns(solo(parlor), 2)
    solo(parlor).close()
    assert [saved.record.id for saved in parlor.unfinished.waiting()] == [
        second.record.id,
        first.record.id,
    ]


def test_a_finished_game_is_counted_once(parlor, launch):
    match = finish(solo(parlor))
    parlor.store.unfinished.save(match.record, match.game)
    assert launch().store.counter.totals().games == 1
    with pytest.raises(ParlorError, match="no unfinished game"):
        launch().unfinished.resume()


def test_bests_are_kept_apart_and_practice_moves_none(parlor):
    boosted = finish(solo(parlor))
    assert boosted.settlement.new_best
    assert not finish(solo(parlor, "demo", boosts=False)).settlement.new_best
    assert solo(parlor).tally.best == boosted.game.card.total
    assert solo(parlor, boosts=False).tally is None
    totals = parlor.profile.totals()
    assert (totals.games, totals.practice_games) == (1, 1)


def test_a_rematch_swaps_seats(parlor):
    setup = parlor.tables.friends(["A", "B"], CLASSIC, "demo").game.setup
    again = parlor.tables.play_again(setup).game.setup
    assert (again.names, again.rules, again.practice) == (["B", "A"], CLASSIC, False)
