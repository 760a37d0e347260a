"""One position, posed. A move does not change it, but is judged."""

from collections.abc import Callable, Collection

from pipparlor_core.coach.analyst import Analyst
from pipparlor_core.coach.reasons import Reason
from pipparlor_core.coach.review import Decision
from pipparlor_core.errors import IllegalMoveError
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Move, Roll
from pipparlor_core.jobs import Jobs
from pipparlor_core.play.latest_answers import LatestAnswers
from pipparlor_core.play.mover import Mover
from pipparlor_core.strategy.advice import Option

RIGHT_UNDER = 0.5
"""Points or, where the goal decides, percentage points of chance."""


class Attempt(Mover):
    def __init__(
        self,
        original: Decision,
        analyst: Analyst,
        jobs: Jobs,
        on_answer: Callable[[bool], object] = lambda right: None,
    ) -> None:
        super().__init__(original.game)
        self.original = original
        self.goal = analyst.goal if original.by_goal else None
        self.answer: Decision | None = None
        self.was_answered = False
        self._analyst, self._on_answer = analyst, on_answer
        self._reasons = LatestAnswers(jobs)

    @property
    def is_right(self) -> bool:
        return self.answer is not None and self.answer.loss < RIGHT_UNDER

    def reason(self) -> Reason:
        """Against the answer if that was wrong, and otherwise against the move that was made in the game."""
        return self._reason_against(self._foil())

    def reason_if_ready(self) -> Reason | None:
        return self._reasons.ask(self._reason_against, self._foil())

    def start_over(self) -> None:
        self.answer, self._held = None, ()

    def roll(self, held: Collection[int], *, extra: bool = False) -> None:
        self.check_my_move()
        positions = tuple(sorted(held))
        self.game.check_roll(positions, extra)
        self._judge(Roll(self.game.dice, positions, extra))

    def check_my_move(self) -> None:
        if self.answer:
            raise IllegalMoveError("This one is answered.")

    def _advance(self, game: Game) -> None:
        self._judge(game.moves[-1])

    def _judge(self, move: Move) -> None:
        self.answer = Decision.of(self.game, move, self.original.counsel)
        self._held = move.held if isinstance(move, Roll) else ()
        self.was_answered = True
        self._on_answer(self.is_right)

    def _foil(self) -> Option:
        return (self.answer if self.answer and not self.is_right else self.original).played

    def _reason_against(self, option: Option) -> Reason:
        return self._analyst.reason(option)
