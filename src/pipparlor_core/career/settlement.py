"""Works out, once, the coins that a finished game pays and whether it set a new best score."""

from typing import Annotated

from msgspec import Meta, Struct

from pipparlor_core.career.coins import DAILY_LIMIT, Earning, earnings
from pipparlor_core.career.totals import Totals
from pipparlor_core.game.game import Game
from pipparlor_core.game.record import Record


class Settlement(Struct, frozen=True):
    best_before: int | None
    new_best: bool
    earnings: tuple[Earning, ...]
    paid: Annotated[int, Meta(ge=0, le=DAILY_LIMIT)]
    """The coins that were paid, which is less than the earnings if the day's limit was reached."""
    limit_left: int


def settle(record: Record, game: Game, totals: Totals) -> Settlement:
    setup, tally = record.setup, totals.tally_for(record.setup)
    best = tally.best if tally else None
    chases_best = setup.traits.chases_best and not setup.practice
    new_best = chases_best and (best is None or game.cards[0].total > best)
    lines = earnings(record, game, new_best and setup.traits.pays_for_best)
    room = max(0, DAILY_LIMIT - totals.paid_on.get(record.played.date(), 0))
    paid = min(room, sum(line.coins for line in lines))
    return Settlement(best, new_best, lines, paid, room - paid)
