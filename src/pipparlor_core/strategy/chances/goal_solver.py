"""Finds the exact chance of winning, or of reaching a target score, in a game's last turns.

It works backwards from the end like the main solver, but also tracks the points gained. To save time, it
solves only the positions that can still occur and whose result is still open.
"""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from pipparlor_core.game.card import Card
from pipparlor_core.jobs import checkpoint
from pipparlor_core.strategy.solver.batch_turn import BatchTurn
from pipparlor_core.strategy.solver.lattice import Floats, Indexes, Worths
from pipparlor_core.strategy.solver.outcomes import outcomes_of
from pipparlor_core.strategy.solver.scorer import Buffers, Scorer, card_writes
from pipparlor_core.strategy.solver.solution import Solution
from pipparlor_core.strategy.solver.states import state_of, states_of
from pipparlor_core.strategy.solver.turn import CardTurn

_WIDTH = 1024
_CERTAIN = 1 - 1e-6


class GoalSolver:
    """Works out the exact chance of winning, or of reaching a target score, in a game's last turns.

    It reuses its buffers, so only one thread may use it at a time.
    """

    def __init__(self, solution: Solution) -> None:
        self._rules, self._buffers = solution.rules, Buffers.of_width(solution.rules, _WIDTH)
        self._outcomes, states = outcomes_of(solution.rules), states_of(solution.rules)
        self._merged, self._closed = states.merge_lost_bonuses, states.rows * states.needs
        """`_closed` is an extra state that is worth minus infinity. Writing a filled box leads to it."""
        self._turns: dict[int, BatchTurn] = {}

    def solve(self, card: Card, planes: int, payoff: Worths) -> CardTurn:
        """Solve the card's next turn, valuing each move by its chance of reaching the goal.

        `payoff` has that chance for each final total. `planes` is the number of combinations of boosts in
        hand.
        """
        payoff = payoff[card.total :]
        # Once the goal is certain, more points are no better.
        payoff = payoff[: max(1, np.searchsorted(payoff, _CERTAIN) + 1)]
        levels = self._reachable(card, len(payoff))
        self._states = np.unique(np.concatenate([*(states for states, _ in levels), [self._closed]]))
        self._chances = np.tile(payoff.astype(np.float32), (planes, len(self._states), 1))
        self._chances[:, -1] = -np.inf
        if planes not in self._turns:
            self._turns[planes] = BatchTurn(planes, _WIDTH, self._rules.pays_first_roll)
        for states, reached in reversed(levels[1:-1]):
            which, gained = np.nonzero(reached & self._is_open(states))
            for start in range(0, len(which), _WIDTH):
                batch = np.minimum(np.arange(start, start + _WIDTH), len(which) - 1)
                self._solve_batch(self._turns[planes], states[which[batch]], gained[batch])
        later = self._box_chances(card, is_first_roll=False)
        first = self._box_chances(card, is_first_roll=True) if self._rules.pays_first_roll else later
        return CardTurn(lambda plane, is_first_roll: (first if is_first_roll else later)[plane])

    def _box_chances(self, card: Card, *, is_first_roll: bool) -> Worths:
        """Return the chance of winning or reaching the target after writing each roll in each box."""
        writes = card_writes(card, is_first_roll)
        legal = writes.gains > -np.inf
        places = self._places(np.where(legal, writes.states, self._closed))
        gains = np.minimum(np.where(legal, writes.gains, 0), self._chances.shape[2] - 1).astype(np.intp)
        return self._chances[:, places, gains].astype(np.float64)

    def _reachable(self, card: Card, length: int) -> list[tuple[Indexes, NDArray[np.bool_]]]:
        """Return the states (filled boxes and progress towards the bonus) that the card can reach in each
        later turn.

        With them comes a mask of which point gains, below `length`, are possible on the way to each.
        """
        level, levels, every = {int(self._merged(np.array(state_of(card)))): 1}, [], (1 << length) - 1
        while level:
            states = np.array(list(level))
            bits = b"".join((gains & every).to_bytes(length // 8 + 1, "little") for gains in level.values())
            reached = np.unpackbits(np.frombuffer(bits, np.uint8), bitorder="little").reshape(len(level), -1)
            levels.append((states, reached[:, :length].astype(np.bool_)))
            following, gains, extras = self._moves(states)
            level, before = {}, list(level.values())
            for outcome, column in zip(
                *map(np.ndarray.tolist, np.nonzero(following < self._closed)), strict=True
            ):
                checkpoint()
                after = before[column] << gains.item(outcome, column)
                state = following.item(outcome, column)
                level[state] = level.get(state, 0) | after | after << extras.item(column)
        return levels

    def _moves(self, states: Indexes) -> tuple[Indexes, Indexes, Indexes]:
        """Return what each way of filling a box leads to from each of these scorecards: the next state and
        the points.

        The third array has the bonus that a repeated five alike would earn.
        """
        scorer = Scorer(self._rules, states)
        following = np.where(scorer.bonus < 0, self._closed, self._merged(scorer.successors))
        gains = (
            np.maximum(scorer.bonus, 0).astype(np.intp)[self._outcomes.step_of] + self._outcomes.paid[:, None]
        )
        return following[self._outcomes.step_of], gains, scorer.extra

    def _is_open(self, states: Indexes) -> NDArray[np.bool_]:
        """Return, for each scorecard state and number of points gained so far, whether success may still be
        possible.
        """
        following, gains, extras = self._moves(states)
        length = self._chances.shape[2]
        first_hope = (self._chances[-1] > 0).argmax(axis=1)
        first_hope[self._chances[-1, :, -1] <= 0] = np.iinfo(np.int32).max
        # A gain that is out of reach was never solved, and reads as hopeless. That only ever hides other
        # gains that are out of reach too.
        hope = (first_hope[self._places(following)] - gains).min(axis=0) - extras
        is_open: NDArray[np.bool_] = np.arange(length) >= hope[:, None]
        return is_open

    def _solve_batch(self, turn: BatchTurn, states: Indexes, gained: Indexes) -> None:
        scorer, last = Scorer(self._rules, states, self._buffers), self._chances.shape[2] - 1
        distinct, columns = np.unique(states, return_inverse=True)
        following, gains, _ = self._moves(distinct)
        starts, gains = (
            (self._places(following) * (last + 1)).take(columns, axis=1),
            gains.take(columns, axis=1) + gained,
        )
        cells = starts + np.minimum(gains, last)

        def with_extra(plane: int, tier: Indexes) -> Floats:
            chances: Floats = self._chances[plane].take(
                starts[tier] + np.minimum(gains[tier] + scorer.extra, last)
            )
            return chances

        def write(plane: int, rolls: Floats, is_first_roll: bool) -> None:
            scorer.best(self._chances[plane].take(cells), partial(with_extra, plane), rolls, is_first_roll)

        self._chances[:, self._places(states), gained] = turn.solve(write)

    def _places(self, states: Indexes) -> Indexes:
        places: Indexes = np.searchsorted(self._states, self._merged(states))
        return places
