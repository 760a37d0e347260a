"""Decides which box is highlighted on the scorecard as a suggestion, and whether rolling again is better."""

from typing import Literal, NamedTuple

from pipparlor_core.coach.move_ranking import MoveRanking
from pipparlor_core.game.boxes import Box


class BoxMark(NamedTuple):
    box: Box
    best_move: Literal["score", "keep", "extra", "nudge"] | None
    """The kind of move that is best now. It is None if the box is marked only because it pays most."""

    @classmethod
    def of(cls, ranking: MoveRanking) -> "BoxMark":
        assert ranking.best_box.box
        return cls(ranking.best_box.box, ranking.best.move)
