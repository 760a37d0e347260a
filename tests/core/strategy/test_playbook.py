from random import Random

import numpy as np
import pytest

from pipparlor_core.api import advise
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.position import Position
from pipparlor_core.strategy.playbook.look_alikes import BoxState, Pair, Total, look_alike
from pipparlor_core.strategy.playbook.rules import PLAYBOOK, Playbook, PlaybookRule, Sight
from pipparlor_core.strategy.rivals.simulation import play_games, playbook_strategy
from tests.helpers import BOTH, BOXES, card_of, new_game, played_with, random_step


def but(boxes):
    return " ".join(box for box in BOXES if box not in boxes.split())


@pytest.mark.parametrize(
    ("dice", "rolls_left", "filled", "rule", "move"),
    [
        ("44444", 2, "", "five-alike", "five-kind"),
        ("44444", 2, "five-kind", "five-alike", "fours"),
        ("44444", 0, "five-kind fours", "five-alike", "three-kind"),
        ("23456", 2, "large-straight", "take-straight", "small-straight"),
        ("12344", 0, "", "take-straight", "small-straight"),
        ("33366", 2, "", "take-full-house", "full-house"),
        ("44411", 1, "fours", "take-full-house", "full-house"),
        ("44411", 1, "", "three-alike", "444"),
        ("12346", 1, "", "four-in-a-row", "1234"),
        ("13456", 1, "", "four-in-a-row", "3456"),
        ("23455", 1, "small-straight", "four-in-a-row", "2345"),
        ("34566", 1, "small-straight", "open-pair", "66"),
        ("22226", 1, but("large-straight"), "three-alike", "2222"),
        ("22266", 1, "twos three-kind four-kind full-house", "open-pair", "66"),
        ("22335", 2, "twos threes", "two-pairs", "2233"),
        ("22335", 2, "threes", "open-pair", "22"),
        ("11245", 2, "", "three-middles", "245"),
        ("24466", 2, "fours sixes full-house", "high-pair", "66"),
        ("12456", 2, "small-straight", "one-gap", "2456"),
        ("11236", 2, "sixes", "open-face", "3"),
        ("11266", 2, "twos sixes three-kind", "open-face", "11"),
        ("11266", 2, but("fours"), "open-face", ""),
        ("11266", 2, but("small-straight"), "any-middles", "2"),
        ("11335", 2, but("five-kind chance"), "most-alike", "33"),
        ("14556", 2, but("chance"), "only-chance", "556"),
        ("14556", 1, but("chance"), "only-chance", "4556"),
        ("33456", 1, but("chance"), "only-chance", "456"),
        ("11111", 2, but("chance"), "only-chance", ""),
        ("11234", 0, but("chance"), "only-chance", "chance"),
        ("55666", 2, but("chance"), "only-chance", "chance"),
        ("55566", 0, "full-house", "upper-set", "three-kind"),
        ("34666", 0, "", "upper-set", "three-kind"),
        ("24666", 0, "", "upper-set", "sixes"),
        ("22256", 1, "three-kind four-kind", "three-alike", "222"),
        ("22256", 1, "twos four-kind", "three-alike", "222"),
        ("12446", 2, "fours small-straight", "high-pair", "44"),
        ("12336", 2, "threes small-straight", "open-face", "6"),
        ("11356", 0, "", "low-pair", "ones"),
        ("13356", 0, "", "low-pair", "threes"),
        ("66665", 0, "", "upper-set", "sixes"),
        ("22226", 0, "twos", "take-kind", "four-kind"),
        ("22466", 0, "", "good-chance", "chance"),
        ("22446", 0, "", "low-pair", "twos"),
        ("12556", 0, "", "scratch-order", "ones"),
        ("12556", 0, "ones", "scratch-order", "five-kind"),
        ("12556", 0, but("threes fives sixes"), "scratch-order", "fives"),
    ],
)
def test_the_first_rule_that_applies(dice, rolls_left, filled, rule, move):
    card = card_of(dict.fromkeys(filled.split(), 0))
    found, choice = Playbook().choose(Sight(card).see(tuple(map(int, dice)), rolls_left))
    assert (found, choice if isinstance(choice, Box) else "".join(map(str, choice))) == (rule, move)


@pytest.mark.parametrize(("sixes", "rule", "box"), [(30, "win-bonus", "twos"), (24, "upper-set", "threes")])
def test_the_lowest_box_that_wins_the_bonus(sixes, rule, box):
    advice = advise("22333", filled={"sixes": sixes, "fives": 25, "fours": 4, "full-house": 25, "ones": 0})
    assert advice.as_json()["playbook"] == {"rule": rule, "move": {"move": "score", "box": box}}


@pytest.mark.parametrize("rules", BOTH)
def test_a_legal_move_always_applies_jokers_too(solutions, rules):
    rng = Random(1)
    for seed in range(15):
        game = new_game(rules=rules, seed=str(seed))
        while not (game := random_step(game, rng)).is_over:
            for dice in (game.dice or (1, 2, 3, 4, 6), (rng.randint(1, 6),) * 5):
                position = Position(game.card, dice, min(2, game.rolls_left))
                advice = solutions[rules].advise(position)
                assert advice.playbook.move in advice.options


@pytest.mark.parametrize("rules", BOTH)
def test_simulated_games_are_those_of_the_table(rules):
    def choose(card, dice, rolls_left):
        return PLAYBOOK.choose(Sight(card).see(dice, rolls_left))[1]

    dice = np.random.default_rng(1).integers(6, size=(13, 3, 5, 40), dtype=np.uint8)
    cards = [played_with(dice[..., game], rules, choose) for game in range(40)]
    assert play_games(rules, playbook_strategy(PLAYBOOK), dice) == cards and any(
        card.extra_points for card in cards
    )


@pytest.mark.parametrize(("ones", "rule", "box"), [(2, "win-bonus", "threes"), (3, "good-chance", "chance")])
def test_a_bonus_that_needs_one_point_is_won_and_one_that_is_won_is_not(ones, rule, box):
    card = card_of({"ones": ones, "twos": 10, "fours": 20, "sixes": 30})
    assert PLAYBOOK.choose(Sight(card).see((1, 3, 5, 6, 6), 0)) == (rule, box)


def test_another_habit_can_stand_in_for_a_rule():
    playbook = Playbook({PlaybookRule.OPEN_PAIR: lambda sight: (1,)})
    assert playbook.choose(Sight(Card()).see((1, 2, 4, 6, 6), 2)) == ("open-pair", (1,))


def test_five_alike_that_earns_its_hundred_is_written_even_in_chance():
    card = card_of(dict.fromkeys(but("chance").split(), 0) | {"five-kind": 50})
    assert PLAYBOOK.choose(Sight(card).see((1,) * 5, 2)) == ("only-chance", "chance")


@pytest.mark.parametrize(
    ("rule", "dice", "rolls_left", "filled", "expected"),
    [
        ("open-pair", "23446", 2, "", None),
        ("open-pair", "23446", 0, "fours", None),
        ("open-pair", "23446", 2, "fours", ((4, 4), BoxState("fours", False))),
        ("open-pair", "23455", 2, "", ((5, 5), "four-in-a-row")),
        ("open-pair", "11245", 2, "", ((1, 1), Pair(1))),
        ("upper-set", "45666", 0, "", ("sixes", Total(27))),
        ("good-chance", "13456", 0, "small-straight", ("chance", Total(19))),
        ("good-chance", "13456", 0, "small-straight chance", None),
        ("most-alike", "23455", 2, "", None),
    ],
)
def test_what_only_looks_like_a_rule(rule, dice, rolls_left, filled, expected):
    card = card_of(dict.fromkeys(filled.split(), 0))
    assert look_alike(PlaybookRule(rule), card, tuple(map(int, dice)), rolls_left) == expected
