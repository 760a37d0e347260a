"""Spots slips, the moves that give away enough to learn from, for the "After a slip" coach setting."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pipparlor_core.coach.situation import Situation
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Move
from pipparlor_core.game.setup import Setup
from pipparlor_core.play.table.latest_answers import LatestAnswers
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_core.strategy.solver.solutions import PendingSolution, Solutions

if TYPE_CHECKING:
    from pipparlor_core.coach.review import Decision

_Made = tuple[Game, Move]


class Slips:
    """Checks each move for a big mistake (a slip) after it is made.

    This doesn't mark the game as played with help.
    """

    def __init__(self, solutions: Solutions, setup: Setup, best: Callable[[], int | None]) -> None:
        self._pending, self._best = PendingSolution(solutions, SolutionKey.of(setup)), best
        self._answers = LatestAnswers(solutions.jobs)

    def slip_in(self, before: Game, move: Move, *, wait: bool) -> "Decision | None":
        """Return the reviewed move if it was a big mistake, and otherwise None.

        Without `wait`, the result is also None while the move is still being judged.
        """
        if wait:
            self._pending.wait()
            return self._judge((before, move))
        return self._answers.ask(self._judge, (before, move)) if self._pending.ready else None

    def _judge(self, made: _Made) -> "Decision | None":
        from pipparlor_core.coach.review import Decision, Grade

        situation = Situation.in_game(self._pending.wait(), made[0], self._best())
        decision = Decision.of(*made, situation.ranking())
        if decision.grade not in (Grade.MISTAKE, Grade.BLUNDER):
            return None
        return decision._replace(reason=situation.reason(decision.played))
