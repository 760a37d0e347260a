from itertools import product
from random import Random

import numpy as np
import pytest

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.game import Game
from pipparlor_core.game.modes import Mode
from pipparlor_core.game.position import Position
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR, built_in
from pipparlor_core.game.setup import Computer, Player, Setup
from pipparlor_core.strategy.rivals.figures import PERFECT, measured
from pipparlor_core.strategy.rivals.player import RivalPlayer
from pipparlor_core.strategy.rivals.simulation import play_games, rival_strategy, simulate
from tests.helpers import BOTH, BOXES, CLASSIC, ROOT, card_of, new_game, played_with, quietly, random_step
from tools.figures import markdown

EVERYONE = [Computer(*pair) for pair in product(Rival, Level)]
BANDS = {Level.EASY: (165, 185), Level.NORMAL: (215, 225), Level.HARD: (248, 256)}
TRAITS = {
    Rival.PIXEL: ("upper_bonus_rate", 0.72),
    Rival.MAKO: ("five_kind_rate", 0.35),
    Rival.VEGA: ("large_straight_rate", 0.90),
}
everyone = pytest.mark.parametrize("computer", EVERYONE, ids=lambda c: f"{c.rival}-{c.level}")


def positions(rules, games):
    rng = Random(2)
    for seed in range(games):
        game = new_game(rules=rules, seed=str(seed))
        while not (game := random_step(game, rng)).is_over:
            if game.dice:
                yield game


@everyone
@pytest.mark.parametrize("rules", BOTH)
def test_a_sample_agrees_with_the_measured_figures_and_they_are_in_band(solutions, computer, rules):
    low, high = BANDS[computer.level]
    figures = measured(rules, computer)
    assert low <= figures.mean <= high
    sample = simulate(rules, rival_strategy(solutions[rules], computer), 200, "sample", lambda share: None)
    assert sample.mean == pytest.approx(figures.mean, abs=3 * figures.sd / sample.games**0.5)


@pytest.mark.parametrize(("rules", "rival", "level"), list(product(BOTH, TRAITS, Level)))
def test_each_trait_shows_at_every_level(rules, rival, level):
    trait, at_hard = TRAITS[rival]
    rates = {other: getattr(measured(rules, Computer(other, level)), trait) for other in Rival}
    assert max(rates, key=rates.get) is rival
    assert level is not Level.HARD or rates[rival] >= at_hard


def test_the_docs_give_the_measured_figures():
    table = {
        r: {rival: {lv: measured(r, Computer(rival, lv)) for lv in Level} for rival in Rival}
        for r in built_in()
    }
    assert markdown(table) in (ROOT / "docs/strategy.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("rules", BOTH)
def test_nova_at_hard_makes_the_best_move(solutions, rules):
    policy = RivalPlayer(solutions[rules], PERFECT)
    for game in positions(rules, 40):
        best = solutions[rules].advise(game.position).best
        assert policy.choose(game.card, game.dice, game.rolls_left) == (best.box or best.dice)


@everyone
def test_a_rival_plays_the_same_whatever_is_on_the_other_card(solutions, computer):
    def rivals_moves(rng):
        players = (Player("You"), Player("Rival", computer))
        game, moves = Game.start(Setup(Mode.RIVAL, players, PARLOR, "demo", boosts=True)), []
        while not game.is_over:
            if game.computer_to_move:
                game = RivalPlayer(solutions["parlor"], computer).step(game)
                moves.append(game.moves[-1])
            else:
                game = random_step(game, rng)
        assert not game.boosts[1]
        return moves

    assert rivals_moves(Random(1)) == rivals_moves(Random(2))


@everyone
def test_weak_is_not_silly(solutions, computer):
    solution = solutions["classic"]
    policy = RivalPlayer(solution, computer)
    for game in positions(CLASSIC, 8):
        card = game.card
        for box, dice in ((Box.FIVE_KIND, (2,) * 5), (Box.LARGE_STRAIGHT, (5, 4, 3, 2, 1))):
            assert card[box] is not None or isinstance(policy.choose(card, dice, 2), Box)
        boxes = solution.advise(Position(card, game.dice, 0)).boxes
        chosen = boxes[policy.choose(card, game.dice, 0)]
        cheaper = [
            o
            for box, o in boxes.items()
            if max(PARLOR.possible_points(box)) < max(PARLOR.possible_points(chosen.box))
        ]
        assert chosen.points or all(option.to_come < chosen.to_come + 0.001 for option in cheaper)


@everyone
def test_with_only_five_of_a_kind_open_it_goes_for_five_alike(solutions, computer):
    card = card_of({box: 5 * (box is Box.CHANCE) for box in BOXES if box is not Box.FIVE_KIND})
    policy = RivalPlayer(solutions["parlor"], computer)
    for rolls_left in (1, 2):
        assert len(set(policy.choose(card, (6, 1, 3, 1, 4), rolls_left))) <= 1
    assert policy.choose(card, (6, 1, 3, 1, 4), 0) is Box.FIVE_KIND


@everyone
@pytest.mark.parametrize("rules", BOTH)
def test_games_played_side_by_side_are_those_of_the_table(solutions, computer, rules):
    dice = np.random.default_rng(1).integers(6, size=(13, 3, 5, 3), dtype=np.uint8)
    choose = RivalPlayer(solutions[rules], computer).choose
    cards = [played_with(dice[..., game], rules, choose) for game in range(3)]
    assert play_games(rules, rival_strategy(solutions[rules], computer), dice) == cards


def test_a_seed_gives_the_same_simulated_games_everywhere(solutions):
    strategy = rival_strategy(solutions["parlor"], PERFECT)
    assert [simulate(PARLOR, strategy, 5, seed, quietly).mean for seed in ("a", "b")] == [316.4, 277.4]
