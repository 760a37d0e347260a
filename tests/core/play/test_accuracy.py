"""One figure for how well a person played, the same on every screen and card."""

import json
from datetime import timedelta
from statistics import fmean

import pytest

from pipparlor_core.coach.review import accuracy
from pipparlor_core.game.rules import PARLOR
from pipparlor_tui.text.skill import accuracy_figure
from tests.helpers import finish, play_like, quietly, run


@pytest.mark.parametrize(
    ("given_away", "percent", "shown"),
    [(0, 100, "100%"), (0.002, 99.999, "99%"), (25, 87.5, "88%"), (25.4, 87.3, "87%"), (300, 0, "0%")],
)
def test_it_is_the_share_of_perfect_play_that_was_kept(given_away, percent, shown):
    assert accuracy(given_away, 200) == pytest.approx(percent)
    assert accuracy_figure(accuracy(given_away, 200)) == shown


def accuracy_of(parlor, match):
    (review := parlor.reviews.of_game(match.record, match.game)).grade()
    return review.own_accuracy


def test_a_persons_is_the_mean_over_all_cards_from_the_third_game(parlor, seeds, use_card):
    figures = []
    for rules, boosts in ((PARLOR, True), (PARLOR, False), (use_card("yacht"), False)):
        assert json.loads(run("stats", "--json").stdout)["accuracy"] is None
        figures.append(accuracy_of(parlor, match := finish(parlor.tables.solo("You", rules, boosts))))
        parlor.profile.change_settings(rules=rules)
    stats = json.loads(run("stats", "--json").stdout)
    assert (stats["accuracy"], stats["rules"]) == (pytest.approx(fmean(figures), abs=0.001), "parlor")
    (player,) = json.loads(run("review", str(parlor.store.finished.path(match.record.id)), "--json").stdout)[
        "players"
    ]
    assert player["accuracy"] == pytest.approx(figures[-1])


def test_a_daily_goes_by_the_average_alone_in_its_review_and_in_stats(parlor, clock):
    figures = []
    for _ in range(5):
        match = play_like(parlor, parlor.tables.daily("You"))
        (review := parlor.reviews.of_game(match.record, match.game)).grade()
        figures.append(100 - 100 * review.own.lost / review.own.expected)
        assert review.own_accuracy == pytest.approx(figures[-1])
        clock.time += timedelta(days=1)
    parlor.trainer.past_games.learn_skill(quietly)
    assert parlor.trainer.past_games.accuracy().percent == pytest.approx(fmean(figures), abs=0.001)
