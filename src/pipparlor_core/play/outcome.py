"""How a finished game turned out for whoever is at this keyboard."""

from typing import Literal, NamedTuple

from pipparlor_core.career.settlement import Settlement
from pipparlor_core.game.game import Game
from pipparlor_core.game.record import Record


class Outcome(NamedTuple):
    kind: Literal["won", "lost", "drawn", "new best", "first best", "short of best", "finished"]
    margin: int = 0
    """Over the runner-up, or from the best before. 0 after a forfeit."""

    @property
    def is_happy(self) -> bool:
        return self.kind in ("won", "new best", "first best")


def outcome_of(record: Record, game: Game, settlement: Settlement | None) -> Outcome:
    top, *others = sorted((card.total for card in game.cards), reverse=True)
    if others:
        if (winner := record.winner(game)) is None:
            return Outcome("drawn")
        return Outcome(
            "won" if winner in record.own_seats else "lost", 0 if record.forfeit else top - others[0]
        )
    if settlement is None or game.setup.practice:
        return Outcome("finished")
    if settlement.best_before is None:
        return Outcome("first best")
    return Outcome("new best" if settlement.new_best else "short of best", abs(top - settlement.best_before))
