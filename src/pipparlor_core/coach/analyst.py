"""Answers for one position and goal. Any of them may take a moment."""

from typing import TYPE_CHECKING, NamedTuple

from pipparlor_core.coach.counsel import Counsel
from pipparlor_core.coach.reasons import Reason, reason
from pipparlor_core.game.game import Game
from pipparlor_core.game.goal import Goal
from pipparlor_core.game.position import Position
from pipparlor_core.strategy.advice import Advice, GoalAdvice, Option

if TYPE_CHECKING:
    from pipparlor_core.strategy.advisor import Advisor


class Chance(NamedTuple):
    share: float
    exact: bool


class Analyst(NamedTuple):
    advisor: "Advisor"
    position: Position
    goal: Goal | None

    @classmethod
    def in_game(cls, advisor: "Advisor", game: Game, best: int | None) -> "Analyst":
        """For the seat to move. `best` is the score to beat in a game alone."""
        return cls(advisor, game.position, Goal.in_game(game, best))

    @property
    def exact_goal(self) -> Goal | None:
        return self.goal if self.goal and self.goal.is_exact_for(self.position.card) else None

    @property
    def is_quick(self) -> bool:
        """Whether `counsel` would come at once."""
        return not self.exact_goal or self.advisor.forecaster.has_solved(self.position, self.exact_goal)

    def counsel(self, advice: Advice | None = None) -> Counsel:
        """`advice` is this position's, if the caller has it already."""
        goal = self.exact_goal
        chances = self.advisor.forecaster.move_chances(self.position, goal) if goal else None
        return Counsel(advice or self.advisor.advise(self.position), chances)

    def chance(self) -> Chance | None:
        if self.exact_goal:
            return Chance(self.advisor.forecaster.chance(self.position, self.exact_goal), True)
        return self.estimate(self._best_for_average())

    def estimate(self, option: Option | None) -> Chance | None:
        return (
            Chance(self.advisor.forecaster.estimate(self.position, option, self.goal), False)
            if self.goal
            else None
        )

    def bonus_chance(self) -> float | None:
        """None once the bonus is won or lost."""
        if not self.position.card.bonus_in_reach:
            return None
        return self.advisor.forecaster.playouts(
            self.position, self._best_for_average(), self.goal
        ).bonus_chance

    def reason(self, played: Option | None = None) -> Reason:
        return reason(self.advisor.forecaster, self.position, self.goal, self.counsel(), played)

    def advice(self) -> Advice:
        """With its `goal` filled in."""
        counsel = self.counsel()
        if chance := self.chance():
            boxes = {option.box: share for option, share in counsel.chances.items() if option.box}
            keeps = {option.dice: share for option, share in counsel.chances.items() if option.move == "keep"}
            counsel.advice.goal = GoalAdvice(*chance, counsel.best, boxes, keeps)
        return counsel.advice

    def _best_for_average(self) -> Option | None:
        return self.advisor.advise(self.position).best if self.position.dice else None
