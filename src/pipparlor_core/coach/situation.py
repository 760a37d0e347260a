"""Answers questions about one position, such as its best move and the chance of winning from it.

Some answers are slow.
"""

from typing import TYPE_CHECKING, NamedTuple

from pipparlor_core.coach.move_ranking import MoveRanking
from pipparlor_core.coach.reasons import Reason, reason
from pipparlor_core.game.game import Game
from pipparlor_core.game.goal import Goal
from pipparlor_core.game.position import Position
from pipparlor_core.strategy.solver.advice import Advice, GoalAdvice, Option, card_after

if TYPE_CHECKING:
    from pipparlor_core.strategy.chances.forecaster import Forecaster
    from pipparlor_core.strategy.solver.solution import Solution


_ALL_BUT_CERTAIN = 0.99996
"""The highest chance that is reported for a goal which isn't proved certain, so that rounding never shows
100%.
"""
_EXTREME = 0.01


class Chance(NamedTuple):
    share: float
    exact: bool
    """Whether the chance is exact. Only then does 1 mean certain, and 0 impossible."""


class Situation(NamedTuple):
    solution: "Solution"
    position: Position
    goal: Goal | None

    @classmethod
    def in_game(cls, solution: "Solution", game: Game, best: int | None) -> "Situation":
        """Return the situation of the seat to move. `best` is the score to beat in a game alone."""
        return cls(solution, game.position, Goal.in_game(game, best))

    @property
    def forecaster(self) -> "Forecaster":
        from pipparlor_core.strategy.chances.forecaster import (
            forecaster_of,  # This imports NumPy, so it waits until it is needed.
        )

        return forecaster_of(self.solution)

    @property
    def near_goal(self) -> Goal | None:
        """The player's goal (a win or a target score) once it affects the advice, in the last turns.

        It is None before then, and always for a rival, who ignores the goal.
        """
        goal = self.goal
        return goal if goal and not goal.own_computer and goal.is_near_for(self.position.card) else None

    @property
    def is_quick(self) -> bool:
        """Whether this position's moves can be ranked at once, without a slow calculation of
        winning chances.
        """
        return not self.near_goal or self.forecaster.has_solved(self.position, self.near_goal)

    def ranking(self, advice: Advice | None = None) -> MoveRanking:
        """Rank this position's moves from best to worst.

        Pass the solver's `advice` if you have it, to save time.
        """
        advice = advice or self.solution.advise(self.position)
        if (goal := self.near_goal) is None:
            return MoveRanking(advice)
        chances = self.forecaster.move_chances(self.position, goal)
        likeliest = (
            option for option, share in zip(advice.options, chances, strict=True) if share > _ALL_BUT_CERTAIN
        )
        certain = {option for option in likeliest if self.forecaster.settled(self.position, option, goal)}
        return MoveRanking(advice, chances, certain, exact=goal.is_exact_for(self.position.card))

    def chance(self) -> Chance | None:
        if goal := self.near_goal:
            share = self.forecaster.chance(self.position, goal)
            found: Chance | None = Chance(share, goal.is_exact_for(self.position.card))
        else:
            found = self.estimate(self._best_for_average())
        return found and self.checked(found)

    def estimate(self, option: Option | None) -> Chance | None:
        if (goal := self.goal) is None:
            return None
        card = card_after(self.position, option)
        exact = bool(goal.own_computer) and goal.is_exact_for(card) and len(card.open_boxes) <= 1
        return Chance(self.forecaster.estimate(self.position, option, goal), exact)

    def checked(self, chance: Chance, move: Option | None = None) -> Chance:
        """Correct a chance of winning that is close to 0 or 1, so that only a proved result is shown as
        certain.

        If the scores prove the result, the chance becomes exactly 1 or 0, and otherwise it stays below 1.
        `chance` is the chance after `move`, or after the best move if that is None.
        """
        if self.goal is None or _EXTREME < chance.share < 1 - _EXTREME:
            return chance
        position = self.position
        moves = self.solution.advise(position).options if position.dice and not move else [move]
        verdicts = {self.forecaster.settled(position, each, self.goal) for each in moves}
        if True in verdicts or verdicts == {False}:
            return Chance(float(True in verdicts), True)
        return chance._replace(share=min(chance.share, _ALL_BUT_CERTAIN))

    def bonus_chance(self) -> float | None:
        """Return the probability of earning the upper bonus with best play.

        It is None once the bonus is won or lost, and in the last turns, when the advice plays for the win
        instead.
        """
        if self.near_goal or not self.position.card.bonus_in_reach:
            return None
        return self.forecaster.playouts(self.position, self._best_for_average(), self.goal).bonus_chance

    def reason(self, played: Option | None = None) -> Reason:
        return reason(self.forecaster, self.position, self.goal, self.ranking(), played)

    def advice(self) -> Advice:
        """Return the advice for this position, including the chance of winning or reaching the target."""
        ranking = self.ranking()
        if chance := self.chance():
            boxes = {option.box: share for option, share in ranking.chances.items() if option.box}
            keeps = {option.dice: share for option, share in ranking.chances.items() if option.move == "keep"}
            ranking.advice.goal = GoalAdvice(*chance, ranking.best, boxes, keeps)
        return ranking.advice

    def _best_for_average(self) -> Option | None:
        return self.solution.advise(self.position).best if self.position.dice else None
