"""Works out what a hold is trying for in a player's terms, such as a straight or more dice of one face."""

from typing import NamedTuple

from pipparlor_core.game.boxes import UPPER_BOXES, Box
from pipparlor_core.game.card import PAR_COUNT, Card
from pipparlor_core.game.dice import DICE_COUNT, Dice
from pipparlor_core.game.patterns import runs_of
from pipparlor_core.game.position import Position
from pipparlor_core.game.rules import Rules
from pipparlor_core.game.terms import Straights
from pipparlor_core.strategy.solver.advice import Option


class Alike(NamedTuple):
    """What a hold is trying for, when that is to collect at least this many dice of one face."""

    face: int
    dice: int


class Aim(NamedTuple):
    target: Box | Alike
    chance: float
    five_chance: float | None = None
    """The chance of five alike. It is set only when that is a good part of the reason to hold three alike."""
    extra: int = 0
    """The extra points that five alike would earn."""

    def is_met_by(self, dice: Dice, rules: Rules) -> bool:
        if isinstance(self.target, Alike):
            return dice.count(self.target.face) >= self.target.dice
        return rules.is_made(Box.FIVE_KIND if self.target is Box.FIVE_AGAIN else self.target, dice)


def plan_of(option: Option, rules: Rules) -> object:
    """Return a value that is equal for moves that try for the same thing, such as two holds for a straight.

    A hold that tries for nothing in particular gives None.
    """
    hold = option.dice
    if option.box or option.move == "nudge" or not hold:
        return option
    if _is_run(hold, rules):
        return option.move, "run"
    if _is_two_pairs(hold):
        return option.move, "two pairs"
    return (option.move, hold[0]) if len(set(hold)) == 1 else None


def is_another_plan(option: Option, best: Option, rules: Rules) -> bool:
    """Return whether a move tries for something other than what the best move does.

    Holding the same dice plus one more counts as trying for the same thing.
    """
    hold = option.dice
    one_more = option.move == best.move and any(
        hold[:at] + hold[at + 1 :] == best.dice for at in range(len(hold))
    )
    same_face = option.move == best.move and plan_of(best, rules) is None and set(hold) <= set(best.dice)
    return plan_of(option, rules) not in (None, plan_of(best, rules)) and not (
        one_more or (hold and same_face)
    )


def aim_of(position: Position, option: Option) -> Aim | None:
    # This imports NumPy, so it waits until it is needed.
    from pipparlor_core.strategy.chances.dice_odds import (
        odds_of_alike,
        odds_of_box,
    )

    card, hold, rolls = position.card, option.dice, max(1, position.rolls_left)
    if option.move not in ("keep", "extra") or not hold or (target := _target(card, hold)) is None:
        return None
    extra = card.next_extra
    if isinstance(target, Box):
        return Aim(target, odds_of_box(card.rules, target, hold, rolls), None, extra)
    counts_five = target.dice == 4 == len(hold) + 1 and _five_pays(card)
    five_chance = odds_of_box(card.rules, Box.FIVE_KIND, hold, rolls) if counts_five else None
    chance = odds_of_alike(*target, hold, rolls)
    return Aim(target, chance, five_chance, extra) if chance else None


def _five_pays(card: Card) -> bool:
    return _box_for_five(card) in card.writable_boxes or card.next_extra > 0


def _box_for_five(card: Card) -> Box:
    is_second = card[Box.FIVE_KIND] and card[Box.FIVE_AGAIN] is None
    return Box.FIVE_AGAIN if is_second else Box.FIVE_KIND


def _is_run(hold: Dice, rules: Rules) -> bool:
    """Return whether a hold goes for a straight. A hold of two dice does so only if both are from 2 to 5."""
    if len(set(hold)) != len(hold) or len(hold) < 2:
        return False
    if len(hold) == 2:
        return hold[0] > 1 and hold[-1] < 6
    return (
        any(set(hold) <= run for run in runs_of(rules.terms, Box.LARGE_STRAIGHT)) or hold[-1] - hold[0] <= 4
    )


def _is_two_pairs(hold: Dice) -> bool:
    return sorted(map(hold.count, set(hold))) == [2, 2]


def _target(card: Card, hold: Dice) -> Box | Alike | None:
    def first_open(*boxes: Box) -> Box | None:
        return next((box for box in boxes if box in card.writable_boxes), None)

    if _is_run(hold, card.rules):
        straights = (Box.LARGE_STRAIGHT, Box.SMALL_STRAIGHT)
        if card.rules.terms.straights is Straights.FIXED:
            return first_open(
                *(box for box, spoils in zip(straights, (1, 6), strict=True) if spoils not in hold)
            )
        return first_open(*(straights if len(hold) == 4 else reversed(straights)))
    if _is_two_pairs(hold) and first_open(Box.FULL_HOUSE):
        return Box.FULL_HOUSE
    if len(set(hold)) == 2 and max(map(hold.count, hold)) <= 2 and first_open(Box.TWO_PAIRS):
        return Box.TWO_PAIRS
    face = max(reversed(hold), key=hold.count)
    if (held := hold.count(face)) == 1 < len(hold):
        return None
    wanted, five_pays = max(PAR_COUNT, held + 1), _five_pays(card)
    if wanted == DICE_COUNT and five_pays:
        return _box_for_five(card)
    if first_open(UPPER_BOXES[face - 1]) or (wanted == 3 and first_open(Box.THREE_KIND)):
        return Alike(face, wanted)
    if held == 1 and first_open(Box.ONE_PAIR):
        return Box.ONE_PAIR
    if held < 3 and first_open(Box.TWO_PAIRS):
        return Box.TWO_PAIRS
    if held < 4 and first_open(Box.FOUR_KIND):
        return Alike(face, 4)
    if held < 4 and len(set(hold)) <= 2 and first_open(Box.FULL_HOUSE):
        return Box.FULL_HOUSE
    return _box_for_five(card) if five_pays and held == len(hold) > 1 else None
