"""The box that is marked on the card, and what the mark may honestly claim."""

from typing import Literal, NamedTuple

from pipparlor_core.coach.move_ranking import MoveRanking
from pipparlor_core.game.boxes import Box


class BoxMark(NamedTuple):
    box: Box
    best_move: Literal["score", "keep", "extra", "nudge"] | None
    """The kind of move that is best now. None if the mark means only most points."""

    @classmethod
    def of(cls, ranking: MoveRanking) -> "BoxMark":
        assert ranking.best_box.box
        return cls(ranking.best_box.box, ranking.best.move)
