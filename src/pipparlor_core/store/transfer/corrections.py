"""Two copies of one finished game, each of which may have been corrected."""

from contextlib import suppress

from msgspec import json
from msgspec.structs import replace

from pipparlor_core.errors import IllegalMoveError
from pipparlor_core.game.moves import Fix, Move
from pipparlor_core.store.finished_games import Finished


def with_both_corrections(one: Finished, other: Finished) -> Finished | None:
    """The same whichever is given first. None if they are not copies of one playing."""
    if not one.record.setup.has_real_dice or _turns(one) != _turns(other):
        return None
    lesser, (record, game) = sorted(
        (one, other), key=lambda each: (len(each.game.moves), json.encode(each.game.moves))
    )
    for move in lesser.game.moves:
        if isinstance(move, Fix) and move not in game.moves:
            with suppress(IllegalMoveError):  # the other copy has moved that box
                game = game.play(move)
    return Finished(replace(record, moves=game.moves), game)


def _turns(finished: Finished) -> list[Move]:
    return [move for move in finished.game.moves if not isinstance(move, Fix)]
