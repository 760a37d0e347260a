"""What makes the difference between the advised move and another. Each kind is a value with its figures."""

from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec.structs import replace

from pipparlor_core.coach.aims import Aim, Alike, aim_of
from pipparlor_core.coach.move_ranking import TOSS_UP, MoveRanking
from pipparlor_core.coach.ruling import Ruling, ruling
from pipparlor_core.game.boxes import UPPER_BOXES, UPPER_FACE, Box
from pipparlor_core.game.dice import Dice
from pipparlor_core.game.goal import Goal
from pipparlor_core.game.position import Boosts, Position
from pipparlor_core.game.scoring import first_roll_points
from pipparlor_core.strategy.solver.advice import Option

if TYPE_CHECKING:
    from pipparlor_core.strategy.chances.forecaster import Forecaster

_TELLING_BONUS_WORTH = 1.5
_TELLING_CHANCE = 0.04
"""Smaller differences than these would drown in the playouts' noise."""
_TELLING_WASTE = 3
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
    is_certain: bool


class LastChance(NamedTuple):
    """With only Chance open, each die stands or falls by itself."""

    rolls_left: int


class ForBonus(NamedTuple):
    chance: float
    other_chance: float


class BoostTrade(NamedTuple):
    """One of the two moves spends a boost."""

    gain_now: float
    worth_later: float
    then_nudge: bool = False
    """Whether the Extra roll's gain counts on a nudge after it."""


class FewerPoints(NamedTuple):
    """The other hold averages so much less this turn."""

    points: float


class BoxFilled(NamedTuple):
    """That of the other hold's face."""

    box: Box


class ComesLater(NamedTuple):
    """The other hold goes for a box that is usually made anyway."""

    box: Box
    made: float
    is_broken_up: bool
    """Whether the dice make it already."""


class EndsIn(NamedTuple):
    """The box whose endings make most of the difference, and how often each hold ends there."""

    box: Box
    chance: float
    other_chance: float


class LessLikely(NamedTuple):
    """The other hold goes for the same."""

    chance: float


Edge = FewerPoints | BoxFilled | ComesLater | EndsIn | LessLikely | Literal["bonus", "boosts"]


class HoldAgainstHold(NamedTuple):
    aim: Aim | None
    edge: Edge | None
    """The largest part of the lead, if it can be put in words."""
    lead: float


class RollingOn(NamedTuple):
    """The advised move rolls, and the other writes a box."""

    aim: Aim | None
    lead: float
    never_worse: bool
    later: Later | None
    """For a made straight or full house that is broken up."""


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
    | LastChance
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
    position: Position

    @property
    def first_roll_points(self) -> int:
        """The first-roll points that one move takes and the other gives up by changing the dice."""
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
    best, other = ranking.best, ranking.temptation(played)
    cause: Cause | None
    if other is None:
        cause = None
    elif goal and ranking.misses_goal(other):
        cause = ForGoal(goal, ranking.chances[best], ranking.chances[other], best in ranking.certain)
    elif (lead := ranking.points_lost(other)) < TOSS_UP:
        cause = TossUp(lead)
    elif position.card.open_boxes == (Box.CHANCE,) and _is_plain_sum(position):
        cause = LastChance(position.rolls_left)
    else:
        cause = _Comparison(forecaster, position, goal, best, other).cause()
    return Reason(best, other, cause, ruling(forecaster.solution, position, ranking), position)


def _is_plain_sum(position: Position) -> bool:
    """Whether nothing but the total of the dice is at stake."""
    card, is_near_five = position.card, max(map(position.dice.count, position.dice)) > 2
    is_sum = card.rules.pays[Box.CHANCE].dice == "all"
    return is_sum and not position.boosts and not (card.next_extra and is_near_five)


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
        self._is_near_goal = goal is not None and goal.is_near_for(position.card)
        self._bonus_lead = self._ours.bonus_worth - self._theirs.bonus_worth

    def cause(self) -> Cause:
        best, other = self._best, self._other
        if found := self._boost():
            return found
        if best.box and other.box:
            now = best.points - other.points
            bonus = self._bonus() if best.box in UPPER_FACE or other.box in UPPER_FACE else None
            return bonus or self._boxes(best.box, other.box) or BoxTrade(now, self._lead - now)
        if best.box:
            return self._bonus() or Stopping(self._aim(other), self._lead)
        if other.box:
            safe = self._ours.never_below(other.to_come)
            breaks_up = self._position.card.rules.fixed_points(other.box) and other.points and not safe
            later = self._later(best, other.box) if breaks_up else None
            return RollingOn(self._aim(best), self._lead, safe, later)
        return HoldAgainstHold(self._aim(best), self._edge(), self._lead)

    def _edge(self) -> Edge | None:
        aim, other_aim, ours, theirs = self._aim(self._best), self._aim(self._other), self._ours, self._theirs
        points, boosts = ours.points - theirs.points, ours.boosts_worth - theirs.boosts_worth
        most = max(points, self._bonus_lead, self._lead - points - self._bonus_lead - boosts)
        if found := self._comes_later(aim, other_aim):
            return found
        if most < self._lead / 4:
            return "boosts"
        if (
            aim
            and other_aim
            and aim.target == other_aim.target
            and aim.chance > other_aim.chance + _TELLING_CHANCE
        ):
            return LessLikely(other_aim.chance)
        if most == points:
            return FewerPoints(points)
        if (
            other_aim
            and isinstance(other_aim.target, Alike)
            and self._has_upper_box(aim)
            and not self._has_upper_box(other_aim)
        ):
            return BoxFilled(UPPER_BOXES[other_aim.target.face - 1])
        return "bonus" if most == self._bonus_lead else self._ends_in(aim)

    def _comes_later(self, aim: Aim | None, other_aim: Aim | None) -> ComesLater | None:
        card, rules = self._position.card, self._position.card.rules

        def is_made_by(hold: Dice, box: Box) -> bool:
            return card[box] is None and rules.is_made(box, hold)

        small = Box.SMALL_STRAIGHT
        is_broken_up = is_made_by(self._other.dice, small) and not is_made_by(self._best.dice, small)
        box = small if is_broken_up else other_aim.target if other_aim else None
        if box not in (small, Box.LARGE_STRAIGHT, Box.FULL_HOUSE) or (aim and aim.target == box):
            return None
        assert isinstance(box, Box)
        made = self._later(self._best, box).made or 0
        return ComesLater(box, made, is_broken_up) if made >= _EASY_LATER or (made and is_broken_up) else None

    def _ends_in(self, aim: Aim | None) -> EndsIn | None:
        ours, theirs = (each.by_box(self._other.to_come) for each in (self._ours, self._theirs))
        box = max(ours, key=lambda box: round(ours[box][1] - theirs[box][1], 3))
        (chance, gain), (other_chance, other_gain) = ours[box], theirs[box]
        is_telling = (gain > 0 and chance > other_chance + _TELLING_CHANCE) or (
            other_gain < 0 and other_chance > chance + _TELLING_CHANCE
        )
        target = aim and (UPPER_BOXES[aim.target.face - 1] if isinstance(aim.target, Alike) else aim.target)
        return EndsIn(box, chance, other_chance) if is_telling and box is not target else None

    def _has_upper_box(self, aim: Aim | None) -> bool:
        target = aim.target if aim else None
        return isinstance(target, Alike) and self._position.card[UPPER_BOXES[target.face - 1]] is None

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
        if (
            self._is_near_goal and ours < 1 - 1e-9
        ):  # the hints may yet leave the average, and change those odds
            return None
        return ForBonus(ours, theirs) if ours - theirs >= _TELLING_CHANCE else None

    def _boxes(self, best: Box, other: Box) -> Cause | None:
        least = max(1, self._lead / 2)
        later = self._later(self._best, other)
        if later.mean - self._other.points >= max(least, _TELLING_WASTE if later.made is None else 0):
            return BoxWasted(later)
        if not self._best.points:
            return None
        later = self._later(self._other, best)
        is_risked = later.made is not None and 1 - later.made >= _TELLING_CHANCE
        return BoxSeized(later) if is_risked or self._best.points - later.mean >= least else None
