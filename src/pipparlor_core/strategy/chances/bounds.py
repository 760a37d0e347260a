"""Whether a goal is settled already, whatever the dice do."""

import numpy as np

from pipparlor_core.game.boxes import BOX_INDEX, Box, possible_points
from pipparlor_core.game.card import EXTRA_FIVE_BONUS, UPPER_BONUS, Card
from pipparlor_core.game.goal import Goal
from pipparlor_core.game.position import Position
from pipparlor_core.strategy.solver.advice import Option, card_after
from pipparlor_core.strategy.solver.lattice import ROLL_INDEX, SET_INDEX
from pipparlor_core.strategy.solver.rolling import ROLL_CHANCES_BY_SET, nudged, with_a_nudge
from pipparlor_core.strategy.solver.scorer import card_writes
from pipparlor_core.strategy.solver.solution import Solution

_LEAST_CHANCE = min(possible_points(Box.CHANCE))


def settled(solution: Solution, position: Position, option: Option | None, goal: Goal) -> bool | None:
    """After a move, or with none, between turns: True if it is certain, False if impossible, else None."""
    card = card_after(position, option)
    lowest = _lowest(card)
    if card is position.card and not (goal.own_computer or card.is_full):
        lowest = _lowest_with_care(solution, position, option)
    if lowest >= (goal.target or 1 + max(map(_highest, goal.others))):
        return True
    return False if _highest(card) < (goal.target or max(map(_lowest, goal.others))) else None


def _lowest(card: Card) -> int:
    return card.total + _LEAST_CHANCE * (card[Box.CHANCE] is None)


def _highest(card: Card) -> int:
    boxes = card.open_boxes
    extra_fives = 0 if card[Box.FIVE_KIND] == 0 else sum(box is not Box.FIVE_KIND for box in boxes)
    most = sum(max(possible_points(box)) for box in boxes)
    return card.total + most + UPPER_BONUS * card.bonus_in_reach + EXTRA_FIVE_BONUS * extra_fives


def _lowest_with_care(solution: Solution, position: Position, option: Option | None) -> int:
    """What the worst dice leave to a player who then takes the most that is sure."""
    gains = card_writes(solution.rules, position.card).gains + _lowest(position.card)
    gains[BOX_INDEX[Box.CHANCE]] -= _LEAST_CHANCE
    sure = gains.max(axis=0)
    if option and option.move == "nudge":
        return int(sure[ROLL_INDEX[nudged(tuple(sorted(position.dice)), *option.dice)]])
    if position.boosts.nudge:
        sure = with_a_nudge(sure)
    return int(sure[np.flatnonzero(ROLL_CHANCES_BY_SET[SET_INDEX[option.dice if option else ()]])].min())
