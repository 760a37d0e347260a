"""Decides which unfinished games an import adds, updates or drops, so that no game is lost or kept twice.

A game and its copies as practice are called a family. Within a family, games are told apart by their moves
and not by their ids.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from pipparlor_core.game.copies import joined, with_help_of
from pipparlor_core.game.record import AnyRecord, Record
from pipparlor_core.store.finished_games import SettledRecord


class UnfinishedChanges(NamedTuple):
    to_write: list[Record]
    to_remove: set[str]
    added: int
    """The number of arriving games that were new here, or had gone further."""
    finished: list[SettledRecord]
    """The finished games that have gained a correction or a hint from an unfinished copy."""


def family_of(game_id: str) -> str:
    return re.sub(r"(-[0-9a-f]{12})+\Z", "", game_id)[:50]


def as_practice(record: AnyRecord) -> AnyRecord:
    """Return a copy of a game that is marked as practice, so that it pays nothing and sets no record.

    Its new id is the same on every computer.
    """
    return replace(
        record, id=f"{record.id[:50]}-{record.fingerprint}", setup=replace(record.setup, practice=True)
    )


def merge_unfinished(
    here: list[Record], arrivals: list[Record], finished: list[SettledRecord]
) -> UnfinishedChanges:
    """Work out which unfinished games an import adds, updates or deletes.

    `finished` has the finished copies of the same games, as they will be after the import.
    """
    families: defaultdict[str, _Family] = defaultdict(_Family)
    for ended in finished:
        families[family_of(ended.id)].ended[ended.id] = ended
    # In this order, a copy comes after its original.
    for record in sorted(here, key=lambda record: record.id):
        families[family_of(record.id)].take(record)
    added = sum(families[family_of(record.id)].take(record) for record in arrivals)
    before = {record.id: record for record in (*here, *finished)}
    waiting = {name: game for family in families.values() for name, game in family.waiting.items()}
    return UnfinishedChanges(
        [game for game in waiting.values() if before.get(game.id) != game],
        {record.id for record in here} - waiting.keys(),
        added,
        [game for family in families.values() for game in family.ended.values() if before[game.id] != game],
    )


class _Family:
    def __init__(self) -> None:
        self.waiting: dict[str, Record] = {}
        self.ended: dict[str, SettledRecord] = {}

    def take(self, record: Record) -> bool:
        """Merge an imported unfinished game with this computer's copies of it, and return whether anything
        changed.
        """
        before = dict(self.waiting)
        record = _sharing_help(self.ended, _sharing_help(self.waiting, record))
        if not (_join(self.ended, record) or _join(self.waiting, record) or self._move_on(record)):
            if record.id in self.waiting or record.id in self.ended:
                record = as_practice(record)
            self.waiting[record.id] = record
        return self.waiting != before

    def _move_on(self, record: Record) -> bool:
        for start in _namesake_first(self.waiting.values(), record):
            if both := joined(replace(record, id=start.id, setup=start.setup), start):
                self.waiting[start.id] = both
                return True
        return False


def _sharing_help(games: dict[str, AnyRecord], record: Record) -> Record:
    """Return `record` marked with any hints that its copy in `games` used, and mark that copy likewise.

    This is done even if their moves differ, since both had the same dice.
    """
    if (namesake := games.get(record.id)) is None:
        return record
    games[record.id] = with_help_of(namesake, record)
    return with_help_of(record, namesake)


def _join(games: dict[str, AnyRecord], record: Record) -> bool:
    for game in _namesake_first(games.values(), record):
        if both := joined(game, record):
            games[game.id] = both
            return True
    return False


def _namesake_first(games: Iterable[AnyRecord], record: Record) -> list[AnyRecord]:
    return sorted(games, key=lambda game: (game.id != record.id, game.id))
