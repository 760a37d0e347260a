"""The solver's inner loop, which values rolling again or changing a die for many scorecards at once.

Its buffer has a row for each set of dice and a column for each scorecard. A sweep is a fixed list of NumPy
calls on slices of that buffer, so nothing is gathered or allocated.
"""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from pipparlor_core.game.dice import DICE_COUNT, FACES
from pipparlor_core.jobs import checkpoint
from pipparlor_core.strategy.solver.lattice import BY_SIZE, HOLD_COUNT, SET_INDEX, SETS, Floats, with_die

Sweep = list[Callable[[], object]]
_CACHE_LINE = 64


def aligned(rows: int, columns: int) -> Floats:
    """Return an array of zeros that starts on a cache line, where vector instructions are fastest."""
    memory = np.zeros(rows * columns + _CACHE_LINE, np.float32)
    start = -memory.ctypes.data % _CACHE_LINE // memory.itemsize
    return memory[start : start + rows * columns].reshape(rows, columns)


def _run(sweep: Sweep) -> None:
    checkpoint()
    for call in sweep:
        call()


class Sweeps:
    def __init__(self, width: int) -> None:
        self._sets = aligned(len(SETS), width)
        self.rolls = self._sets[HOLD_COUNT:]
        """The worth of each roll. `reroll` and `nudge` both read this and change it in place."""
        sizes = range(DICE_COUNT)
        self._reroll = [call for size in reversed(sizes) for call in self._average(size)]
        self._reroll += [call for size in sizes for call in self._offer(size)]
        self._nudge = self._gather(DICE_COUNT - 1, np.maximum) + self._offer(DICE_COUNT - 1)

    def reroll(self) -> None:
        """Step back by one roll: raise the value of each roll in the buffer to that of its best hold."""
        _run(self._reroll)

    def nudge(self) -> None:
        """Raise the value of each roll in the buffer to that of its best change of one die."""
        _run(self._nudge)

    def _average(self, size: int) -> Sweep:
        """Return the NumPy calls that set the worth of every hold of this size.

        A hold's worth is the mean over the six faces that one more die can show.
        """
        holds = self._level(size)
        return [*self._gather(size, np.add), partial(np.divide, holds, np.float32(len(FACES)), out=holds)]

    def _gather(self, size: int, combine: np.ufunc) -> Sweep:
        first, second, *others = reversed(FACES)
        # Adding the highest face keeps the holds in their order.
        ((_, with_first),) = self._runs(size, first)
        sweep: Sweep = []
        for holds, larger in self._runs(size, second):
            sweep.append(partial(combine, with_first[: len(holds)], larger, out=holds))
            with_first = with_first[len(holds) :]
        runs = (run for face in others for run in self._runs(size, face))
        return sweep + [partial(combine, holds, larger, out=holds) for holds, larger in runs]

    def _offer(self, size: int) -> Sweep:
        """Return the NumPy calls for one step of finding each roll's best hold.

        They make each set of dice worth at least as much as the holds of this size within it.
        """
        runs = (run for face in FACES for run in self._runs(size, face))
        return [partial(np.maximum, larger, holds, out=larger) for holds, larger in runs]

    def _level(self, size: int) -> Floats:
        start = SET_INDEX[BY_SIZE[size][0]]
        return self._sets[start : start + len(BY_SIZE[size])]

    def _runs(self, size: int, face: int) -> Iterator[tuple[Floats, Floats]]:
        """Yield matching slices of the buffer: some holds of this size, and those holds with a die of `face`
        added.

        Long slices let one NumPy call handle many holds.
        """
        targets = np.array([SET_INDEX[with_die(hold, face)] for hold in BY_SIZE[size]])
        starts = [0, *(np.flatnonzero(np.diff(targets) != 1) + 1)]
        for start, end in zip(starts, [*starts[1:], len(targets)], strict=True):
            yield (
                self._level(size)[start:end].ravel(),
                self._sets[targets[start] : targets[end - 1] + 1].ravel(),
            )
