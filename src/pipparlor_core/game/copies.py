"""Merges two copies of the same game. The result is the same whichever copy is given first."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import reduce

from msgspec import json
from msgspec.structs import replace

from pipparlor_core.errors import IllegalMoveError
from pipparlor_core.game.game import Game
from pipparlor_core.game.moves import Fix, Move
from pipparlor_core.game.record import AnyRecord, Record

LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
_MOMENT = timedelta(microseconds=1)


def time_after(times: Iterable[datetime | None], now: datetime) -> datetime:
    """Return the time to give a new change so that it counts as the newest.

    That is `now`, unless a fast clock has dated one of `times` later.
    """
    return max([now, *(time + _MOMENT for time in times if time)])


def dated(fix: Fix, game: Game, now: datetime) -> Fix:
    return replace(fix, at=time_after((move.at for move in game.moves if isinstance(move, Fix)), now))


def goes_on_from(later: Record, earlier: Record) -> bool:
    return later.turns[: len(earlier.turns)] == earlier.turns


def with_help_of(record: AnyRecord, other: Record) -> AnyRecord:
    unaided = False if record.is_unaided and not other.is_unaided else record.unaided
    return replace(record, hints=max(record.hints, other.hints), unaided=unaided)


def joined(record: AnyRecord, earlier: Record) -> AnyRecord | None:
    """Return `record` with the corrections and hints from an `earlier` copy of the same game added.

    Return None if the two copies have different moves.
    """
    if not goes_on_from(record, earlier):
        return None
    if record.moves[: len(earlier.moves)] == earlier.moves:
        return with_help_of(record, earlier)
    places = _places(record.moves)
    for fix, place in _places(earlier.moves).items():
        places[fix] = max(place, places.get(fix, 0))
    game, turns, played = Game.start(record.setup), record.turns, 0
    try:
        for fix in sorted(places, key=lambda fix: (fix.at, json.encode(fix))):
            game, played = _after(game, turns[played : places[fix]]), max(played, places[fix])
            with suppress(IllegalMoveError):  # This fails if the other copy has moved that box.
                game = game.play(fix)
        game = _after(game, turns[played:])
    except IllegalMoveError:  # One copy moved points into a box that the other then wrote.
        return None
    return with_help_of(replace(record, moves=game.moves), earlier)


def joined_finished(record: AnyRecord, other: Record) -> AnyRecord | None:
    """Merge two copies of a finished game, or return None if they are separate games.

    With seeded dice, the same moves made at another time are a separate game.
    """
    is_same = record.turns == other.turns and (record.setup.has_real_dice or record.played == other.played)
    return joined(replace(record, played=min(record.played, other.played)), other) if is_same else None


def _places(moves: Sequence[Move]) -> dict[Fix, int]:
    """Map each correction of a box to the number of ordinary moves before it, so that it can be replayed
    there.

    A correction from an old release has no time, and is given one that keeps the order.
    """
    places: dict[Fix, int] = {}
    for index, move in enumerate(moves):
        if isinstance(move, Fix):
            places[replace(move, at=move.at or LONG_AGO + len(places) * _MOMENT)] = index - len(places)
    return places


def _after(game: Game, moves: Iterable[Move]) -> Game:
    return reduce(Game.play, moves, game)
