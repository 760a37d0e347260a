"""Thousands of games played out at once for the average, one column each, always on the same dice."""

from functools import cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipparlor_core.game.boxes import BOX_INDEX, BOXES, UPPER_BOXES, Box
from pipparlor_core.game.card import BONUS_TARGET, Card
from pipparlor_core.game.dice import DICE_COUNT, FACES, ROLLS_A_TURN
from pipparlor_core.strategy.chances.spreads import TOTALS
from pipparlor_core.strategy.solver.endings import Endings
from pipparlor_core.strategy.solver.lattice import Indexes
from pipparlor_core.strategy.solver.outcomes import BOX_OF_OUTCOME, PAID
from pipparlor_core.strategy.solver.playout_turn import PlayoutTurn
from pipparlor_core.strategy.solver.solution import Solution, Worths
from pipparlor_core.strategy.solver.states import merge_lost_bonuses
from pipparlor_core.strategy.solver.turn import mean_of

MOST_GAMES = 1600
_WIDTHS = (16, 64, 128, 256, 512)


class Playouts(NamedTuple):
    totals: Worths
    """The chance of each final total."""
    bonus_chance: float
    box_means: dict[Box, float]
    """What each box that was still open pays on average."""


@cache
def playout_dice() -> NDArray[np.uint8]:
    """By turn, roll, die and game. Two moves are compared on the same dice, so less luck comes between."""
    shape = (len(BOXES), ROLLS_A_TURN + 1, DICE_COUNT, MOST_GAMES)
    return np.random.default_rng(0).integers(len(FACES), size=shape, dtype=np.uint8)


class PlayoutRunner:
    """Its buffers are reused, so it serves one thread at a time."""

    def __init__(self, solution: Solution) -> None:
        self._solution = solution
        self._turns = cache(partial(PlayoutTurn, solution))

    def run(self, card: Card, first_turn: Endings, count: int) -> Playouts:
        picks = shared_out(first_turn, count)
        states, planes = first_turn.states[picks], first_turn.planes[picks]
        totals, paid = card.total + first_turn.gains[picks], np.zeros((len(BOXES), count))
        paid[first_turn.boxes[picks], np.arange(count)] = first_turn.paid[picks]
        for dice in playout_dice()[card.turns_played + 1 :, ..., :count]:
            outcomes = self._play_turn(states, planes, totals, dice)
            paid[BOX_OF_OUTCOME[outcomes], np.arange(count)] = PAID[outcomes]
        to_come = first_turn.gains + self._solution.planes[first_turn.planes, first_turn.states]
        weights = weights_for_mean(totals, card.total + mean_of(to_come, first_turn.chances))
        has_bonus = card.upper_total + paid[: len(UPPER_BOXES)].sum(axis=0) >= BONUS_TARGET
        means = {box: mean_of(paid[BOX_INDEX[box]], weights) for box in card.open_boxes}
        return Playouts(
            np.bincount(totals, weights, TOTALS).astype(np.float64), mean_of(has_bonus, weights), means
        )

    def _play_turn(
        self, states: Indexes, planes: Indexes, totals: Indexes, dice: NDArray[np.uint8]
    ) -> Indexes:
        """Moves every game on, in place, and returns what each wrote."""
        outcomes = np.empty(len(states), np.intp)
        for plane, games in [
            (plane, np.flatnonzero(planes == plane)) for plane in np.unique(planes).tolist()
        ]:
            distinct, columns = np.unique(merge_lost_bonuses(states[games]), return_inverse=True)
            for start in range(0, len(distinct), _WIDTHS[-1]):
                part = distinct[start : start + _WIDTHS[-1]]
                turn = self._turns(next(width for width in _WIDTHS if width >= len(part)))
                inside = (columns >= start) & (columns < start + len(part))
                some = games[inside]
                outcomes[some], gains, states[some], planes[some] = turn.play(
                    part, plane, columns[inside] - start, dice[..., some]
                )
                totals[some] += gains
        return outcomes


def shared_out(first_turn: Endings, count: int) -> Indexes:
    """An ending for each game. The turn under way is not left to luck: each gets its exact share."""
    order = np.lexsort((first_turn.gains, first_turn.states))
    shares = np.cumsum(first_turn.chances[order])
    picks: Indexes = order[np.searchsorted(shares, (np.arange(count) + 0.5) / count * shares[-1])]
    return picks


def weights_for_mean(figures: Indexes | Worths, true_mean: float) -> Worths:
    """Weighing the games so that a figure has the mean that it is known to have removes half of the noise."""
    offsets = figures - figures.mean()
    weights: Worths = np.maximum(0, 1 + offsets * (true_mean - figures.mean()) / max(1e-9, offsets.var()))
    weights /= weights.sum()
    return weights
