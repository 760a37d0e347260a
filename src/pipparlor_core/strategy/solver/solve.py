"""Solves a scorecard exactly by dynamic programming, working backwards from the last turn to the first."""

from collections.abc import Callable
from functools import partial

import numpy as np

from pipparlor_core.strategy.solver.batch_turn import BatchTurn
from pipparlor_core.strategy.solver.lattice import Floats
from pipparlor_core.strategy.solver.scorer import Buffers, Scorer
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_core.strategy.solver.states import states_of

BATCH = 2048
"""This many states are solved at once.

That hides the cost of each NumPy call, and still fits in the processor's cache.
"""


def solve(key: SolutionKey, on_progress: Callable[[float], None]) -> memoryview:
    """Solve a scorecard, and return the average points that best play still scores from every partly filled
    card.

    The values are in the order of the cache file.
    """
    states = states_of(key.rules)
    solution = np.zeros((key.planes, states.rows, states.needs), np.float32)
    turn, buffers = (
        BatchTurn(key.planes, BATCH, key.rules.pays_first_roll),
        Buffers.of_width(key.rules, BATCH),
    )
    turns = [(rows, states.live_needs(rows)) for rows in reversed(states.rows_by_turn())]
    total, done = sum(int(live.sum()) for _, live in turns), 0
    for rows, live in turns:
        which, needs = np.nonzero(live)
        for start in range(0, len(needs), BATCH):
            batch = np.minimum(np.arange(start, start + BATCH), len(needs) - 1)
            scorer = Scorer(key.rules, rows[which[batch]] * states.needs + needs[batch], buffers)
            solution[:, rows[which[batch]], needs[batch]] = turn.solve(partial(_write, scorer, solution))
            on_progress((done + int(batch[-1]) + 1) / total)
        done += len(needs)
        for plane in solution:
            plane[rows] = np.where(live, plane[rows], plane[rows, :1])
    return solution.astype("<f4", copy=False).data.cast("B")


def _write(scorer: Scorer, solution: Floats, plane: int, rolls: Floats, is_first_roll: bool) -> None:
    scorer.best(
        scorer.worths(solution[plane].take(scorer.successors)), out=rolls, is_first_roll=is_first_roll
    )
