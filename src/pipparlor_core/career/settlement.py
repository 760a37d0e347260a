"""What a game meant for the player, worked out once, when it finishes."""

from msgspec import Struct

from pipparlor_core.career.totals import Totals
from pipparlor_core.game.game import Game
from pipparlor_core.game.record import Record
from pipparlor_core.game.setup import Mode


class Settlement(Struct, frozen=True):
    best_before: int | None
    new_best: bool


def settle(record: Record, game: Game, totals: Totals) -> Settlement:
    tally = totals.tally_for(record.setup)
    best = tally.best if tally else None
    counts = record.setup.mode is Mode.SOLO and not record.setup.practice
    return Settlement(best, counts and (best is None or game.cards[0].total > best))
