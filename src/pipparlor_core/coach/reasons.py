"""Explains why the advised move is better than the move that a player made, or would be tempted to make."""

from typing import TYPE_CHECKING, NamedTuple

from pipparlor_core.coach import causes
from pipparlor_core.coach.comparison import Comparison, wins_bonus
from pipparlor_core.coach.move_ranking import TOSS_UP, MoveRanking
from pipparlor_core.coach.ruling import Ruling, ruling
from pipparlor_core.game.boxes import Box
from pipparlor_core.game.goal import Goal
from pipparlor_core.game.position import Position
from pipparlor_core.game.scoring import first_roll_points
from pipparlor_core.strategy.solver.advice import Option

if TYPE_CHECKING:
    from pipparlor_core.strategy.chances.forecaster import Forecaster


class Reason(NamedTuple):
    best: Option
    other: Option | None
    """The worse move that the advised move is compared with.

    It is None, and so is `cause`, when no move with a different aim is any worse.
    """
    cause: causes.Cause | None
    ruling: Ruling | None
    """What the playbook says. It is None on a scorecard that has no playbook."""
    position: Position
    bonus_anyway: float | None = None
    """The probability of still earning the upper bonus after the advised move.

    It is set only if the worse move, `other`, would earn that bonus at once.
    """

    @property
    def first_roll_points(self) -> int:
        """The bonus for scoring on a turn's first roll that one of the two compared moves would give up.

        It is 0 unless one move writes a box and the other changes the dice.
        """
        boxes = [option.box for option in (self.best, self.other) if option and option.box]
        if len(boxes) != 1 or self.other is None or not self.position.is_first_roll:
            return 0
        return first_roll_points(self.position.card, self.position.dice).get(boxes[0], 0)


def reason(
    forecaster: "Forecaster",
    position: Position,
    goal: Goal | None,
    ranking: MoveRanking,
    played: Option | None = None,
) -> Reason:
    best, card = ranking.best, position.card
    other = ranking.temptation(
        played if played and ranking.is_worse(played) else _bonus_passed_over(position, ranking)
    )
    cause = other and _cause(forecaster, position, goal, ranking, other)
    anyway = (
        forecaster.playouts(position, best, goal).bonus_chance if other and wins_bonus(card, other) else None
    )
    return Reason(best, other, cause, ruling(forecaster.solution, position, ranking), position, anyway)


def _bonus_passed_over(position: Position, ranking: MoveRanking) -> Option | None:
    """Return a box that would win the upper bonus, if the advice is to write a box that doesn't."""
    if not ranking.best.box or wins_bonus(position.card, ranking.best):
        return None
    return next((each for each in ranking.alternatives() if wins_bonus(position.card, each)), None)


def _cause(
    forecaster: "Forecaster", position: Position, goal: Goal | None, ranking: MoveRanking, other: Option
) -> causes.Cause:
    best = ranking.best
    if goal and ranking.misses_goal(other):
        needed = max(0, forecaster.total_to_reach(goal) - position.card.total)
        return causes.ForGoal(
            goal, ranking.chances[best], ranking.chances[other], best in ranking.certain, needed
        )
    if (lead := ranking.points_lost(other)) < TOSS_UP:
        return causes.TossUp(lead)
    if position.card.open_boxes == (Box.CHANCE,) and _is_plain_sum(position):
        return causes.LastChance(position.rolls_left)
    return Comparison(forecaster, position, goal, best, other).cause()


def _is_plain_sum(position: Position) -> bool:
    """Return whether the position is so simple that only the total of the dice matters."""
    card, is_near_five = position.card, max(map(position.dice.count, position.dice)) > 2
    is_sum = card.rules.pays[Box.CHANCE].dice == "all"
    return is_sum and not position.boosts and not (card.next_extra and is_near_five)
