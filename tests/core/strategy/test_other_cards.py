"""The solver and the rivals on cards other than the first two."""

from random import Random

import pytest

from pipparlor_core.game.boxes import GROUPS, UPPER_FACE, Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.position import Boosts, Position
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import Rules, built_in
from pipparlor_core.game.setup import Computer
from pipparlor_core.strategy.rivals.figures import PERFECT, measured
from pipparlor_core.strategy.rivals.player import RivalPlayer
from pipparlor_core.strategy.rivals.simulation import rival_strategy, simulate
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_core.strategy.solver.solutions import Solutions
from tests.core.strategy import naive
from tests.core.strategy.test_rivals import EVERYONE, TRAITS, positions
from tests.core.strategy.test_solver import HANDS
from tests.helpers import IS_LONG_RUN, card_called, cases, new_game, quietly, random_step

AVERAGES = {
    "plain": 245.8708,
    "yatzy": 248.44,
    "yacht": 191.7744,
    "house-fifty-more": 249.677,
    "house-quick": 168.3898,
}
SHARES = {Level.EASY: 0.70, Level.NORMAL: 0.86}


def random_card(rng):
    """Of one to three lower boxes, with any terms."""
    lower = rng.sample([box for box in Box if box not in UPPER_FACE], rng.randint(1, 2))
    has_five = Box.FIVE_KIND in (lower := list(dict.fromkeys(lower + [Box.FIVE_KIND] * (rng.random() < 0.7))))
    lines = [
        f"bonus = {rng.choice([0, 10, 35, 100])}\nbonus_at = {rng.randint(1, 105)}",
        f"straights = {rng.choice(['runs', 'fixed'])}\nfive_alike_is_house = {rng.choice(['true', 'false'])}",
        f"joker = {rng.choice(['none', 'free', 'forced'])}\nextra_five = {rng.choice([0, 50, 100])}"
        * has_five,
        *(
            f"{box} = {rng.choice(['17', 'all', '9+all', *['matching', '30+matching'] * (box in GROUPS)])}"
            for box in lower
        ),
    ]
    return Rules("\n".join(lines))


@pytest.mark.parametrize("name", AVERAGES)
def test_the_published_average_and_the_known_advice(solved_on_demand, name):
    solution = solved_on_demand(rules := card_called(name))
    assert solution.to_come(Position(Card.of(rules), (), 3, Boosts())) == pytest.approx(
        AVERAGES[name], abs=0.001
    )
    known = [case for case in cases("card-advice") if case["rules"] == name]
    assert len(known) == 9
    for case in known:
        position = Position(Card.of(rules, case["filled"]), tuple(case["dice"]), case["rolls_left"], Boosts())
        answer = solution.advise(position).as_json()
        assert answer["to_come"] == pytest.approx(case["to_come"], abs=0.01)
        assert answer["keeps"] == pytest.approx(case["keeps"], abs=0.01)
        assert answer["boxes"] == {
            box: pytest.approx(worth, abs=0.01) for box, worth in case["boxes"].items()
        }


@pytest.mark.parametrize("seed", range(12 if IS_LONG_RUN else 3))
def test_on_a_random_card_the_engine_the_solver_and_a_naive_recursion_agree(tmp_path, seed):
    game = new_game(rules=(rules := random_card(rng := Random(seed))), seed=str(seed))
    solution = Solutions(tmp_path).wait(SolutionKey(rules, boosts=True))
    while game.card.turns_left > 2:
        game = random_step(game, rng)
    card = game.card
    if Box.FIVE_KIND in rules.boxes and card[Box.FIVE_KIND] == 0 and seed % 3:  # chance seldom makes it
        card = card.write(Box.FIVE_KIND, rules.points(Box.FIVE_KIND, (3,) * 5))
    for dice in [*((face,) * 5 for face in range(1, 7)), (2, 2, 5, 5, 5), (1, 2, 3, 4, 6)]:
        for hand in HANDS:
            expected = naive.worth(
                rules, card, dice, rolls_left := rng.randrange(3), hand.extra_roll, hand.nudge
            )
            assert solution.advise(Position(card, dice, rolls_left, hand)).to_come == pytest.approx(
                expected, abs=1e-3
            )


@pytest.mark.parametrize("rules", built_in(), ids=str)
def test_each_rival_has_its_level_and_its_trait_on_each_built_in_card(rules):
    for computer in EVERYONE:
        share = measured(rules, computer).mean / measured(rules, PERFECT).mean
        assert share == pytest.approx(SHARES.get(computer.level, 1), abs=0.03)
        if computer.rival in TRAITS:
            rates = {
                other: getattr(measured(rules, Computer(other, computer.level)), TRAITS[computer.rival][0])
                for other in Rival
            }
            assert max(rates, key=rates.get) is computer.rival


@pytest.mark.parametrize("name", ["yatzy", "yacht"])
def test_the_figures_were_measured_on_that_card(solved_on_demand, name):
    for computer in (Computer(Rival.NOVA, level) for level in Level):
        figures, strategy = (
            measured(rules := Rules(name), computer),
            rival_strategy(solved_on_demand(rules), computer),
        )
        sample = simulate(rules, strategy, 400, "sample", quietly)
        assert sample.mean == pytest.approx(figures.mean, abs=3 * figures.sd / sample.games**0.5)


@pytest.mark.parametrize("name", ["yatzy", "yacht", "house-quick"])
def test_nova_at_hard_is_exact_and_every_rival_finishes(solved_on_demand, name):
    solution = solved_on_demand(rules := card_called(name))
    for game in positions(rules, 6):
        best = solution.advise(game.position).best
        assert RivalPlayer(solution, PERFECT).choose(game.card, game.dice, game.rolls_left) == (
            best.box or best.dice
        )
    for computer in EVERYONE:
        assert simulate(rules, rival_strategy(solution, computer), 10, "few", quietly).mean > 80
