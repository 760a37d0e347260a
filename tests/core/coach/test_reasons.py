"""Each kind of reason, with its figures held to games that the engine plays out."""

from collections import Counter
from statistics import mean

import pytest
from msgspec.structs import replace

from pipparlor_core.coach import causes
from pipparlor_core.coach.situation import Situation
from pipparlor_core.game.boxes import UPPER_BOXES, Box
from pipparlor_core.game.game import Game
from pipparlor_core.game.goal import Goal
from pipparlor_core.game.position import Boosts
from pipparlor_core.game.rules import Rules
from pipparlor_core.strategy.solver.advice import hold_option
from pipparlor_tui.text.advice import percent
from pipparlor_tui.text.reasons import reason_words
from pipparlor_tui.text.ruling import ruling_words
from tests.helpers import BOXES, card_of, game_at, new_game, run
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
def solution(solutions):
    return solutions["parlor"]


def explain(solution, game, other=None):
    advice = solution.advise(game.position)
    option = advice.boxes[other] if isinstance(other, str) else other and hold_option(advice, other)
    found = Situation(solution, game.position, None).reason(option)
    return found, reason_words(found)


def play_out(solution, game, option, games):
    starts = (Game.start(replace(game.setup, seed=str(seed))) for seed in range(games))
    return [for_the_average(solution, played(start, option)) for start in starts]


@pytest.mark.parametrize(
    ("dice", "rolls_left", "words"),
    [
        ("66611", 2, "It makes four or more 6s 52% of the time, and all five 9%. Full house can wait"),
        ("11122", 2, "It makes four or more 1s 52% of the time, and all five 9%. Full house can wait"),
        ("12344", 2, "It makes three or more 4s 67% of the time. It breaks up a Small straight, which you"),
        ("22233", 0, "It pays 19 more than Twos, and saving Full house would win back only 12.6."),
        (
            "23466",
            2,
            "It makes three or more 6s 67% of the time. "
            '"Hold 2 3 4" goes for Small straight, which you get anyway',
        ),
    ],
)
def test_it_answers_the_move_that_tempts(solution, dice, rolls_left, words):
    assert explain(solution, game_at({}, dice, rolls_left))[1].startswith(words)


def test_the_playbooks_move_tempts_before_any_other_plan(solution):
    game = game_at({}, "34566", 2)
    assert explain(solution, game)[0].other.dice == (3, 4, 5, 6) and explain(solution, game, (5,))[
        0
    ].other.dice == (5,)


def test_no_reason_compares_with_a_junk_die_and_a_pair_has_one_set_of_odds(solution):
    pair_odds, toss_ups = set(), 0
    for seed in "123":
        for game, _ in for_the_average(solution, new_game(seed=seed)).history():
            if game.dice and game.rolls_left:
                (best, other, cause, *_), words = explain(solution, game)
                assert (
                    not other
                    or len(other.dice) != len(best.dice) + 1
                    or Counter(best.dice) - Counter(other.dice)
                )
                is_close = other is not None and best.to_come - other.to_come < 0.25
                assert words.startswith("A toss-up") == is_close
                toss_ups += is_close
                if (
                    game.rolls_left == 1
                    and len(best.dice) == 2
                    and words.startswith("It makes three or more")
                ):
                    pair_odds.add(round(cause.aim.chance, 3))
    assert toss_ups and pair_odds == {round(1 - (5 / 6) ** 3, 3)}


def test_a_pair_whose_box_is_filled(solution):
    assert explain(solution, game_at({"sixes": 18}, "25566", 2))[1].endswith("since Sixes is filled.")


def test_the_odds_are_plain_dice_odds(solution):
    aim = explain(solution, game_at({}, "33346", 2))[0].cause.aim
    assert (aim.chance, aim.five_chance) == pytest.approx((1 - (5 / 6) ** 4, (11 / 36) ** 2))


def test_the_bonus(solution):
    game = game_at(LATE, "66662")
    found, words = explain(solution, game, "three-kind")
    assert isinstance(found.cause, causes.ForBonus) and "upper bonus" in words
    for option, chance in zip(found[:2], found.cause, strict=True):
        ends = play_out(solution, game, option, 600)
        assert mean(bool(end.card.upper_bonus) for end in ends) == pytest.approx(chance, abs=0.05)


def test_what_a_box_is_worth_if_kept(solution):
    game = game_at({box: points for box, points in LATE.items() if box != "ones"}, "11246")
    found, words = explain(solution, game, "chance")
    assert words == f"Kept open, Chance averages {found.cause.later.mean:.0f}, so 14 wastes it."
    ends = play_out(solution, game, found.best, 400)
    assert mean(end.card[Box.CHANCE] for end in ends) == pytest.approx(found.cause.later.mean, abs=0.6)


def test_a_box_that_is_hard_to_fill_later(solution):
    game = game_at({box: points for box, points in LATE.items() if box != "large-straight"}, "23456")
    found, words = explain(solution, game, "chance")
    assert words.startswith("Left for later, Large straight is missed")
    ends = play_out(solution, game, found.other, 500)
    assert mean(end.card[Box.LARGE_STRAIGHT] > 0 for end in ends) == pytest.approx(
        found.cause.later.made, abs=0.06
    )


def test_the_hundred_for_an_extra_five(solution):
    game = game_at({"five-kind": 50}, "44442", 2)
    words = explain(solution, game, "four-kind")[1]
    assert words.startswith("It earns 100 for five alike 31% of the time.")


def test_stopping(solution):
    found, words = explain(solution, game_at({}, "22233", 1), (2, 2, 2))
    lead = found.best.to_come - found.other.to_come
    assert words.startswith('"Hold 2 2 2" improves only 31% of the time')
    assert words.endswith(f"ends {lead:.1f} points lower on average.")


def test_what_the_turn_averages(solution):
    game = game_at(LATE | {"fours": 12, "fives": 15, "sixes": 18, "three-kind": 20}, "12356", 2)
    found, words = explain(solution, game, (3, 5, 6))
    assert "only 5s and 6s are worth keeping" in words
    game = game_at(LATE | {"fours": 12, "fives": 15, "sixes": 18}, "12356", 2)
    found, words = explain(solution, game, (1, 2, 3))
    assert words.endswith(f"averages {found.cause.drawback.points:.1f} points less this turn.")


def test_what_a_boost_is_worth_if_saved(solution):
    game = game_at(LATE, "55612", boosts=Boosts(extra_roll=True))
    found, words = explain(solution, game, (6,))
    assert isinstance(found.cause, causes.BoostTrade) and "in a later turn" in words
    assert found.cause.worth_later - found.cause.gain_now == pytest.approx(
        found.best.to_come - found.other.to_come
    )
    plain = game_at(LATE, "55612")
    with_it, without = (
        mean(end.card.total for end in play_out(solution, each, found.best, 700)) for each in (game, plain)
    )
    assert with_it - without == pytest.approx(found.cause.worth_later, abs=1.5)


def test_a_hold_of_dice_alike_is_not_said_to_make_the_straight_that_its_joker_would(solution):
    assert "straight" not in explain(solution, game_at({"five-kind": 50}, "12223", 1), (2, 2, 2, 3))[1]


def test_a_boost_is_explained_against_doing_without_it(solution):
    found, words = explain(solution, game_at(LATE | {"five-kind": None}, "55535", boosts=Boosts(True, True)))
    assert found.other.box and "boost adds" in words


def test_with_both_boosts_in_hand_a_boosts_worth_leaves_out_the_others(solution):
    card = {"small-straight": 30, "chance": 19, "ones": 1, "sixes": 12}
    game = game_at(card, "25555", boosts=Boosts(True, True))
    found, words = explain(solution, game, "fives")
    without = solution.advise(replace(game.position, boosts=Boosts(nudge=True))).boxes[Box.FIVES]
    assert found.cause.worth_later == pytest.approx(found.other.to_come - without.to_come, abs=0.001)
    assert words.startswith("With a nudge to follow, the boost adds") and "14.5 if saved" in words


def test_a_hold_is_not_said_to_go_for_what_its_rolls_cannot_make(solution):
    game = game_at({"sixes": 12, "three-kind": 17, "full-house": 25}, "45566", 1)
    assert " 0%" not in explain(solution, game, (5, 5, 6, 6))[1]


def test_the_lesson_of_chance_is_that_a_4_is_kept_on_the_last_roll(solution):
    found, words = explain(solution, game_at({box: 0 for box in BOXES if box != "chance"}, "44256", 1))
    assert "a 4 is worth keeping" in words and found.ruling.exception is None


def test_one_scratch_against_another_is_not_put_down_to_the_bonus(solution):
    for seed in map(str, range(8)):
        for game, _move in for_the_average(solution, new_game(seed=seed)).history():
            if game.dice and not game.rolls_left and game.legal_boxes.get("five-kind") == 0:
                found, words = explain(solution, game, "five-kind")
                assert "bonus" not in words or found.best.box in UPPER_BOXES or found.other.box in UPPER_BOXES


def test_a_move_that_wins_the_bonus_is_told_how_often_it_comes_anyway(solved_on_demand):
    solution = solved_on_demand(yatzy := Rules("yatzy"))
    game = game_at({"twos": 6, "fours": 12, "sixes": 30}, "55566", rules=yatzy)
    found, words = explain(solution, game, "fives")
    chance = percent(found.bonus_anyway, exact=False)
    assert words.startswith(f"Fives would win the bonus now, but you still get it in {chance} of games.")
    assert explain(solution, game)[0] == found
    ends = play_out(solution, game, found.best, 100)
    assert mean(bool(end.card.upper_bonus) for end in ends) == pytest.approx(found.bonus_anyway, abs=0.05)


def test_a_gamble_says_what_the_player_needs(solution):
    game = game_at({box: 0 for box in BOXES if box != "chance"} | {"sixes": 18}, "44556", 1)
    rival = card_of(dict.fromkeys(BOXES, 0) | {"sixes": 18, "chance": 26})
    still_playing = card_of({box: 0 for box in BOXES if box != "ones"} | {"sixes": 18, "chance": 25})
    needs = {Goal(18 + 27): "27", Goal(others=(rival,)): "27", Goal(others=(still_playing,)): "about 28"}
    for goal, need in needs.items():
        words = reason_words(Situation(solution, game.position, goal).reason())
        assert words.startswith(f"You need {need} more. It ")


@pytest.mark.parametrize(
    ("filled", "dice", "part"),
    [
        ({"fives": 15}, "55526", "17: Write Three of a kind if you have it."),
        ({"fives": 15}, "55556", "17: Write Four of a kind if you have it."),
        ({}, "66654", "16: Write 25 or more in Three of a kind."),
        ({}, "55556", "16: Put three alike in its upper box."),
        ({"five-kind": 50}, "66666", "2: Write another five alike in its upper box."),
    ],
)
def test_a_broken_rule_is_quoted_by_the_part_that_applies(solution, filled, dice, part):
    reason = explain(solution, game_at(filled, dice), "ones")[0]
    assert ruling_words(reason, broken=True) == f"Breaks rule {part}"


def test_a_hint_on_a_scorepad_says_that_it_assumes_no_roll_is_left():
    assert (
        "Best: Chance for 19\nThis assumes that you have no roll left."
        in run("solo", "--scorepad", typed="roll 23446\nhint\n").stdout
    )
