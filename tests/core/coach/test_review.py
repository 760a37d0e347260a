from random import Random

import pytest

from pipparlor_core.coach.review import grade, review
from pipparlor_core.game.moves import Roll
from pipparlor_core.strategy.rivals.figures import PERFECT
from pipparlor_core.strategy.rivals.player import RivalPlayer, played_by
from tests.helpers import BOTH, new_game, random_step


@pytest.mark.parametrize("rules", BOTH)
@pytest.mark.parametrize(("players", "steps"), [(1, 999), (3, 999), (2, 31)])
def test_luck_is_what_the_rolls_did_to_the_expected_score(solutions, rules, players, steps):
    solution, rng, game = solutions[rules], Random(3), new_game(players, rules, boosts=players == 1)
    while not game.is_over and len(game.moves) < steps:
        game = random_step(game, rng)
    reviews, luck = review(game, solution), [0.0] * players
    decisions = [iter(player.decisions) for player in reviews]
    for before, move in game.history():
        hoped = (
            next(decisions[before.seat]).played.to_come if before.dice else solution.to_come(before.position)
        )
        if isinstance(move, Roll):
            luck[before.seat] += solution.to_come(before.play(move).position) - hoped
    assert [player.luck for player in reviews] == pytest.approx(luck, abs=0.01)
    for player in (player.as_json() for player in reviews):
        assert player["expected"] + player["luck"] - player["lost"] == pytest.approx(
            player["score"], abs=1e-9
        )
        assert [move["cost"] for move in player["costliest"]] == sorted(m["cost"] for m in player["moves"])[
            :-4:-1
        ]


def test_par_is_the_score_of_a_game_that_gives_nothing_away(solutions):
    solution, game = solutions["parlor"], new_game(seed="daily-2027-01-01")
    while not game.is_over:
        game = RivalPlayer(solution, PERFECT).step(game)
    (player,) = review(game, solution)
    assert (player.lost, player.costliest, player.score) == (
        0,
        [],
        played_by([PERFECT], solution, game.setup.seed).card.total,
    )
    assert player.expected == pytest.approx(254.5953, abs=0.001)


def test_the_thresholds():
    grades = [grade(cost) for cost in (0, 0.99, 1, 2.99, 3, 7.99, 8)]
    assert grades == ["best", "fine", "inaccuracy", "inaccuracy", "mistake", "mistake", "blunder"]
