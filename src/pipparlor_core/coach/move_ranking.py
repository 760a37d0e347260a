"""Ranks a position's moves and picks the one to advise.

That is the move with the best average score, unless another is clearly more likely to win or reach the
target.
"""

from collections.abc import Collection

from pipparlor_core.coach.aims import is_another_plan, plan_of
from pipparlor_core.strategy.solver.advice import EQUAL, Advice, Option, best_of

WORTH_A_GAMBLE = 0.005
"""A move is advised in place of the one with the best average if it adds this much to the chance of the goal.
"""
LAST_HOPE = 0.001
"""If the move with the best average leaves no chance at all, a move that leaves this much is advised."""
TOSS_UP = 0.25
"""A lead in points that is too small to learn from."""
_EQUAL_CHANCE = 1e-6


class MoveRanking:
    def __init__(
        self,
        advice: Advice,
        chances: list[float] | None = None,
        certain: Collection[Option] = (),
        *,
        exact: bool = True,
    ) -> None:
        """Rank the moves in `advice`.

        In the last turns, `chances` gives each move's chance of winning or reaching the target, in the order
        of `advice.options`.
        """
        self.certain = certain
        """The moves that are proved to reach the goal."""
        self.advice, self.exact = advice, exact
        self.chances = dict(zip(advice.options, chances, strict=True)) if chances else {}
        self.best = self._advised(advice.options)
        self.best_box = self.best if self.best.box else self._advised(list(advice.boxes.values()))
        self.by_goal = self.best != advice.best

    def points_lost(self, option: Option) -> float:
        """Return how many points a move gives away on average, compared with the advised move."""
        if not self.by_goal:
            return self.advice.cost(option)
        lost = self.best.to_come - option.to_come
        return lost if lost > EQUAL else 0.0

    def chance_lost(self, option: Option) -> float:
        """Return how much less likely this move is to win, or reach the target, than the advised move.

        This is always 0 before the last turns.
        """
        lost = self.chances[self.best] - self.chances[option] if self.chances else 0
        return lost if lost > _EQUAL_CHANCE else 0.0

    def misses_goal(self, option: Option) -> bool:
        """Return whether this move is a mistake because it lowers the chance of winning or reaching the
        target.
        """
        return self.by_goal and self.chance_lost(option) > 0

    def is_worse(self, option: Option) -> bool:
        return bool(self.points_lost(option)) or self.misses_goal(option)

    def alternatives(self) -> list[Option]:
        """Return the moves other than the advised one, best first.

        Changing a die by hand (a nudge) is left out while a roll is left, because it can wait.
        """
        may_roll = bool(self.advice.keeps)
        others = [o for o in self.advice.ranked() if o != self.best and not (may_roll and o.move == "nudge")]
        return sorted(others, key=self.chance_lost) if self.by_goal else others

    def other_plans(self) -> list[Option]:
        """Return the best move for each other aim, such as a straight where the advice is to collect 4s.

        They are sorted with the best first.
        """
        plans: dict[object, Option] = {}
        for option in self.alternatives():
            if is_another_plan(option, self.best, self.advice.rules):
                plans.setdefault(plan_of(option, self.advice.rules), option)
        return list(plans.values())

    def temptation(self, played: Option | None = None) -> Option | None:
        """Return the worse move that an explanation should compare the advised move with, or None.

        It is the move that was played, or else the one that the rules of thumb give, or else the best move
        with a different aim.
        """
        if played and self.is_worse(played):
            return played
        by_book = self.advice.playbook.move if self.advice.playbook else self.best
        if self.by_goal:
            return by_book if self.misses_goal(by_book) else self.advice.best
        if self.is_worse(by_book) and is_another_plan(by_book, self.best, self.advice.rules):
            return by_book
        boosting = self.best.move in ("extra", "nudge")  # A boost is compared with writing a box without it.
        return next((o for o in self.other_plans() if self.is_worse(o) and (o.box or not boosting)), None)

    def _advised(self, options: list[Option]) -> Option:
        for_average = best_of(options)
        if not self.chances:
            return for_average
        sure = [option for option in options if option in self.certain]
        if sure and self.chances[for_average] < 1 - _EQUAL_CHANCE:
            return best_of(sure)
        most, usual = max(self.chances[option] for option in options), self.chances[for_average]
        if most - usual >= WORTH_A_GAMBLE or (usual == 0 and most >= LAST_HOPE):
            return best_of([option for option in options if self.chances[option] >= most - _EQUAL_CHANCE])
        return for_average
