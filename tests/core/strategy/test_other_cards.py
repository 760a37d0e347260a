"""The solver and the rivals on cards other than the first two."""

from contextlib import suppress
from random import Random

import numpy as np
import pytest

from pipparlor_core.errors import ParlorError
from pipparlor_core.game.boxes import GROUPS, LOWER_BOXES, UPPER_FACE, Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.goal import Goal
from pipparlor_core.game.parsing import parse_position
from pipparlor_core.game.position import Boosts, Position
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import Rules, built_in
from pipparlor_core.game.setup import Computer
from pipparlor_core.game.terms import Joker, Straights
from pipparlor_core.strategy.chances.forecaster import Forecaster
from pipparlor_core.strategy.chances.spreads import Spreads
from pipparlor_core.strategy.rivals.figures import PERFECT, measured
from pipparlor_core.strategy.rivals.player import RivalPlayer
from pipparlor_core.strategy.rivals.simulation import play_games, rival_strategy, simulate
from pipparlor_core.strategy.solver.endings import best_endings
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_core.strategy.solver.solutions import Solutions
from tests.core.strategy import naive
from tests.core.strategy.test_rivals import EVERYONE, TRAITS, positions
from tests.core.strategy.test_solver import HANDS
from tests.helpers import IS_LONG_RUN, card_called, cases, played_with, quietly

AVERAGES = {
    "plain": 245.8708,
    "yatzy": 248.44,
    "yacht": 191.7744,
    "house-fifty-more": 249.677,
    "house-quick": 168.3898,
    "general": 151.928,
    "generala": 162.4695,
    "house-highest": 250.7651,
    "house-upper-fifty": 248.321,
    "house-in-order": 150.2168,
}
SWITCHES = ("five_alike_is_house", "four_alike_is_two_pairs", "extra_five_upper_only")
SHARES = {Level.EASY: 0.70, Level.NORMAL: 0.86}


def random_card(rng):
    """Return a card of one to four lower boxes, with any terms that can go together."""
    while True:
        lower = rng.sample(LOWER_BOXES, rng.randint(1, 2))
        lower += rng.choice([[], [Box.FIVE_KIND], [Box.FIVE_KIND], [Box.FIVE_KIND, Box.FIVE_AGAIN]])
        lines = [
            f"bonus = {rng.choice([0, 10, 35, 100])}\nbonus_at = {rng.randint(1, 105)}",
            f"straights = {rng.choice(list(Straights))}\njoker = {rng.choice([Joker.NONE, *Joker])}",
            f"extra_five = {rng.choice([0, 50, 100])}\nin_order = {rng.random() < 0.4}",
            *(f"{key} = {rng.random() < 0.5}" for key in SWITCHES),
        ]
        for box in dict.fromkeys(lower):
            pays = ["17", "all", "9+all", *(["matching", "30+matching"] if box in GROUPS else [])]
            lines.append(f"{box} = {rng.choice(pays)}")
            if box is not Box.CHANCE and rng.random() < 0.5:
                lines.append(f"first_roll.{box} = {rng.choice([5, 40])}")
        with suppress(ParlorError):
            return Rules("\n".join(lines))


@pytest.mark.parametrize("name", AVERAGES)
def test_the_published_average_and_the_known_advice(solved_on_demand, name):
    solution = solved_on_demand(rules := card_called(name))
    assert solution.to_come(Position(Card.of(rules), (), 3, Boosts())) == pytest.approx(
        AVERAGES[name], abs=0.001
    )
    known = [case for case in cases("card-advice") + cases("terms-advice") if case["rules"] == name]
    assert len(known) >= 9
    for case in known:
        position = parse_position(
            rules, "".join(map(str, case["dice"])), case["rolls_left"], case["filled"].items(), Boosts()
        )
        answer = solution.advise(position).as_json()
        assert answer["to_come"] == pytest.approx(case["to_come"], abs=0.01)
        assert answer["keeps"] == pytest.approx(case["keeps"], abs=0.01)
        assert answer["boxes"] == {
            box: pytest.approx(worth, abs=0.01) for box, worth in case["boxes"].items()
        }


def late_card(rules, rng):
    """Return a card with two open boxes.

    They are lower ones, and Five of a kind has points, more often than not.
    """
    boxes = rules.boxes
    if rules.terms.in_order:
        open_boxes = boxes[-2:]
    else:
        open_boxes = {rng.choice(rules.lower_boxes), rng.choice(boxes[1:])}
    written = {box: rng.choice(sorted(rules.possible_points(box))) for box in boxes if box not in open_boxes}
    return Card.of(rules, written)


def assert_agrees_with_the_recursion(solution, card, rng):
    rules = card.rules
    for dice in [*((face,) * 5 for face in (1, 4, 6)), (2, 2, 5, 5, 5), (1, 3, 4, 5, 6), (3, 3, 3, 3, 6)]:
        for hand in HANDS:
            for rolls_left, is_first in ((rng.randrange(3), False), (2, rules.pays_first_roll)):
                expected = naive.worth(rules, card, dice, rolls_left, hand.extra_roll, hand.nudge, is_first)
                position = Position(card, dice, rolls_left, hand, is_first)
                assert solution.advise(position).to_come == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize("seed", range(40 if IS_LONG_RUN else 2))
def test_on_a_random_card_the_engine_the_solver_and_a_naive_recursion_agree(tmp_path, seed):
    rules = random_card(rng := Random(seed))
    solution = Solutions(tmp_path).wait(SolutionKey(rules, boosts=True))
    assert_agrees_with_the_recursion(solution, late_card(rules, rng), rng)


ALL_AT_ONCE = """
bonus = 0
joker = highest
extra_five = 30
extra_five_upper_only = true
four_alike_is_two_pairs = true
two-pairs = matching
five-kind = 50
five-again = 9+all
first_roll = { two-pairs = 40, five-again = 7 }
"""


def test_the_new_terms_together_agree_with_the_recursion_in_points_and_in_chance(tmp_path):
    solution = Solutions(tmp_path).wait(SolutionKey(rules := Rules(ALL_AT_ONCE), boosts=True))
    filled = {box: 0 for box in rules.boxes if box not in (Box.FOURS, Box.TWO_PAIRS)} | {Box.FIVE_KIND: 50}
    assert_agrees_with_the_recursion(solution, card := Card.of(rules, filled), Random(0))
    start, forecaster = Position(card, (), 3), Forecaster(solution)
    chances = [forecaster.chance(start, Goal(target)) for target in (card.total + 45, card.total + 100)]
    assert chances == pytest.approx([naive.chance(card, card.total + more) for more in (45, 100)], abs=1e-4)
    spread = Spreads(lambda each: best_endings(solution, Position(each, (), 3), None)).of_final_total(card)
    assert spread @ range(len(spread)) == pytest.approx(card.total + solution.to_come(start), abs=1e-3)


@pytest.mark.parametrize("name", ["generala", "house-in-order"])
def test_a_simulation_makes_the_moves_of_a_real_game(solved_on_demand, name):
    solution = solved_on_demand(rules := card_called(name))
    dice = np.random.default_rng(1).integers(6, size=(rules.turns, 3, 5, 12), dtype=np.uint8)
    for computer in (PERFECT, Computer(Rival.MAKO, Level.EASY)):
        choose = RivalPlayer(solution, computer).choose
        cards = play_games(rules, rival_strategy(solution, computer), dice)
        assert cards == [played_with(dice[..., game], rules, choose) for game in range(len(cards))]


@pytest.mark.parametrize("rules", built_in(), ids=str)
def test_each_rival_has_its_level_and_its_trait_on_each_built_in_card(rules):
    for computer in EVERYONE:
        share = measured(rules, computer).mean / measured(rules, PERFECT).mean
        assert share == pytest.approx(SHARES.get(computer.level, 1), abs=0.03)
        if computer.rival in TRAITS:
            figures = {other: measured(rules, Computer(other, computer.level)) for other in Rival}
            rates = {other: getattr(each, TRAITS[computer.rival][0]) for other, each in figures.items()}
            if computer.rival is Rival.PIXEL and not rules.terms.bonus:
                rates = {other: sum(map(each.boxes.get, UPPER_FACE)) for other, each in figures.items()}
            assert max(rates, key=rates.get) is computer.rival


@pytest.mark.parametrize("name", ["yatzy", "yacht", "general", "generala"])
def test_the_figures_were_measured_on_that_card(solved_on_demand, name):
    for computer in (Computer(Rival.NOVA, level) for level in Level):
        figures, strategy = (
            measured(rules := Rules(name), computer),
            rival_strategy(solved_on_demand(rules), computer),
        )
        sample = simulate(rules, strategy, 400, "sample", quietly)
        assert sample.mean == pytest.approx(figures.mean, abs=3 * figures.sd / sample.games**0.5)


@pytest.mark.parametrize("name", ["yatzy", "yacht", "generala", "house-quick", "house-in-order"])
def test_nova_at_hard_is_exact_and_every_rival_finishes(solved_on_demand, name):
    solution = solved_on_demand(rules := card_called(name))
    for game in positions(rules, 6):
        best = solution.advise(game.position).best
        assert RivalPlayer(solution, PERFECT).choose(game.card, game.dice, game.rolls_left) == (
            best.box or best.dice
        )
    for computer in EVERYONE:
        assert simulate(rules, rival_strategy(solution, computer), 10, "few", quietly).mean > 80
