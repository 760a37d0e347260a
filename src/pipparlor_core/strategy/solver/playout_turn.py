"""One turn of many games at once, each played for the average on its own dice."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipparlor_core.jobs import checkpoint
from pipparlor_core.strategy.solver.advice import EQUAL
from pipparlor_core.strategy.solver.batch_scorer import BatchScorer
from pipparlor_core.strategy.solver.endings import first_best_rows
from pipparlor_core.strategy.solver.lattice import Floats, Indexes, rolled
from pipparlor_core.strategy.solver.outcomes import OUTCOME_OF, PAID, STEP_OF_OUTCOME
from pipparlor_core.strategy.solver.solution import Solution
from pipparlor_core.strategy.solver.solution_file import NEEDS
from pipparlor_core.strategy.solver.states import EXTRA_ROLL, NUDGE
from pipparlor_core.strategy.solver.sweeps import Sweeps
from pipparlor_core.strategy.solver.turn import HOLDS, NUDGES, best_holds, hold_worths

_NARROW = 256


class _NarrowSweeps(Sweeps):
    """With few states a sweep's time is all in its hundreds of calls, so these do more work in fewer."""

    def average_holds(self) -> None:
        self.holds[:] = hold_worths(self.rolls)

    def offer_holds(self) -> None:
        np.maximum(self.rolls, best_holds(self.holds), out=self.rolls)


class _Worths(NamedTuple):
    """For one plane, with a column for each state."""

    outcomes: Floats
    written: Floats
    final: Floats
    """Of each roll when the turn's three are used, boosts included."""
    last_holds: Floats


class PlayoutTurn:
    """Plays one turn of the games that are in up to `width` states."""

    def __init__(self, solution: Solution, width: int) -> None:
        self._solution, self._width = solution, width
        self._scorer = BatchScorer(solution.rules, width)
        self._sweeps = _NarrowSweeps(width) if width <= _NARROW else Sweeps(width)
        self._is_five_alike = np.isin(np.arange(len(self._sweeps.rolls)), list(self._scorer.jokers.tiers))

    def play(
        self, states: Indexes, plane: int, columns: Indexes, dice: NDArray[np.uint8]
    ) -> tuple[Indexes, Indexes, Indexes, Indexes]:
        """Each game's outcome, gain, next state and next plane."""
        scorer, sweeps = self._scorer, self._sweeps
        scorer.aim(*np.divmod(np.resize(states, self._width), NEEDS))
        worths: dict[int, _Worths] = {}
        for each in (each for each in range(plane + 1) if each & plane == each):
            worths[each] = self._solve(each, worths)
        sweeps.offer_holds()
        sweeps.average_holds()
        rolls = rolled(np.zeros(len(columns), np.intp), dice[0])
        rolling = np.ones(len(columns), np.bool_)
        for holds, faces in ((sweeps.holds, dice[1]), (worths[plane].last_holds, dice[2])):
            hold, worth = self._best(holds, HOLDS, rolls, columns)
            rolling &= worth > worths[plane].written[rolls, columns] + EQUAL
            rolls = np.where(rolling, rolled(hold, faces), rolls)
        planes = np.full(len(columns), plane)
        outcomes = np.empty(len(columns), np.intp)
        for each in reversed(worths):  # a game that spends a boost drops to a plane that is still to come
            games = np.flatnonzero(planes == each)
            if each:
                rolls[games], planes[games] = self._boost(
                    each, worths, rolls[games], columns[games], dice[3][:, games]
                )
                games = games[planes[games] == each]
            outcomes[games] = self._write(worths[each].outcomes, rolls[games], columns[games])
        steps = STEP_OF_OUTCOME[outcomes]
        gains = (
            PAID[outcomes]
            + scorer.bonus[steps, columns].astype(np.intp)
            + scorer.extra[columns] * self._is_five_alike[rolls]
        )
        return outcomes, gains, scorer.successors[steps, columns], planes

    def _solve(self, plane: int, lower: dict[int, _Worths]) -> _Worths:
        sweeps = self._sweeps
        if plane & NUDGE:
            sweeps.rolls[:] = lower[plane ^ NUDGE].final
            sweeps.nudge()
        boosted = [sweeps.rolls.copy()] if plane & NUDGE else []
        if plane & EXTRA_ROLL:
            sweeps.rolls[:], sweeps.holds[:] = (
                lower[plane ^ EXTRA_ROLL].final,
                lower[plane ^ EXTRA_ROLL].last_holds,
            )
            sweeps.offer_holds()
            boosted.append(sweeps.rolls.copy())
        self._scorer.best(self._solution.closed_plane(plane), sweeps.rolls)
        written = sweeps.rolls.copy()
        for rolls in boosted:
            np.maximum(sweeps.rolls, rolls, out=sweeps.rolls)
        final = sweeps.rolls.copy() if boosted else written
        sweeps.average_holds()
        return _Worths(self._scorer.outcomes.copy(), written, final, sweeps.holds.copy())

    def _boost(
        self,
        plane: int,
        worths: dict[int, _Worths],
        rolls: Indexes,
        columns: Indexes,
        dice: NDArray[np.uint8],
    ) -> tuple[Indexes, Indexes]:
        best, planes, after = worths[plane].written[rolls, columns], np.full(len(rolls), plane), rolls
        for boost in (boost for boost in (EXTRA_ROLL, NUDGE) if plane & boost):
            if boost == EXTRA_ROLL:
                hold, worth = self._best(worths[plane ^ boost].last_holds, HOLDS, rolls, columns)
                changed = rolled(hold, dice)
            else:
                changed, worth = self._best(worths[plane ^ boost].final, NUDGES, rolls, columns)
            spend = worth > best + EQUAL
            after, planes, best = (
                np.where(spend, changed, after),
                np.where(spend, plane ^ boost, planes),
                np.maximum(best, worth),
            )
        return after, planes

    def _write(self, outcomes: Floats, rolls: Indexes, columns: Indexes) -> Indexes:
        chosen = self._best(outcomes, OUTCOME_OF, rolls, columns)[0]
        jokers = np.flatnonzero(self._is_five_alike[rolls] & self._scorer.is_joker[columns])
        for game in jokers.tolist():
            tiers = self._scorer.jokers.tiers[rolls[game]]
            tier = next(tier for tier in tiers if outcomes[tier, columns[game]].max() > -np.inf)
            chosen[game] = tier[first_best_rows(outcomes[tier, columns[game]])]
        return chosen

    def _best(
        self, worths: Floats, choices: Indexes, rolls: Indexes, columns: Indexes
    ) -> tuple[Indexes, Floats]:
        """For each game, the best of the rows that its roll may choose from, and its worth."""
        checkpoint()
        rows = choices[:, rolls]
        found = worths.take(rows * self._width + columns)
        return rows[first_best_rows(found), np.arange(len(rolls))], found.max(axis=0)
