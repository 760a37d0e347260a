"""Which unfinished games an import adds, moves on or drops, so that no playing is lost or kept twice.

A game and its copies as practice are one family. Within it, a playing is told by its moves, whatever its id.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from pipparlor_core.game.record import Record

AnyRecord = TypeVar("AnyRecord", bound=Record)


class UnfinishedChanges(NamedTuple):
    to_write: list[Record]
    to_remove: set[str]
    added: int
    """The arrivals that were new here, or had gone further."""


def family_of(game_id: str) -> str:
    return re.sub(r"(-[0-9a-f]{12})+\Z", "", game_id)[:50]


def as_practice(record: AnyRecord) -> AnyRecord:
    """Under an id that every machine gives it alike."""
    return replace(
        record, id=f"{record.id[:50]}-{record.fingerprint}", setup=replace(record.setup, practice=True)
    )


def merge_unfinished(here: list[Record], arrivals: list[Record], finished: list[Record]) -> UnfinishedChanges:
    """`finished` are those of the same families, as the import will leave them."""
    waiting, ended = _by_family(here), _by_family(finished)
    for family, games in waiting.items():
        games[:] = [
            as_practice(game) if _has_id(ended[family], game.id) else game
            for game in games
            if not any(_goes_on_from(each, game) for each in ended[family])
        ]
    added = sum(_take(each, waiting[family_of(each.id)], ended[family_of(each.id)]) for each in arrivals)
    before, after = {game.id: game for game in here}, [game for games in waiting.values() for game in games]
    return UnfinishedChanges(
        [game for game in after if before.get(game.id) != game],
        set(before) - {game.id for game in after},
        added,
    )


def _take(arrival: Record, waiting: list[Record], ended: list[Record]) -> bool:
    if any(_goes_on_from(game, arrival) for game in (*waiting, *ended)):
        return False
    earlier = [game for game in waiting if _goes_on_from(arrival, game)]
    if start := min(earlier, key=lambda game: game.id != arrival.id, default=None):
        waiting[waiting.index(start)] = replace(arrival, id=start.id, setup=start.setup)
    else:
        waiting.append(as_practice(arrival) if _has_id([*waiting, *ended], arrival.id) else arrival)
    return True


def _goes_on_from(later: Record, earlier: Record) -> bool:
    return later.moves[: len(earlier.moves)] == earlier.moves


def _has_id(games: list[Record], game_id: str) -> bool:
    return any(game.id == game_id for game in games)


def _by_family(games: Iterable[Record]) -> defaultdict[str, list[Record]]:
    families = defaultdict(list)
    for game in games:
        families[family_of(game.id)].append(game)
    return families
