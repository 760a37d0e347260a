from datetime import timedelta

import pytest
from msgspec import UNSET
from msgspec.structs import replace

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.copies import dated, joined, joined_finished
from pipparlor_core.game.parsing import parse_entry, parse_fix
from pipparlor_core.game.rules import PARLOR
from tests.helpers import NOON, new_game, record_of, scorepad


def fixed(game, *corrections):
    """Each is its words, and the minute at which it was made or None."""
    for words, minute in corrections:
        at = None if minute is None else NOON + timedelta(minutes=minute)
        game = game.play(replace(parse_fix(words, game), at=at))
    return game


def both_ways(one, other):
    first, second = joined(record_of(one), record_of(other)), joined(record_of(other), record_of(one))
    assert first.replay().cards == second.replay().cards
    assert joined(first, second).replay().cards == first.replay().cards
    return first.replay()


PAD = scorepad("threes 3", "ones 1", "twos 2", "fours 4")


@pytest.mark.parametrize("dates", [(1, 2, 3, 4, 5), [None] * 5])
def test_a_box_that_goes_back_to_an_earlier_value_stays_there(dates):
    synced = fixed(PAD, ("ann threes 12", dates[0]), ("ann threes 9", dates[1]))
    here = fixed(synced, ("ann threes 12", dates[2]))
    there = fixed(synced, ("bob ones 5", dates[3]), ("bob fours 8", dates[4]))
    assert [card.total for card in both_ways(here, there).cards] == [14, 13]


def test_the_later_correction_stands_however_many_the_other_copy_has():
    older = fixed(PAD, ("ann threes 6", 1), ("bob ones 2", 2))
    assert [card.total for card in both_ways(older, fixed(PAD, ("ann threes 9", 3))).cards] == [11, 6]
    assert both_ways(fixed(PAD, ("ann threes 6", None)), fixed(PAD, ("ann threes 9", -9))).card.total == 11


def test_a_later_correction_of_a_copy_that_was_left_behind_stands_too():
    behind = record_of(fixed(scorepad("threes 3"), ("ann threes 9", 2)))
    ahead = record_of(fixed(PAD, ("ann threes 6", 1)))
    both = joined(ahead, behind)
    assert (both.replay().card[Box.THREES], both.turns) == (9, PAD.moves)
    assert joined(both, behind) == both and joined(behind, ahead) is None


def test_a_box_that_was_moved_in_play_keeps_its_place_among_the_turns():
    moved = fixed(scorepad("threes 3", "ones 1"), ("ann threes to sixes 6", 1)).play(
        parse_entry("threes 9", PARLOR)
    )
    both = both_ways(fixed(moved, ("bob ones 2", 2)), fixed(moved, ("ann sixes 12", 3)))
    assert [card.total for card in both.cards] == [21, 2]


def test_a_correction_of_a_box_that_has_moved_away_is_dropped():
    both = both_ways(fixed(PAD, ("ann threes to sixes 6", 1)), fixed(PAD, ("ann threes 9", 2)))
    assert (both.card[Box.THREES], both.card.total) == (None, 8)


def test_points_moved_into_a_box_that_the_other_went_on_to_write_part_the_copies():
    moved = fixed(scorepad("threes 3", "ones 1"), ("ann threes to twos 4", 1))
    assert joined(record_of(PAD), record_of(moved)) is None


@pytest.mark.parametrize(
    ("own", "other", "expected"),
    [
        ((0, True), (2, False), (2, False)),
        ((3, False), (1, True), (3, False)),
        ((0, True), (0, UNSET), (0, False)),
        ((0, UNSET), (0, True), (0, UNSET)),
        ((0, True), (0, True), (0, True)),
    ],
)
def test_help_on_either_side_was_used(own, other, expected):
    one, two = (record_of(PAD, hints=hints, unaided=unaided) for hints, unaided in (own, other))
    for copy in (two, replace(two, moves=fixed(PAD, ("bob ones 2", 1)).moves)):
        assert (joined(one, copy).hints, joined(one, copy).unaided) == expected


def test_a_correction_comes_after_one_from_a_clock_that_was_ahead():
    fix, ahead = parse_fix("ann threes 9", PAD), fixed(PAD, ("ann threes 6", 60))
    assert dated(fix, PAD, NOON).at == dated(fix, fixed(PAD, ("bob ones 2", None)), NOON).at == NOON
    assert dated(fix, ahead, NOON).at == NOON + timedelta(hours=1, microseconds=1)


def test_the_same_moves_at_two_times_are_one_game_only_on_real_dice():
    later, seeded = NOON + timedelta(hours=1), new_game().roll()
    assert joined_finished(record_of(PAD, played=later), record_of(PAD)) == record_of(PAD)
    assert joined_finished(record_of(PAD), record_of(scorepad("threes 3"))) is None
    assert joined_finished(record_of(seeded, played=later), record_of(seeded)) is None
    assert joined_finished(record_of(seeded), record_of(seeded)) == record_of(seeded)
