"""Each kind of reason, with its figures held to games that the engine plays out."""

from statistics import mean

import pytest
from msgspec.structs import replace

from pipparlor_core.coach import reasons
from pipparlor_core.coach.analyst import Analyst
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.game import Game
from pipparlor_core.game.position import Boosts
from pipparlor_core.strategy.advice import hold_option
from pipparlor_tui.text.reasons import reason_words
from tests.helpers import game_at
from tools.bench.games import for_the_average, played

LATE = {
    "ones": 2,
    "twos": 6,
    "threes": 9,
    "full-house": 25,
    "small-straight": 30,
    "large-straight": 40,
    "four-kind": 0,
    "five-kind": 0,
}


@pytest.fixture
def advisor(advisors):
    return advisors["parlor"]


def explain(advisor, game, other=None):
    advice = advisor.advise(game.position)
    option = advice.boxes[other] if isinstance(other, str) else other and hold_option(advice, other)
    found = Analyst(advisor, game.position, None).reason(option)
    return found, reason_words(found)


def play_out(advisor, game, option, games, until=lambda game: False):
    starts = (Game.start(replace(game.setup, seed=str(seed))) for seed in range(games))
    return [for_the_average(advisor, played(start, option), until) for start in starts]


def turn_ends(advisor, game, option):
    return play_out(advisor, game, option, 1500, lambda each: not each.dice)


def last_dice(game):
    return [before.dice for before, _ in game.history()][-1]


def test_where_the_turn_is_likely_to_end(advisor):
    game = game_at({}, "23455", 1)
    found, words = explain(advisor, game, (5, 5))
    assert words == "It makes Large straight 33% of the time."
    ends = turn_ends(advisor, game, found.best)
    assert mean(bool(end.card[Box.LARGE_STRAIGHT]) for end in ends) == pytest.approx(
        found.cause.chance, abs=0.03
    )


def test_more_dice_alike(advisor):
    game = game_at({}, "33346", 2)
    found, words = explain(advisor, game, (3, 3, 3, 6))
    assert words.startswith("It ends on four or more 3s")
    for option, chance in ((found.best, found.cause.chance), (found.other, found.cause.other_chance)):
        ends = turn_ends(advisor, game, option)
        assert mean(last_dice(end).count(3) >= 4 for end in ends) == pytest.approx(chance, abs=0.03)


def test_the_bonus(advisor):
    game = game_at(LATE, "66662")
    found, words = explain(advisor, game, "three-kind")
    assert isinstance(found.cause, reasons.ForBonus) and "upper bonus" in words
    for option, chance in zip(found[:2], found.cause, strict=True):
        ends = play_out(advisor, game, option, 600)
        assert mean(bool(end.card.upper_bonus) for end in ends) == pytest.approx(chance, abs=0.05)


def test_what_a_box_is_worth_if_kept(advisor):
    game = game_at({box: points for box, points in LATE.items() if box != "ones"}, "11246")
    found, words = explain(advisor, game, "chance")
    assert words == f"Chance usually pays {found.cause.usual:.0f} from here; 14 wastes it."
    ends = play_out(advisor, game, found.best, 400)
    assert mean(end.card[Box.CHANCE] for end in ends) == pytest.approx(found.cause.usual, abs=0.6)


def test_a_box_that_is_hard_to_fill_later(advisor):
    game = game_at({box: points for box, points in LATE.items() if box != "large-straight"}, "23456")
    found, words = explain(advisor, game, "chance")
    assert words.startswith("Later, Large straight usually pays")
    ends = play_out(advisor, game, found.other, 500)
    assert mean(end.card[Box.LARGE_STRAIGHT] for end in ends) == pytest.approx(found.cause.usual, abs=2.2)


def test_the_hundred_for_an_extra_five(advisor):
    game = game_at({"five-kind": 50}, "44442", 2)
    found, words = explain(advisor, game, "four-kind")
    assert words == "It earns 100 for five alike again 31% of the time."
    ends = turn_ends(advisor, game, found.best)
    assert mean(bool(end.card.extra_points) for end in ends) == pytest.approx(found.cause.chance, abs=0.03)


def test_how_often_rolling_on_ends_better(advisor):
    game = game_at({}, "22233", 1)
    found, words = explain(advisor, game, (2, 2, 2))
    assert found.best.box is Box.FULL_HOUSE and "would end better only" in words
    worths = [end.card.total + advisor.to_come(end.position) for end in turn_ends(advisor, game, found.other)]
    assert mean(worth > found.best.to_come + 0.01 for worth in worths) == pytest.approx(
        found.cause.chance_of_better, abs=0.03
    )


def test_what_the_turn_averages(advisor):
    game = game_at(LATE | {"fours": 12, "fives": 15, "sixes": 18, "three-kind": 20}, "12356", 2)
    found, _ = explain(advisor, game, (3, 5, 6))
    for option, points in zip(found[:2], found.cause, strict=True):
        assert mean(end.card[Box.CHANCE] for end in turn_ends(advisor, game, option)) == pytest.approx(
            points, abs=0.2
        )


def test_what_a_boost_is_worth_if_saved(advisor):
    game = game_at(LATE, "55612", boosts=Boosts(extra_roll=True))
    found, words = explain(advisor, game, (6,))
    assert isinstance(found.cause, reasons.BoostTrade) and "if saved for later" in words
    assert found.cause.worth_later - found.cause.gain_now == pytest.approx(
        found.best.to_come - found.other.to_come
    )
    plain = game_at(LATE, "55612")
    with_it, without = (
        mean(end.card.total for end in play_out(advisor, each, found.best, 700)) for each in (game, plain)
    )
    assert with_it - without == pytest.approx(found.cause.worth_later, abs=1.5)


def test_a_hold_of_dice_alike_is_not_said_to_make_the_straight_that_its_joker_would(advisor):
    assert "straight" not in explain(advisor, game_at({"five-kind": 50}, "12223", 1), (2, 2, 2, 3))[1]


def test_a_boost_is_explained_against_doing_without_it(advisor):
    found, words = explain(advisor, game_at(LATE | {"five-kind": None}, "55535", boosts=Boosts(True, True)))
    assert found.other.box and ("Lucky nudge" in words) == (found.best.move == "nudge")
