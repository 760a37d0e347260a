"""A chance takes each rival as it plays."""

from itertools import product
from math import prod

import pytest

from pipparlor_core.coach.situation import Chance, Situation
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.goal import Goal
from pipparlor_core.game.position import Boosts, Position
from pipparlor_core.game.rivals import Level, Rival
from pipparlor_core.game.rules import PARLOR
from pipparlor_core.game.setup import Computer
from pipparlor_core.strategy.chances.playouts import rival_playouts
from pipparlor_core.strategy.rivals.figures import PERFECT, measured
from pipparlor_core.strategy.rivals.player import RivalPlayer
from tests.helpers import BOXES, card_of, play_like

EASY = Computer(Rival.NOVA, Level.EASY)


def card_with_open(*boxes, **points):
    return card_of({box: points.get(box, 5 * (box is Box.CHANCE)) for box in BOXES if box not in boxes})


@pytest.mark.parametrize(("level", "share"), [(Level.EASY, 0.92), (Level.NORMAL, 0.71), (Level.HARD, 0.5)])
def test_from_a_level_start(parlor, solutions, level, share):
    game = parlor.tables.rival("You", Computer(Rival.NOVA, level), PARLOR, False).game
    assert Situation.in_game(solutions["parlor"], game, None).chance() == (
        pytest.approx(share, abs=0.02),
        False,
    )


@pytest.mark.parametrize(
    "computer", [EASY, Computer(Rival.PIXEL, Level.NORMAL), Computer(Rival.MAKO, Level.HARD)]
)
def test_playouts_average_what_the_rival_does(solutions, computer):
    first_turn = RivalPlayer(solutions["parlor"], computer).endings(Card())
    spread = rival_playouts(solutions["parlor"], computer, Card(), first_turn, 1600)
    assert spread @ range(len(spread)) == pytest.approx(measured(PARLOR, computer).mean, abs=3)


def test_a_last_turn_is_exact_with_the_rivals_own_whims(solutions):
    table, card = solutions["parlor"], card_with_open(Box.FULL_HOUSE)
    policy, chances = RivalPlayer(table, EASY), {}

    def made(held, rolls_left):
        if (held, rolls_left) not in chances:
            rolls = [tuple(sorted(held + fallen)) for fallen in product(range(1, 7), repeat=5 - len(held))]
            worths = {roll: worth(roll, rolls_left - 1) for roll in set(rolls)}
            chances[held, rolls_left] = sum(map(worths.get, rolls)) / len(rolls)
        return chances[held, rolls_left]

    def worth(roll, rolls_left):
        choice = policy.choose(card, roll, rolls_left)
        is_house = prod(map(roll.count, set(roll))) == 6
        return is_house if isinstance(choice, Box) else made(choice, rolls_left)

    mine = Position(card_with_open(Box.ONES, sixes=12), (2, 2, 3, 4, 6), 0)
    chance = Situation(solutions["parlor"], mine, Goal(None, (card,), (EASY,))).chance()
    assert (
        chance == (pytest.approx(1 - made((), 3)), True) and chance.share > 0.65
    )  # perfect play leaves 0.64


@pytest.mark.parametrize(("computer", "exact"), [(EASY, False), (Computer(Rival.VEGA, Level.HARD), True)])
def test_the_goal_has_its_say_in_the_last_turns_even_where_it_is_an_estimate(solutions, computer, exact):
    card = card_with_open(Box.SIXES, Box.CHANCE)
    advice = Situation(
        solutions["parlor"], Position(card, (1, 2, 5, 6, 6), 1), Goal(None, (card,), (computer,))
    ).advice()
    assert advice.goal.exact is exact and advice.goal.keeps


def test_nova_at_hard_is_a_person_who_plays_for_the_average(solutions):
    card = card_with_open(Box.SIXES, Box.FULL_HOUSE, Box.CHANCE)
    one, other = (
        Situation(solutions["parlor"], Position(card, (), 3), Goal(None, (card,), (who,))).chance()
        for who in (PERFECT, None)
    )
    assert one == (pytest.approx(other.share), True)


def test_in_a_review_both_seats_tell_one_story(parlor):
    match = play_like(parlor, parlor.tables.rival("You", EASY, PARLOR, False, "cal"))
    review = parlor.reviews.of_game(match.record, match.game)
    review.work_out(lambda share: None)
    own, theirs = (player.decisions for player in review.players)
    written = next(decision for decision in own if decision.played.box)
    assert written.chance.share > 0.7 and written.chance.share + theirs[0].chance.share == pytest.approx(
        1, abs=0.12
    )
    assert theirs[-1].chance == (match.winner == 1, True)


@pytest.mark.parametrize(
    ("position", "goal", "chance"),
    [
        (Position(card_of({"sixes": 30}), (), 3), Goal(35), Chance(1, True)),
        (Position(card_of({"sixes": 30}), (2, 3, 4, 5, 6), 0), Goal(75), Chance(1, True)),
        (Position(card_of({"five-kind": 0}), (), 3), Goal(326), Chance(0, True)),
        (
            Position(card_with_open(Box.LARGE_STRAIGHT), (1, 2, 3, 4, 4), 0, Boosts(nudge=True)),
            Goal(45),
            Chance(1, True),
        ),
        (
            Position(card_with_open(Box.ONES, sixes=30), (), 3),
            Goal(None, (card_with_open(Box.TWOS, Box.ONES),), (EASY,)),
            Chance(1, True),
        ),
    ],
)
def test_a_settled_goal_says_so(solutions, position, goal, chance):
    assert Situation(solutions["parlor"], position, goal).chance() == chance


@pytest.mark.parametrize(
    ("card", "target"),
    [(card_with_open(Box.CHANCE), 6), (card_of({"sixes": 30}), 60), (card_of({"five-kind": 0}), 325)],
)
def test_a_goal_that_the_dice_could_still_turn_is_not_settled(solutions, card, target):
    share, exact = Situation(solutions["parlor"], Position(card, (), 3), Goal(target)).chance()
    assert not (exact and share in (0, 1))
