"""Finds out why one move averages more points than another.

A cause is named only if it accounts for at least half of the difference.
"""

from functools import cached_property, partial
from typing import TYPE_CHECKING, Literal

from msgspec.structs import replace

from pipparlor_core.coach import causes
from pipparlor_core.coach.aims import Aim, Alike, aim_of
from pipparlor_core.game.boxes import UPPER_BOXES, Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.dice import Dice
from pipparlor_core.game.goal import Goal
from pipparlor_core.game.position import Boosts, Position
from pipparlor_core.strategy.solver.advice import Option

if TYPE_CHECKING:
    from pipparlor_core.strategy.chances.forecaster import Forecaster
    from pipparlor_core.strategy.chances.prospect import Prospect
    from pipparlor_core.strategy.solver.solution import Solution

_PLAYOUT_ERROR = 1.5
"""A box's average from playouts can be wrong by about this many points."""
_LEAST_CHANCE_GAP = 0.04
"""Two probabilities that are closer than this are not worth quoting."""
_OFTEN, _USUALLY = 0.2, 0.75
_BOOSTS = ("extra", "nudge")


class Comparison:
    """Finds why the advised move beats another, by trying each possible cause, the most specific first."""

    def __init__(
        self, forecaster: "Forecaster", position: Position, goal: Goal | None, best: Option, other: Option
    ) -> None:
        self._best, self._other, self._position, self._card = best, other, position, position.card
        self._solution, self._prospect = forecaster.solution, forecaster.prospect
        self._playouts = partial(forecaster.playouts, position, goal=goal)
        self._is_near_goal = goal is not None and goal.is_near_for(position.card)
        self._lead = best.to_come - other.to_come
        self._half = self._lead / 2

    def cause(self) -> causes.Cause:
        best, other = self._best, self._other
        if found := self._boost_trade():
            return found
        if best.box and other.box:
            has_upper_box = best.box in UPPER_BOXES or other.box in UPPER_BOXES
            found = (self._bonus() if has_upper_box else None) or self._box_left_open() or self._box_trade()
        elif best.box:
            found = self._bonus() or self._stopping()
        elif other.box:
            found = self._rolling_on(other.box) or self._bonus()
        else:
            found = self._better_hold()
        return found or causes.NoSingleCause(
            self._card.total + best.to_come, self._card.total + other.to_come
        )

    @cached_property
    def _ours(self) -> "Prospect":
        return self._prospect(self._position, self._best)

    @cached_property
    def _theirs(self) -> "Prospect":
        return self._prospect(self._position, self._other)

    @cached_property
    def _is_due_to_bonus(self) -> bool:
        return is_due_to_bonus(self._solution, self._position, self._best, self._other)

    def _lead_in(self, position: Position) -> float:
        """Return by how many points the advised hold would beat the other hold, in an altered position.

        If altering one thing, such as reopening a box, removes the advantage, then that thing explains the
        advice.
        """
        holds = self._solution.advise(position).keeps
        return holds[self._best.dice].to_come - holds[self._other.dice].to_come

    def _later(self, option: Option, box: Box) -> causes.Later:
        mean, fixed = self._playouts(option).box_means[box], self._card.rules.fixed_points(box)
        return causes.Later(mean, min(1, mean / fixed) if fixed else None)

    def _boost_trade(self) -> causes.Cause | None:
        best, other = self._best, self._other
        if best.move in _BOOSTS and other.box:
            saved = self._worth_if_saved(best, other)
            return causes.BoostTrade(saved + self._lead, saved, self._ours.boost_chance >= _OFTEN)
        if other.move in _BOOSTS and best.move not in _BOOSTS:
            saved = self._worth_if_saved(other, best)
            return causes.BoostTrade(max(0, saved - self._lead), saved) if saved >= self._half else None
        return None

    def _worth_if_saved(self, spending: Option, saving: Option) -> float:
        """Return how many points a one-time extra roll or changed die is worth if it is saved for later.

        `spending` is the move that would use it, and `saving` is the move that is made instead.
        """
        hand = self._position.boosts
        left = Boosts(nudge=hand.nudge) if spending.move == "extra" else Boosts(extra_roll=hand.extra_roll)
        return saving.to_come - self._prospect(replace(self._position, boosts=left), saving).to_come

    def _bonus(self) -> causes.ForBonus | Literal["bonus"] | None:
        if not self._is_due_to_bonus:
            return None
        if self._is_near_goal:  # Playing for the goal would change the odds, so they aren't quoted.
            return causes.ForBonus(1, 0) if wins_bonus(self._card, self._best) else "bonus"
        ours, theirs = (self._playouts(option).bonus_chance for option in (self._best, self._other))
        least_gap = max(_LEAST_CHANCE_GAP, self._half / self._card.rules.terms.bonus)
        return causes.ForBonus(ours, theirs) if ours - theirs >= least_gap else "bonus"

    def _box_left_open(self) -> causes.BoxWasted | causes.BoxSeized | None:
        best, other, least = self._best, self._other, self._half + _PLAYOUT_ERROR
        assert best.box and other.box
        could_gain = max(self._card.rules.possible_points(other.box)) - other.points
        if could_gain >= least and (later := self._later(best, other.box)).mean - other.points >= least:
            return causes.BoxWasted(later)
        if best.points >= least and best.points - (later := self._later(other, best.box)).mean >= least:
            return causes.BoxSeized(later)
        return None

    def _box_trade(self) -> causes.BoxTrade | None:
        now = self._best.points - self._other.points
        return (
            causes.BoxTrade(now, self._lead - now) if now >= self._half or not self._is_due_to_bonus else None
        )

    def _stopping(self) -> causes.Stopping | None:
        if (aim := aim_of(self._position, self._other)) is None:
            return None
        rules = self._card.rules
        misses = self._theirs.gain_from_dice(lambda dice: not aim.is_met_by(dice, rules), self._best.to_come)
        return causes.Stopping(aim) if -misses >= self._half else None

    def _telling_aim(self) -> Aim | None:
        """Return what the advised hold tries for, such as a straight, if that explains why it is better.

        The rolls that succeed must account for half of its advantage. Otherwise return None.
        """
        if (aim := aim_of(self._position, self._best)) is None:
            return None
        is_met = partial(aim.is_met_by, rules=self._card.rules)
        ours, theirs = (
            each.gain_from_dice(is_met, self._other.to_come) for each in (self._ours, self._theirs)
        )
        return aim if ours - theirs >= self._half else None

    def _rolling_on(self, other_box: Box) -> causes.RollingOn | None:
        aim, never_worse = self._telling_aim(), self._ours.is_never_below(self._other.to_come)
        made_later = self._made_anyway(other_box) if self._other.points and not never_worse else None
        return causes.RollingOn(aim, never_worse, made_later) if aim or never_worse or made_later else None

    def _made_anyway(self, box: Box) -> float | None:
        """Return the probability that `box` is still scored in this game, if the advised move passes it up
        now.

        The result is None unless that explains at least half of the advised move's advantage.
        """
        given_up = self._theirs.chance_of_points_in(box) - (now := self._ours.chance_of_points_in(box))
        points, least = self._card.rules.fixed_points(box) or 0, self._half + _PLAYOUT_ERROR
        if given_up * points < least:  # This spares the playouts where they couldn't change the answer.
            return None
        made = self._later(self._best, box).made or 0
        in_later_turns = (made - now) / (1 - now)
        return made if given_up * in_later_turns * points >= least else None

    def _better_hold(self) -> causes.BetterHold | None:
        aim, other_aim = self._telling_aim(), aim_of(self._position, self._other)
        drawback = (
            self._comes_later(other_aim)
            or _less_likely(aim, other_aim)
            or self._box_filled(other_aim)
            or self._fewer_points()
            or self._bonus_or_boosts()
            or (None if aim else self._ends_in())
        )
        return causes.BetterHold(aim, drawback) if aim or drawback else None

    def _comes_later(self, other_aim: Aim | None) -> causes.ComesLater | None:
        def makes_small_straight(hold: Dice) -> bool:
            return self._card[Box.SMALL_STRAIGHT] is None and self._card.rules.is_made(
                Box.SMALL_STRAIGHT, hold
            )

        is_broken_up = makes_small_straight(self._other.dice) and not makes_small_straight(self._best.dice)
        box = Box.SMALL_STRAIGHT if is_broken_up else other_aim and other_aim.target
        aim = aim_of(self._position, self._best)
        if box not in (Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT, Box.FULL_HOUSE) or (aim and aim.target == box):
            return None
        assert isinstance(box, Box)
        made = self._made_anyway(box)
        return (
            causes.ComesLater(box, made, is_broken_up)
            if made and (is_broken_up or made >= _USUALLY)
            else None
        )

    def _box_filled(self, other_aim: Aim | None) -> causes.BoxFilled | None:
        if not (other_aim and isinstance(other_aim.target, Alike) and self._are_plain_holds):
            return None
        box, card = UPPER_BOXES[other_aim.target.face - 1], self._card
        if card[box] is None or card.rules.terms.in_order:
            return None
        written = tuple(None if each is box else card[each] for each in card.rules.boxes)
        reopened = replace(self._position, card=replace(card, written=written))
        return causes.BoxFilled(box) if self._lead_in(reopened) <= self._half else None

    @property
    def _are_plain_holds(self) -> bool:
        return self._best.move == self._other.move == "keep"

    def _fewer_points(self) -> causes.FewerPoints | None:
        points = self._ours.points - self._theirs.points
        return causes.FewerPoints(points) if points >= self._half else None

    def _bonus_or_boosts(self) -> Literal["bonus", "boosts"] | None:
        if self._is_due_to_bonus:
            return "bonus"
        if self._are_plain_holds and self._theirs.boost_chance > self._ours.boost_chance + _LEAST_CHANCE_GAP:
            return "boosts" if self._lead_in(replace(self._position, boosts=Boosts())) <= self._half else None
        return None

    def _ends_in(self) -> causes.EndsIn | None:
        """Try to explain why the advised hold is better by one box in which the turn often ends.

        Either the advised hold scores well there more often, or the other hold scores badly there more often.
        Return None unless that accounts for at least half of the difference.
        """
        gains = {
            box: [each.gain_from_box(box, self._other.to_come) for each in (self._ours, self._theirs)]
            for box in self._card.open_boxes
        }
        box = max(gains, key=lambda each: round(gains[each][0] - gains[each][1], 3))
        gain, other_gain = gains[box]
        chance, other_chance = self._ours.chance_of_box(box), self._theirs.chance_of_box(box)
        fills_well = gain > 0 and chance > other_chance + _LEAST_CHANCE_GAP
        is_wasted = other_gain < 0 and other_chance > chance + _LEAST_CHANCE_GAP
        is_telling = gain - other_gain >= self._half and (fills_well or is_wasted)
        return causes.EndsIn(box, chance, other_chance) if is_telling else None


def _less_likely(aim: Aim | None, other_aim: Aim | None) -> causes.LessLikely | None:
    if (
        aim
        and other_aim
        and aim.target == other_aim.target
        and aim.chance > other_aim.chance + _LEAST_CHANCE_GAP
    ):
        return causes.LessLikely(other_aim.chance)
    return None


def is_due_to_bonus(solution: "Solution", position: Position, best: Option, other: Option) -> bool:
    """Return whether the upper bonus explains at least half of the advantage of `best` over `other`.

    This is tested by comparing the two moves on the same scorecard without a bonus.
    """
    if not position.card.bonus_in_reach:
        return False
    worths = solution.worths_without_bonus(position)
    return worths[best] - worths[other] <= (best.to_come - other.to_come) / 2


def wins_bonus(card: Card, option: Option) -> bool:
    return option.box in UPPER_BOXES and 0 < card.upper_needed <= option.points
