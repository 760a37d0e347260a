"""Collects every Daily that can count in a person's league, from friends' codes and from the people at
this computer.
"""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from msgspec import Struct

from pipparlor_core.career.daily import daily_id
from pipparlor_core.career.directory import Directory
from pipparlor_core.career.league import CardGrade
from pipparlor_core.career.league_cards import CardClaim, Signature
from pipparlor_core.game.challenge import Challenge
from pipparlor_core.play.household.household import Household
from pipparlor_core.play.table.challenges import sender_name
from pipparlor_core.store.files import FileMark
from pipparlor_core.store.index.digests import Digests
from pipparlor_core.store.received_games import SentGame
from pipparlor_core.store.store import Store


class _Indexed(Struct, frozen=True, array_like=True, gc=False):
    claim: CardClaim | None
    """The sort key that decides which of a player's games of one day counts in the league.

    It is set only for a game played at this computer. A friend's code has the key in its own summary.
    """
    grade: CardGrade | None = None


class _PlayedHere(Struct, frozen=True, gc=False):
    file: str
    mark: FileMark
    store: Store
    day: date


class Source(NamedTuple):
    """One player's league game for one day, together with where it is stored."""

    claim: CardClaim
    name: str
    """The name in the code.

    It is empty for a Daily that was played here, which uses its player's present name.
    """
    sender: str
    place: SentGame | _PlayedHere


class Gathered(NamedTuple):
    sources: dict[tuple[date, str], Source]
    """The Daily that counts for each day and player's id."""
    grades: dict[str, CardGrade]
    """The grade of each game that has been graded, by its file."""
    signatures: dict[str, Signature]
    """The name and id of everybody who is known here, whether or not they have played a Daily."""


class LeagueCards:
    def __init__(self, household: Household) -> None:
        self._household, self._store = household, household.store
        self._index = Digests(self._store.index, "dailies", _Indexed)

    def gather(self, directory: Directory) -> Gathered:
        sent = [each for each in self._store.received.summaries() if each.day]
        senders = [each.learn_sender(directory) for each in sent]
        played_here = self._played_here()
        indexed = self._indexed([each for each in sent if each.claim], [each for _, each in played_here])
        candidates = [
            (each.day, Source(each.claim, each.name, sender, each))
            for each, sender in zip(sent, senders, strict=True)
            if each.day and each.claim
        ]
        for person, each in played_here:
            if each.file in indexed and (claim := indexed[each.file].claim):
                candidates.append((each.day, Source(claim, "", person, each)))
        sources: dict[tuple[date, str], Source] = {}
        latest: dict[str, Source] = {}
        ranks: dict[str, tuple[bool, date]] = {}
        for day, source in sorted(candidates, key=lambda each: each[1][:3]):
            root = directory.root(source.sender)
            sources.setdefault((day, root), source)
            if root not in ranks or (source.sender == root, day) > ranks[root]:
                ranks[root], latest[root] = (source.sender == root, day), source
        grades = {file: each.grade for file, each in indexed.items() if each.grade}
        return Gathered(sources, grades, self._signatures(latest, directory))

    def load(self, source: Source) -> Challenge | None:
        return self._load(source.place)

    def store_grades(self, graded: Iterable[tuple[Source, CardGrade]]) -> None:
        self._index.put(
            {
                each.place.file: (
                    _mark(each.place),
                    _Indexed(None if isinstance(each.place, SentGame) else each.claim, grade),
                )
                for each, grade in graded
            }
        )

    def _played_here(self) -> list[tuple[str, _PlayedHere]]:
        found = []
        for person in self._household.everyone():
            identity, store = self._household.people.identity(person.id), self._household.store_for(person.id)
            for day, mark in store.finished.counted_dailies().items():
                found.append((identity, _PlayedHere(f"{identity}/{daily_id(day)}", mark, store, day)))
        return found

    def _indexed(self, sent: list[SentGame], played_here: list[_PlayedHere]) -> dict[str, _Indexed]:
        own = {each.file: each for each in played_here}

        def ungraded(file: str) -> _Indexed | None:
            if file not in own:
                return _Indexed(None)
            return _Indexed(CardClaim.of(game)) if (game := self._load(own[file])) else None

        marks = dict.fromkeys((each.file for each in sent), 0) | {
            file: each.mark for file, each in own.items()
        }
        return self._index.of_all(marks, ungraded)

    def _signatures(self, latest: dict[str, Source], directory: Directory) -> dict[str, Signature]:
        """Return the name under which the league shows each player.

        It is the name that came with their latest Daily, unless the user has renamed that friend at this
        computer.
        """
        signatures = {}
        for root in {directory.root(each) for each in directory.labels} & directory.labels.keys():
            label = directory.labels[root]
            signatures[root] = Signature(label.name, root)
            if root in latest:
                source = latest[root]
                is_renamed_here = label.is_chosen and root not in directory.people
                signatures[root] = Signature(
                    label.name if is_renamed_here else self._name_on(source), source.sender
                )
        return signatures

    def _name_on(self, source: Source) -> str:
        if isinstance(place := source.place, SentGame):
            return source.name
        present, finished = place.store.settings.current.name, place.store.finished.load(daily_id(place.day))
        return sender_name(finished.record, present) if finished else present

    def _load(self, place: SentGame | _PlayedHere) -> Challenge | None:
        if isinstance(place, SentGame):
            stored = self._store.received.load(place.file)
            return stored.challenge if stored else None
        finished = place.store.finished.load(daily_id(place.day))
        # It outranks any pasted code of the same game, since it always has its player's newest name.
        return Challenge(finished.game, unaided=True, counted=True, is_renamed=True) if finished else None


def _mark(place: SentGame | _PlayedHere) -> FileMark:
    """Return a checksum of a Daily's file, to notice changes.

    It is 0 for a friend's game, which never changes.
    """
    return 0 if isinstance(place, SentGame) else place.mark
