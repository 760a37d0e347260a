"""Proves, where it can, that a win or a target score is already certain or impossible."""

import numpy as np

from pipparlor_core.game.boxes import Box
from pipparlor_core.game.card import Card
from pipparlor_core.game.goal import Goal
from pipparlor_core.game.position import Position
from pipparlor_core.strategy.solver.advice import Option, card_after
from pipparlor_core.strategy.solver.lattice import ROLL_INDEX, SET_INDEX
from pipparlor_core.strategy.solver.rolling import ROLL_CHANCES_BY_SET, nudged, with_a_nudge
from pipparlor_core.strategy.solver.scorer import card_writes


def settled(position: Position, option: Option | None, goal: Goal) -> bool | None:
    """Return True if the win or target score is certain, False if it is impossible, and otherwise None.

    This is after the move `option`, or between turns if that is None.
    """
    card = card_after(position, option)
    lowest = _lowest(card)
    if card is position.card and not (goal.own_computer or card.is_full):
        lowest = _lowest_sure_total(position, option)
    if lowest >= (goal.target or 1 + max(map(_highest, goal.others))):
        return True
    return False if _highest(card) < (goal.target or max(map(_lowest, goal.others))) else None


def _sure_chance(card: Card) -> int:
    return min(card.rules.possible_points(Box.CHANCE)) if card[Box.CHANCE] is None else 0


def _lowest(card: Card) -> int:
    return card.total + _sure_chance(card)


def _highest(card: Card) -> int:
    boxes = card.open_boxes
    extra_fives = 0 if card[Box.FIVE_KIND] == 0 else sum(box is not Box.FIVE_KIND for box in boxes)
    most = sum(max(card.rules.possible_points(box)) for box in boxes)
    terms = card.rules.terms
    return card.total + most + terms.bonus * card.bonus_in_reach + terms.extra_five * extra_fives


def _lowest_sure_total(position: Position, option: Option | None) -> int:
    """Return the final score that the player can guarantee, even with the worst possible dice
    in this turn.
    """
    gains = card_writes(position.card).gains + _lowest(position.card)
    if least := _sure_chance(position.card):
        gains[position.card.rules.places[Box.CHANCE]] -= least
    sure = gains.max(axis=0)
    if option and option.move == "nudge":
        return int(sure[ROLL_INDEX[nudged(tuple(sorted(position.dice)), *option.dice)]])
    if position.boosts.nudge:
        sure = with_a_nudge(sure)
    return int(sure[np.flatnonzero(ROLL_CHANCES_BY_SET[SET_INDEX[option.dice if option else ()]])].min())
