"""Gives the solver's advice during one game, and marks the game as played with help whenever it does."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from pipparlor_core.coach.box_mark import BoxMark
from pipparlor_core.coach.move_ranking import MoveRanking
from pipparlor_core.coach.reasons import Reason
from pipparlor_core.coach.situation import Chance, Situation
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.game import Game
from pipparlor_core.game.goal import COUNTING_BOXES, Goal
from pipparlor_core.game.position import Boosts, Position
from pipparlor_core.game.setup import Setup
from pipparlor_core.play.table.latest_answers import LatestAnswers
from pipparlor_core.strategy.solver.advice import Advice, best_box
from pipparlor_core.strategy.solver.solution_file import SolutionKey
from pipparlor_core.strategy.solver.solutions import PendingSolution, Solutions

if TYPE_CHECKING:
    from pipparlor_core.strategy.solver.solution import Solution

Answer = TypeVar("Answer")
_LAST_CALL_BOXES = 2


class Coach:
    def __init__(
        self, solutions: Solutions, setup: Setup, best: Callable[[], int | None], on_help: Callable[[], None]
    ) -> None:
        """Set up the coach for one game.

        `best` gives the score to beat in a one-player game. `on_help` is called whenever advice is given.
        """
        self._pending = PendingSolution(solutions, SolutionKey.of(setup))
        self.allowed = setup.allows_help
        self._best, self._on_help = best, on_help
        self._latest: tuple[Position, Advice] | None = None
        self._ranking: tuple[Situation, MoveRanking] | None = None
        self._answers = LatestAnswers(solutions.jobs)

    @property
    def solution(self) -> "Solution | None":
        """The solver's table of best play for this scorecard, or None until it is ready or if advice is not
        allowed.
        """
        return self._pending.ready if self.allowed else None

    @property
    def percent(self) -> int:
        return self._pending.percent

    def prepare(self) -> None:
        self._pending.request()

    def wait(self) -> None:
        if self.allowed:
            self._pending.wait()

    def best_box(self, game: Game) -> Box:
        """Return the solver's box if advice is allowed and ready, or else the box that pays most."""
        advice = self.advice(game)
        return best_box(advice) if advice else game.richest_box

    def advice(self, game: Game) -> Advice | None:
        if self.solution is None or not game.dice:
            return None
        self._on_help()
        if self._latest is None or self._latest[0] != game.position:
            self._latest = (game.position, self.solution.advise(game.position))
        return self._latest[1]

    def outlook(self, game: Game) -> float | None:
        """The final score that best play averages for the player to move."""
        if advice := self.advice(game):
            return game.card.total + advice.to_come
        situation = self.situation(game)
        return game.card.total + situation.solution.to_come(game.position) if situation else None

    def goal(self, game: Game) -> Goal | None:
        return Goal.in_game(game, self._best()) if self.allowed else None

    def near_goal(self, game: Game) -> Goal | None:
        """Return what the player is trying for, a win or a score to beat, but only in the last turns."""
        goal = self.goal(game)
        return goal if goal and goal.is_near_for(game.card) else None

    def points_needed(self, game: Game, *, wait: bool = False) -> int | None:
        """In the last turns, return the points still needed to win or beat the best score, unless that is
        impossible.
        """
        goal = self.goal(game)
        if goal is None or len(game.card.open_boxes) > COUNTING_BOXES:
            return None
        # This is plain counting, so it doesn't make the game aided. The solver only rules out a hopeless
        # goal.
        solution = self._pending.wait() if wait else self.solution
        situation = Situation.in_game(solution, game, self._best()) if solution else None
        chance = situation and (
            situation.chance() if wait else self._answers.ask(Situation.chance, situation)
        )
        return None if chance and chance.exact and not chance.share else goal.points_needed(game.card)

    def boosts_at_risk(self, game: Game) -> Boosts:
        """Return the unused one-time helps (extra roll and nudge) when the game is nearly over, for a
        reminder.
        """
        return game.position.boosts if len(game.card.open_boxes) <= _LAST_CALL_BOXES else Boosts()

    def situation(self, game: Game) -> Situation | None:
        """Return an object that can answer questions about this position, and mark the game as played with
        help.

        Return None if the solver isn't ready or allowed. Its methods block until they have an answer, unlike
        the coach's own, which return None meanwhile.
        """
        if (solution := self.solution) is None:
            return None
        self._on_help()
        return Situation.in_game(solution, game, self._best())

    def ranking(self, game: Game) -> MoveRanking | None:
        if not game.dice or (situation := self.situation(game)) is None:
            return None
        if self._ranking is None or self._ranking[0] != situation:
            if not situation.is_quick:
                return self._if_done(Situation.ranking, game)
            self._ranking = (situation, situation.ranking(self.advice(game)))
        return self._ranking[1]

    def chance(self, game: Game) -> Chance | None:
        return self._if_done(Situation.chance, game)

    def bonus_chance(self, game: Game) -> float | None:
        return self._if_done(Situation.bonus_chance, game)

    def reason(self, game: Game) -> Reason | None:
        return self._if_done(Situation.reason, game)

    def mark(self, game: Game, *, by_solver: bool) -> BoxMark:
        ranking = self.ranking(game) if by_solver else None
        if ranking is None and by_solver and (advice := self.advice(game)):
            ranking = MoveRanking(advice)  # The average is used until the exact chances are ready.
        return BoxMark.of(ranking) if ranking else BoxMark(game.richest_box, None)

    def stop(self) -> None:
        self._answers.cancel()

    def _if_done(self, question: Callable[[Situation], Answer], game: Game) -> Answer | None:
        if game.is_over or (situation := self.situation(game)) is None:
            return None
        return self._answers.ask(question, situation)
