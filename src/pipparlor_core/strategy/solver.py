"""Solves a rule set exactly, from the full cards back to the empty one."""

from collections.abc import Callable

import numpy as np

from pipparlor_core.game.rules import Rules
from pipparlor_core.strategy.batch_scorer import CLOSED, BatchScorer
from pipparlor_core.strategy.lattice import ROLL_CHANCES, Floats, Indexes
from pipparlor_core.strategy.states import EXTRA_ROLL, NUDGE, live_needs, rows_by_turn
from pipparlor_core.strategy.sweeps import Sweeps
from pipparlor_core.strategy.table_file import NEEDS, ROWS, TableKey

BATCH = 2048
"""Wide enough to hide the cost of a NumPy call, and narrow enough to stay in the processor's cache."""


def solve(key: TableKey, on_progress: Callable[[float], None]) -> bytes:
    """The points to come from every state between turns, in the layout of a table file."""
    table = np.zeros((key.planes, ROWS + 1, NEEDS), np.float32)
    table[:, CLOSED] = -np.inf
    turn = _BatchTurn(key.rules, table)
    turns = [(rows, live_needs(rows)) for rows in reversed(rows_by_turn())]
    total, done = sum(int(live.sum()) for _, live in turns), 0
    for rows, live in turns:
        which, needs = np.nonzero(live)
        for start in range(0, len(needs), BATCH):
            batch = np.minimum(np.arange(start, start + BATCH), len(needs) - 1)
            turn.solve(rows[which[batch]], needs[batch])
            on_progress((done + int(batch[-1]) + 1) / total)
        done += len(needs)
        table[:, rows] = np.where(live, table[:, rows], table[:, rows, :1])
    return table[:, :ROWS].astype("<f4", copy=False).tobytes()


class _BatchTurn:
    def __init__(self, rules: Rules, table: Floats) -> None:
        self._table = table
        self._scorer = BatchScorer(rules, BATCH)
        self._sweeps = Sweeps(BATCH)
        # A boost loses nothing by coming last in a turn, where it leads into a plane without it.
        planes = range(len(table))
        self._nudged = {plane: Sweeps(BATCH) for plane in planes if plane & NUDGE}
        self._rolled_again = {
            plane: np.empty_like(self._sweeps.rolls) for plane in planes if plane & EXTRA_ROLL
        }

    def solve(self, rows: Indexes, needs: Indexes) -> None:
        rolls = self._sweeps.rolls
        self._scorer.aim(rows, needs)
        for number, plane in enumerate(self._table):
            self._scorer.best(plane, rolls)
            if number & EXTRA_ROLL:
                np.maximum(rolls, self._rolled_again[number], out=rolls)
            if number & NUDGE:
                np.maximum(rolls, self._nudged[number].rolls, out=rolls)
            elif nudged := self._nudged.get(number | NUDGE):
                nudged.rolls[:] = rolls
                nudged.nudge()
            self._sweeps.reroll()
            if not number & EXTRA_ROLL and number | EXTRA_ROLL in self._rolled_again:
                self._rolled_again[number | EXTRA_ROLL][:] = rolls
            self._sweeps.reroll()
            plane[rows, needs] = ROLL_CHANCES @ rolls
