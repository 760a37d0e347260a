"""How the advised move stands to the playbook: by its rule, or an exception, and then what makes it one."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec.structs import replace

from pipparlor_core.coach.move_ranking import TOSS_UP, MoveRanking
from pipparlor_core.game.position import Boosts, Position
from pipparlor_core.strategy.solver.advice import Option, PlaybookAdvice

if TYPE_CHECKING:
    from pipparlor_core.strategy.chances.forecaster import Forecaster

Why = Literal["toss-up", "goal", "boost", "bonus", "points", "boxes"]


class Ruling(NamedTuple):
    playbook: PlaybookAdvice
    exception: Why | None
    """None if the playbook's move is the advised one."""


def ruling(forecaster: "Forecaster", position: Position, ranking: MoveRanking) -> Ruling | None:
    if (playbook := ranking.advice.playbook) is None:
        return None
    return Ruling(
        playbook,
        None if playbook.move == ranking.best else _why(forecaster, position, ranking, playbook.move),
    )


def _why(forecaster: "Forecaster", position: Position, ranking: MoveRanking, move: Option) -> Why:
    if ranking.misses_goal(move):
        return "goal"
    if (lead := ranking.points_lost(move)) < TOSS_UP:
        return "toss-up"
    if position.boosts:
        plain = forecaster.solution.advise(replace(position, boosts=Boosts()))
        if ranking.best.move in ("extra", "nudge") or (
            plain.playbook and plain.cost(plain.playbook.move) < lead / 2
        ):
            return "boost"
    ours, theirs = (forecaster.prospect(position, option) for option in (ranking.best, move))
    if ours.bonus_worth - theirs.bonus_worth >= lead / 2:
        return "bonus"
    return "points" if ours.points - theirs.points >= lead / 2 else "boxes"
