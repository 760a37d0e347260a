"""How a finished game turned out for whoever is at this keyboard."""

from typing import Literal, NamedTuple

from pipparlor_core.career.settlement import Settlement
from pipparlor_core.game.record import Record
from pipparlor_core.game.scoreboard import Scoreboard


class Outcome(NamedTuple):
    kind: Literal["won", "lost", "drawn", "new best", "first best", "short of best", "finished", "abandoned"]
    margin: int = 0
    """The points by which the game beat the runner-up, or differed from the earlier best.

    It is 0 after a forfeit, or if all others left.
    """

    @property
    def is_happy(self) -> bool:
        return self.kind in ("won", "new best", "first best")


def outcome_of(
    record: Record, board: Scoreboard, winner: int | None, settlement: Settlement | None
) -> Outcome:
    if board.game.is_abandoned:
        return Outcome("abandoned")
    top, *others = sorted((board.cards[seat].total for seat in board.seats_in), reverse=True)
    if len(board.cards) > 1:
        if winner is None:
            return Outcome("drawn")
        return Outcome(
            "won" if winner in record.own_seats else "lost",
            0 if record.forfeit or not others else top - others[0],
        )
    if settlement is None or record.setup.practice:
        return Outcome("finished")
    if settlement.best_before is None:
        return Outcome("first best")
    return Outcome("new best" if settlement.new_best else "short of best", abs(top - settlement.best_before))
