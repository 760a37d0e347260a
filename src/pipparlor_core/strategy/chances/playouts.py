"""Estimates final scores by simulating the rest of a game many times.

Fixed dice make the estimates repeatable.
"""

from functools import cache, partial
from typing import NamedTuple

import numpy as np

from pipparlor_core.game.boxes import UPPER_BOXES, Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import DICE_COUNT, FACES, ROLLS_A_TURN
from pipparlor_core.game.setup import Computer
from pipparlor_core.strategy.rivals.policy import RivalPolicy
from pipparlor_core.strategy.solver.endings import Endings
from pipparlor_core.strategy.solver.lattice import Indexes, Worths
from pipparlor_core.strategy.solver.outcomes import outcomes_of
from pipparlor_core.strategy.solver.playout import Faces, Playout
from pipparlor_core.strategy.solver.policy import BestPolicy
from pipparlor_core.strategy.solver.rolling import mean_of
from pipparlor_core.strategy.solver.solution import Solution

MOST_GAMES = 1600


class Playouts(NamedTuple):
    totals: Worths
    """The chance of each final total."""
    bonus_chance: float
    box_means: dict[Box, float]
    """What each box that was still open pays on average."""


@cache
def _dice(turns: int) -> Faces:
    """Return fixed random dice, indexed by turn, roll, die and game.

    Every move is tried on the same dice, which makes comparisons less noisy.
    """
    shape = (turns, ROLLS_A_TURN + 1, DICE_COUNT, MOST_GAMES)
    return np.random.default_rng(0).integers(len(FACES), size=shape, dtype=np.uint8)


def best_playouts(solution: Solution, card: Card, first_turn: Endings, count: int) -> Playouts:
    """Simulate `count` games of best play to the end.

    `first_turn` gives the ways in which the current turn can end.
    """
    picks, games = _ending_for_each_game(first_turn, count), np.arange(count)
    playout = _playout_after(card, first_turn, picks)
    rules, outcomes = card.rules, outcomes_of(card.rules)
    later_dice = _dice(rules.turns)[card.turns_played + 1 :]
    later = (playout.play_turn(partial(BestPolicy, solution), dice) for dice in later_dice)
    paid = np.zeros((rules.turns, count))
    for ended in (first_turn.outcomes[picks], *later):
        paid[outcomes.box_of[ended], games] = outcomes.paid[ended]
    to_come = first_turn.gains + solution.planes[first_turn.planes, first_turn.states]
    weights = _weights_for_mean(playout.totals, card.total + mean_of(to_come, first_turn.chances))
    has_bonus = card.upper_total + paid[: len(UPPER_BOXES)].sum(axis=0) >= rules.terms.bonus_at
    means = {box: mean_of(paid[rules.places[box]], weights) for box in card.open_boxes}
    return Playouts(_spread(card, playout.totals, weights), mean_of(has_bonus, weights), means)


def rival_playouts(
    solution: Solution, computer: Computer, card: Card, first_turn: Endings, count: int
) -> Worths:
    """Return the probability of each final score for a rival's card, by simulating the rival's own way of
    playing.

    In the game's last turn it is exact.
    """
    if not len(later_dice := _dice(card.rules.turns)[card.turns_played + 1 :]):
        return _spread(card, card.total + first_turn.gains, first_turn.chances)
    playout, drawn = (
        _playout_after(card, first_turn, _ending_for_each_game(first_turn, count)),
        np.random.default_rng(0),
    )
    # These random errors have the same distribution as the rival's own, which take far longer to work out.
    policy_for = partial(
        RivalPolicy, solution, computer, lambda games, left, counts: drawn.random(counts.sum())
    )
    for dice in later_dice:
        playout.play_turn(policy_for, dice)
    return _spread(card, playout.totals, _weights_for_mean(playout.luck, 0))


def _playout_after(card: Card, first_turn: Endings, picks: Indexes) -> Playout:
    return Playout(
        card.rules, first_turn.states[picks], first_turn.planes[picks], card.total + first_turn.gains[picks]
    )


def _spread(card: Card, totals: Indexes, weights: Worths) -> Worths:
    return np.bincount(totals, weights, card.rules.highest_total + 1).astype(np.float64)


def _ending_for_each_game(first_turn: Endings, count: int) -> Indexes:
    """Assign each simulated game a result for the current turn, in proportion to the results' exact
    probabilities.
    """
    order = np.lexsort((first_turn.gains, first_turn.states))
    shares = np.cumsum(first_turn.chances[order])
    picks: Indexes = order[np.searchsorted(shares, (np.arange(count) + 0.5) / count * shares[-1])]
    return picks


def _weights_for_mean(figures: Indexes | Worths, true_mean: float) -> Worths:
    """Return a weight for each simulated game that corrects for the sample's luck, which halves the noise.

    The weights bring the mean of `figures` close to `true_mean`, which is known exactly.
    """
    offsets = figures - figures.mean()
    weights: Worths = np.maximum(0, 1 + offsets * (true_mean - figures.mean()) / max(1e-9, offsets.var()))
    weights /= weights.sum()
    return weights
