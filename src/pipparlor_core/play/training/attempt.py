"""Lets the player answer a puzzle, or retry a move from a review. The answer is judged, but isn't played."""

from collections.abc import Callable

from pipparlor_core.coach.findings import RIGHT_UNDER
from pipparlor_core.coach.move_ranking import MoveRanking
from pipparlor_core.coach.reasons import Reason
from pipparlor_core.coach.review import Decision
from pipparlor_core.coach.situation import Situation
from pipparlor_core.errors import IllegalMoveError
from pipparlor_core.game.moves import Move, Roll
from pipparlor_core.jobs import Jobs
from pipparlor_core.play.table.latest_answers import LatestAnswers
from pipparlor_core.play.table.mover import Destination, Mover
from pipparlor_core.strategy.solver.advice import Option


class _Marker(Destination):
    def __init__(self, ranking: MoveRanking, on_answer: Callable[[], object]) -> None:
        self.answer: Decision | None = None
        self.has_marked = False
        self._ranking, self._on_answer = ranking, on_answer

    def check_open(self) -> None:
        if self.answer:
            raise IllegalMoveError("This one is answered.")

    def take(self, mover: Mover, move: Move) -> None:
        if isinstance(move, Roll):
            move = Roll(mover.game.dice, move.held, move.extra)
        self.answer, self.has_marked = Decision.of(mover.game, move, self._ranking), True
        mover.set_held(move.held if isinstance(move, Roll) else ())
        self._on_answer()


class Attempt(Mover):
    def __init__(
        self,
        original: Decision,
        situation: Situation,
        jobs: Jobs,
        on_answer: Callable[[bool], object] = lambda right: None,
        *,
        was_made: bool = True,
    ) -> None:
        self._marker = _Marker(original.ranking, lambda: on_answer(self.is_right))
        super().__init__(original.game, self._marker)
        self.original, self.was_made = original, was_made
        self.goal = situation.goal if original.by_goal else None
        self._situation = situation
        self._reasons = LatestAnswers(jobs)

    @property
    def answer(self) -> Decision | None:
        return self._marker.answer

    @property
    def was_answered(self) -> bool:
        return self._marker.has_marked

    @property
    def is_right(self) -> bool:
        return self.answer is not None and self.answer.loss < RIGHT_UNDER

    def reason(self) -> Reason:
        """Return the explanation of the best move.

        It is compared with the player's answer if that was wrong, and otherwise with the move that was made
        in the original game.
        """
        return self._reason_against(self._move_to_answer())

    def reason_if_ready(self) -> Reason | None:
        return self._reasons.ask(self._reason_against, self._move_to_answer())

    def start_over(self) -> None:
        self._marker.answer, self._held = None, ()

    def _move_to_answer(self) -> Option:
        return (self.answer if self.answer and not self.is_right else self.original).played

    def _reason_against(self, option: Option) -> Reason:
        return self._situation.reason(option)
