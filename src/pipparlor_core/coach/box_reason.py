"""Finds a short reason why the best box to write is not the one that pays most now.

The reason is shown beside the highlighted box on the scorecard.
"""

from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from pipparlor_core.coach.comparison import is_due_to_bonus, wins_bonus
from pipparlor_core.coach.move_ranking import TOSS_UP
from pipparlor_core.game.boxes import UPPER_FACE
from pipparlor_core.game.card import PAR_COUNT
from pipparlor_core.game.position import Position
from pipparlor_core.strategy.solver.advice import Option

if TYPE_CHECKING:
    from pipparlor_core.strategy.solver.solution import Solution

Kind = Literal[
    "pays most", "toss-up", "wins bonus", "builds bonus", "saves for bonus", "bonus can wait", "saves richest"
]


class BoxReason(NamedTuple):
    kind: Kind
    best: Option
    richest: Option
    """The box that pays most now."""


@lru_cache(1)  # The table asks again at every key.
def box_reason(solution: "Solution", position: Position, best: Option, richest: Option) -> BoxReason:
    return BoxReason(_kind(solution, position, best, richest), best, richest)


def _kind(solution: "Solution", position: Position, best: Option, richest: Option) -> Kind:
    if best.points == richest.points:
        return "pays most"
    if best.to_come - richest.to_come < TOSS_UP:
        return "toss-up"
    if wins_bonus(position.card, richest) and not wins_bonus(position.card, best):
        return "bonus can wait"
    has_upper_box = best.box in UPPER_FACE or richest.box in UPPER_FACE
    if not (has_upper_box and is_due_to_bonus(solution, position, best, richest)):
        return "saves richest"
    if wins_bonus(position.card, best):
        return "wins bonus"
    is_on_pace = best.box in UPPER_FACE and position.dice.count(UPPER_FACE[best.box]) >= PAR_COUNT
    return "saves for bonus" if richest.box in UPPER_FACE and not is_on_pace else "builds bonus"
