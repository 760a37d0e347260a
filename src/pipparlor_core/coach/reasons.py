"""What makes the difference between the advised move and another. Each kind is a value with its figures."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pipparlor_core.coach.counsel import Counsel
from pipparlor_core.game.boxes import BOXES, UPPER_BOXES, Box
from pipparlor_core.game.card import EXTRA_FIVE_BONUS, PAR_COUNT
from pipparlor_core.game.dice import DICE_COUNT
from pipparlor_core.game.goal import Goal
from pipparlor_core.game.position import Position
from pipparlor_core.strategy.advice import Option

if TYPE_CHECKING:
    from pipparlor_core.strategy.forecaster import Forecaster
    from pipparlor_core.strategy.prospect import Odds

_TELLING_BONUS_WORTH = 1.5
_TELLING_BONUS_CHANCE = 0.04
"""Smaller differences than these would drown in the playouts' noise."""
_TELLING_ODDS = 0.015
_LONG_SHOT = 0.08
_SETS = (Box.THREE_KIND, Box.FOUR_KIND, Box.FIVE_KIND)


class ForGoal(NamedTuple):
    goal: Goal
    chance: float
    other_chance: float


class ForBonus(NamedTuple):
    chance: float
    other_chance: float


class ForExtraFive(NamedTuple):
    chance: float
    other_chance: float
    with_boost: bool


class BoostTrade(NamedTuple):
    """One of the two moves spends a boost."""

    gain_now: float
    worth_later: float


class LikelyEnding(NamedTuple):
    box: Box
    chance: float
    other_chance: float
    helps_bonus: bool
    with_boost: bool


class MoreAlike(NamedTuple):
    face: int
    dice: int
    chance: float
    other_chance: float
    with_boost: bool


class RollingOn(NamedTuple):
    """One of the two moves rolls, and the other writes a box."""

    chance_of_better: float
    never_worse: bool


class BoxWasted(NamedTuple):
    """The other move's box usually pays more, if it is kept."""

    usual: float


class BoxSeized(NamedTuple):
    """The advised box usually pays less, if it is kept."""

    usual: float


class MorePoints(NamedTuple):
    points: float
    other_points: float


class BoxTrade(NamedTuple):
    """What the advised box gains now, and in the turns to come. Either may be negative."""

    now: int
    later: float


class BetterFit(NamedTuple):
    """The turn pays no more, but in boxes that cost less to fill."""

    lead: float


Cause = (
    ForGoal
    | ForBonus
    | ForExtraFive
    | BoostTrade
    | LikelyEnding
    | MoreAlike
    | RollingOn
    | BoxWasted
    | BoxSeized
    | MorePoints
    | BoxTrade
    | BetterFit
)


class Reason(NamedTuple):
    best: Option
    other: Option | None
    cause: Cause | None
    """Both are None when no move is any worse."""


def reason(
    forecaster: "Forecaster",
    position: Position,
    goal: Goal | None,
    counsel: Counsel,
    played: Option | None = None,
) -> Reason:
    """Against the move played if that was worse, and otherwise against the next best."""
    worse = played and (counsel.points_lost(played) or counsel.misses_goal(played))
    best, other = counsel.best, played if worse else counsel.runner_up()
    if other is None:
        return Reason(best, None, None)
    if goal and counsel.misses_goal(other):
        return Reason(best, other, ForGoal(goal, counsel.chances[best], counsel.chances[other]))
    return Reason(best, other, _Comparison(forecaster, position, goal, best, other).cause())


class _Comparison:
    """Tries causes from the particular to the general. One counts if it explains enough of the lead."""

    def __init__(
        self, forecaster: "Forecaster", position: Position, goal: Goal | None, best: Option, other: Option
    ) -> None:
        self._best, self._other = best, other
        self._lead = best.to_come - other.to_come
        self._ours, self._theirs = forecaster.prospect(position, best), forecaster.prospect(position, other)
        self._after = partial(forecaster.playouts, position, goal=goal)
        self._bonus_lead = self._ours.bonus_worth - self._theirs.bonus_worth

    def cause(self) -> Cause:
        best, other, ours, theirs = self._best, self._other, self._ours, self._theirs
        if found := self._extra_five() or self._boost() or self._bonus():
            return found
        if best.box and other.box:
            now = best.points - other.points
            return self._boxes(best.box, other.box) or BoxTrade(now, self._lead - now)
        if best.box:
            return RollingOn(theirs.chance_above(best.to_come), False)
        if found := self._ending():
            return found
        if other.box:
            return RollingOn(ours.chance_above(other.to_come), ours.never_below(other.to_come))
        if ours.points - theirs.points >= max(0.05, self._lead / 4):
            return MorePoints(ours.points, theirs.points)
        return BetterFit(self._lead)

    def _extra_five(self) -> Cause | None:
        ours, theirs = (each.of_extra_five(self._other.to_come) for each in (self._ours, self._theirs))
        gain = ours.chance - theirs.chance
        telling = gain >= _TELLING_ODDS and EXTRA_FIVE_BONUS * gain >= self._lead / 2
        if not telling or (ours.chance < _LONG_SHOT and not self._other.box):
            return None
        return ForExtraFive(ours.chance, theirs.chance, ours.with_boost)

    def _boost(self) -> Cause | None:
        boosts = ("extra", "nudge")
        kept = self._ours.boosts_worth - self._theirs.boosts_worth
        if self._other.move in boosts and self._best.move not in boosts and kept >= self._lead / 2:
            return BoostTrade(max(0, kept - self._lead), kept)
        if self._best.move in boosts and self._other.box:
            return BoostTrade(self._lead - kept, -kept)
        return None

    def _bonus(self) -> Cause | None:
        # A hold is better remembered by what it goes for, unless the bonus really swings on it.
        least = _TELLING_BONUS_WORTH if self._best.box else 3 * _TELLING_BONUS_WORTH
        if self._bonus_lead < max(least, self._lead / 2):
            return None
        ours, theirs = self._after(self._best).bonus_chance, self._after(self._other).bonus_chance
        return ForBonus(ours, theirs) if ours - theirs >= _TELLING_BONUS_CHANCE else None

    def _ending(self) -> Cause | None:
        worth = self._other.to_come
        odds = {box: (self._ours.of_box(box, worth), self._theirs.of_box(box, worth)) for box in BOXES[:-1]}
        lifts = {
            box: ours.lift - theirs.lift for box, (ours, theirs) in odds.items() if self._tells(ours, theirs)
        }
        box = max(lifts, key=lifts.__getitem__, default=None)
        # More dice alike serve several boxes at once, so that says more than one long shot among them.
        long_shot = box is None or (
            box in _SETS and odds[box][0].chance < 2 * _LONG_SHOT and not self._other.box
        )
        if long_shot and (alike := self._more_alike()):
            return alike
        if box is None:
            return None
        ours, theirs = odds[box]
        helps_bonus = box in UPPER_BOXES and self._bonus_lead >= self._lead / 3
        return LikelyEnding(box, ours.chance, theirs.chance, helps_bonus, ours.with_boost)

    def _more_alike(self) -> Cause | None:
        hold = self._best.dice
        if self._best.move != "keep" or len(set(hold)) != 1:
            return None
        for count in range(max(PAR_COUNT, len(hold) + 1), DICE_COUNT):
            ours, theirs = (
                each.of_alike(hold[0], count, self._other.to_come) for each in (self._ours, self._theirs)
            )
            if self._tells(ours, theirs):
                return MoreAlike(hold[0], count, ours.chance, theirs.chance, ours.with_boost)
        return None

    def _tells(self, ours: "Odds", theirs: "Odds") -> bool:
        return ours.chance - theirs.chance >= _TELLING_ODDS and ours.lift - theirs.lift >= self._lead / 4

    def _boxes(self, best: Box, other: Box) -> Cause | None:
        least = max(1, self._lead / 2)
        if (usual := self._after(self._best).box_means[other]) - self._other.points >= least:
            return BoxWasted(usual)
        if (
            self._best.points
            and self._best.points - (usual := self._after(self._other).box_means[best]) >= least
        ):
            return BoxSeized(usual)
        return None
