"""Solves a rule set exactly, from the full cards back to the empty one."""

from collections.abc import Callable

import numpy as np

from pipparlor_core.strategy.solver.batch_scorer import BatchScorer
from pipparlor_core.strategy.solver.batch_turn import BatchTurn
from pipparlor_core.strategy.solver.outcomes import CLOSED
from pipparlor_core.strategy.solver.solution_file import NEEDS, ROWS, SolutionKey
from pipparlor_core.strategy.solver.states import live_needs, rows_by_turn

BATCH = 2048
"""Wide enough to hide the cost of a NumPy call, and narrow enough to stay in the processor's cache."""


def solve(key: SolutionKey, on_progress: Callable[[float], None]) -> bytes:
    """The points to come from every state between turns, in the layout of a table file."""
    solution = np.zeros((key.planes, ROWS + 1, NEEDS), np.float32)
    solution[:, CLOSED] = -np.inf
    scorer, turn = BatchScorer(key.rules, BATCH), BatchTurn(key.planes, BATCH)
    turns = [(rows, live_needs(rows)) for rows in reversed(rows_by_turn())]
    total, done = sum(int(live.sum()) for _, live in turns), 0
    for rows, live in turns:
        which, needs = np.nonzero(live)
        for start in range(0, len(needs), BATCH):
            batch = np.minimum(np.arange(start, start + BATCH), len(needs) - 1)
            scorer.aim(rows[which[batch]], needs[batch])
            solution[:, rows[which[batch]], needs[batch]] = turn.solve(
                lambda plane, rolls: scorer.best(solution[plane], rolls)
            )
            on_progress((done + int(batch[-1]) + 1) / total)
        done += len(needs)
        solution[:, rows] = np.where(live, solution[:, rows], solution[:, rows, :1])
    return solution[:, :ROWS].astype("<f4", copy=False).tobytes()
