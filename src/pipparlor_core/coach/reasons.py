"""What makes the difference between the advised move and another. Each kind is a value with its figures."""

from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec.structs import replace

from pipparlor_core.coach.aims import Aim, Alike, aim_of
from pipparlor_core.coach.move_ranking import TOSS_UP, MoveRanking
from pipparlor_core.coach.ruling import Ruling, ruling
from pipparlor_core.game.boxes import UPPER_BOXES, Box
from pipparlor_core.game.goal import Goal
from pipparlor_core.game.position import Boosts, Position
from pipparlor_core.strategy.solver.advice import Option

if TYPE_CHECKING:
    from pipparlor_core.strategy.chances.forecaster import Forecaster

_TELLING_BONUS_WORTH = 1.5
_TELLING_CHANCE = 0.04
"""Smaller differences than these would drown in the playouts' noise."""
_OFTEN = 0.2
_EASY_LATER = 0.75


class Later(NamedTuple):
    """How a box does if it is left open."""

    mean: float
    made: float | None
    """How often, for one that pays all or nothing."""


class TossUp(NamedTuple):
    lead: float


class ForGoal(NamedTuple):
    goal: Goal
    chance: float
    other_chance: float


class ForBonus(NamedTuple):
    chance: float
    other_chance: float


class BoostTrade(NamedTuple):
    """One of the two moves spends a boost."""

    gain_now: float
    worth_later: float
    then_nudge: bool = False
    """Whether the Extra roll's gain counts on a nudge after it."""


Edge = Literal["points", "bonus", "boosts", "box filled", "easy later", "boxes"]


class HoldAgainstHold(NamedTuple):
    aim: Aim | None
    other_aim: Aim | None
    edge: Edge
    """The largest part of the lead."""
    points: float
    """How much more this turn averages."""
    with_boost: bool


class RollingOn(NamedTuple):
    """The advised move rolls, and the other writes a box."""

    aim: Aim | None
    lead: float
    never_worse: bool
    later: Later | None
    """For a made straight or full house that is broken up."""
    with_boost: bool


class Stopping(NamedTuple):
    """The advised move writes a box, and the other rolls."""

    other_aim: Aim | None
    lead: float


class BoxWasted(NamedTuple):
    """The other move's box does better, if it is kept."""

    later: Later


class BoxSeized(NamedTuple):
    """The advised box does worse, if it is kept."""

    later: Later


class BoxTrade(NamedTuple):
    """What the advised box gains now, and in the turns to come. Either may be negative."""

    now: int
    later: float


Cause = (
    TossUp
    | ForGoal
    | ForBonus
    | BoostTrade
    | HoldAgainstHold
    | RollingOn
    | Stopping
    | BoxWasted
    | BoxSeized
    | BoxTrade
)


class Reason(NamedTuple):
    best: Option
    other: Option | None
    cause: Cause | None
    """Both are None when no other plan is any worse."""
    ruling: Ruling | None
    """None on a scorecard that has no playbook."""


def reason(
    forecaster: "Forecaster",
    position: Position,
    goal: Goal | None,
    ranking: MoveRanking,
    played: Option | None = None,
) -> Reason:
    best, other = ranking.best, ranking.temptation(played)
    cause: Cause | None
    if other is None:
        cause = None
    elif goal and ranking.misses_goal(other):
        cause = ForGoal(goal, ranking.chances[best], ranking.chances[other])
    elif (lead := ranking.points_lost(other)) < TOSS_UP:
        cause = TossUp(lead)
    else:
        cause = _Comparison(forecaster, position, goal, best, other).cause()
    return Reason(best, other, cause, ruling(forecaster, position, ranking))


class _Comparison:
    """Tries causes from the particular to the general. One counts if it explains enough of the lead."""

    def __init__(
        self, forecaster: "Forecaster", position: Position, goal: Goal | None, best: Option, other: Option
    ) -> None:
        self._best, self._other = best, other
        self._position, self._aim, self._prospect = position, partial(aim_of, position), forecaster.prospect
        self._lead = best.to_come - other.to_come
        self._ours, self._theirs = self._prospect(position, best), self._prospect(position, other)
        self._after = partial(forecaster.playouts, position, goal=goal)
        self._bonus_lead = self._ours.bonus_worth - self._theirs.bonus_worth

    def cause(self) -> Cause:
        best, other, with_boost = self._best, self._other, self._ours.boost_chance >= _OFTEN
        if found := self._boost():
            return found
        if best.box and other.box:
            now = best.points - other.points
            return self._bonus() or self._boxes(best.box, other.box) or BoxTrade(now, self._lead - now)
        if best.box:
            return self._bonus() or Stopping(self._aim(other), self._lead)
        if other.box:
            safe = self._ours.never_below(other.to_come)
            breaks_up = self._position.card.rules.fixed_points(other.box) and other.points and not safe
            later = self._later(best, other.box) if breaks_up else None
            return RollingOn(self._aim(best), self._lead, safe, later, with_boost)
        points = self._ours.points - self._theirs.points
        return HoldAgainstHold(self._aim(best), self._aim(other), self._edge(points), points, with_boost)

    def _edge(self, points: float) -> Edge:
        aim, other_aim = self._aim(self._best), self._aim(self._other)
        boosts = self._ours.boosts_worth - self._theirs.boosts_worth
        most = max(points, self._bonus_lead, self._lead - points - self._bonus_lead - boosts)
        if most < self._lead / 4:
            return "boosts"
        if most == points:
            return "points"
        if self._has_upper_box(aim) and self._has_upper_box(other_aim) is False:
            return "box filled"
        if most == self._bonus_lead:
            return "bonus"
        box = other_aim.target if other_aim and not (aim and aim.target == other_aim.target) else None
        is_easy = box in (Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT, Box.FULL_HOUSE) and (
            (self._later(self._best, box).made or 0) >= _EASY_LATER
        )
        return "easy later" if is_easy else "boxes"

    def _has_upper_box(self, aim: Aim | None) -> bool | None:
        """None for an aim that is not dice alike."""
        return (
            self._position.card[UPPER_BOXES[aim.target.face - 1]] is None
            if aim and isinstance(aim.target, Alike)
            else None
        )

    def _later(self, option: Option, box: Box) -> Later:
        mean = self._after(option).box_means[box]
        fixed = self._position.card.rules.fixed_points(box)
        return Later(mean, mean / fixed if fixed else None)

    def _boost(self) -> Cause | None:
        best, other, boosts = self._best, self._other, ("extra", "nudge")
        if best.move in boosts and other.box:
            saved = self._worth_if_saved(best, other)
            return BoostTrade(saved + self._lead, saved, self._ours.boost_chance >= _OFTEN)
        if other.move in boosts and best.move not in boosts:
            saved = self._worth_if_saved(other, best)
            return BoostTrade(max(0, saved - self._lead), saved) if saved >= self._lead / 2 else None
        return None

    def _worth_if_saved(self, spending: Option, saving: Option) -> float:
        """Of that one boost: the other, if there is one, stays in hand."""
        hand = self._position.boosts
        left = Boosts(nudge=hand.nudge) if spending.move == "extra" else Boosts(extra_roll=hand.extra_roll)
        return saving.to_come - self._prospect(replace(self._position, boosts=left), saving).to_come

    def _bonus(self) -> Cause | None:
        if self._bonus_lead < max(_TELLING_BONUS_WORTH, self._lead / 2):
            return None
        ours, theirs = self._after(self._best).bonus_chance, self._after(self._other).bonus_chance
        return ForBonus(ours, theirs) if ours - theirs >= _TELLING_CHANCE else None

    def _boxes(self, best: Box, other: Box) -> Cause | None:
        least = max(1, self._lead / 2)
        if (later := self._later(self._best, other)).mean - self._other.points >= least:
            return BoxWasted(later)
        if not self._best.points:
            return None
        later = self._later(self._other, best)
        is_risked = later.made is not None and 1 - later.made >= _TELLING_CHANCE
        return BoxSeized(later) if is_risked or self._best.points - later.mean >= least else None
