"""Says whether the solver's move agrees with the rules of thumb that the game teaches, or is an exception."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec.structs import replace

from pipparlor_core.coach.move_ranking import TOSS_UP, MoveRanking
from pipparlor_core.game.position import Boosts, Position
from pipparlor_core.strategy.solver.advice import Option, PlaybookAdvice

if TYPE_CHECKING:
    from pipparlor_core.strategy.solver.solution import Solution

Why = Literal["toss-up", "goal", "boost", "other"]
"""Why the advised move isn't the playbook's. For "other", the move's own reason explains it."""


class Ruling(NamedTuple):
    playbook: PlaybookAdvice
    exception: Why | None
    """Why the advised move differs from the playbook's move, or None if they are the same."""


def ruling(solution: "Solution", position: Position, ranking: MoveRanking) -> Ruling | None:
    if (playbook := ranking.advice.playbook) is None:
        return None
    is_followed = playbook.move == ranking.best
    return Ruling(playbook, None if is_followed else _why(solution, position, ranking, playbook.move))


def _why(solution: "Solution", position: Position, ranking: MoveRanking, move: Option) -> Why:
    if ranking.misses_goal(move):
        return "goal"
    if (lead := ranking.points_lost(move)) < TOSS_UP:
        return "toss-up"
    if ranking.best.move in ("extra", "nudge"):
        return "boost"
    plain = solution.advise(replace(position, boosts=Boosts())) if position.boosts else None
    return "boost" if plain and plain.playbook and plain.cost(plain.playbook.move) < lead / 2 else "other"
