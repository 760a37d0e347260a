from random import Random

import pytest

from pipparlor_core.coach.review import grade, review, review_seat
from pipparlor_core.game.moves import Roll
from pipparlor_core.strategy.rivals.figures import PERFECT
from pipparlor_core.strategy.rivals.player import RivalPlayer, played_by
from pipparlor_tui.text.review import split_grid, verdict_words
from tests.helpers import BOTH, new_game, played_out, random_step, record_of, scorepad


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


def test_a_scorepad_has_no_verdict_and_no_luck(parlor):
    game = played_out(scorepad("threes 9", "threes 12"))
    found = parlor.reviews.of_game(record_of(game), game)
    assert (verdict_words(found), split_grid(found)) == (
        "",
        (("Player", "", ">Score"), [("Ann", "", "14"), ("Bob", "", "17")]),
    )


def test_a_fall_in_the_odds_is_named_only_if_it_tells_something(solutions):
    game = played_out(new_game())
    player = review_seat(game, solutions["parlor"], 0)
    cheap = min((each for each in player.decisions if each.given_away), key=lambda each: each.cost)
    for decision, lost, tells in (
        (cheap, 0.003, False),
        (cheap, 0.02, True),
        (player.costliest[0], 0.3, False),
    ):
        decisions = [
            each._replace(chance_lost=lost) if each is decision else each for each in player.decisions
        ]
        assert bool(player._replace(decisions=decisions).worst_fall_in_chance) == tells
