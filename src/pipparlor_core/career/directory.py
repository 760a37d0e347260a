"""Keeps the name of every player who is known at this computer, and which ids are really one person."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import datetime
from functools import cached_property
from typing import Protocol

from msgspec.structs import replace

from pipparlor_core.career.earlier_names import EarlierNames
from pipparlor_core.career.known_names import KnownNames, Label, Merge, MergeCause
from pipparlor_core.game.copies import time_after
from pipparlor_core.game.identity import new_identity
from pipparlor_core.game.names import NAMESAKE_MARK, folded, same_name, with_each_number
from pipparlor_core.game.record import AnyRecord


class Seated(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def id(self) -> str: ...


class Directory:
    """Knows the name of every id at one computer, and which ids have been merged.

    The root of an id is the id that it counts as after merges. A directory lives in memory, and `NamesFile`
    saves it. The methods that begin with `learn` add any names that they meet.

    >>> from datetime import UTC, datetime
    >>> now = datetime(2027, 3, 10, tzinfo=UTC)
    >>> directory = Directory(KnownNames(), EarlierNames(salt="home"))
    >>> jon, john = directory.add_guest("Jon", now), directory.add_guest("John", now)
    >>> directory.merge(jon, john, now)
    >>> directory.name_of(directory.root(jon))
    'John'
    """

    def __init__(self, known: KnownNames, earlier: EarlierNames, people: Sequence[str] = ()) -> None:
        self.earlier, self.people = earlier, people
        self.labels, self.senders = dict(known.labels), set(known.senders)
        self.merges = {merge.pair: merge for merge in known.merges}

    def known(self, ids: Collection[str] | None = None) -> KnownNames:
        """Return the players' names, and the records of which ids are one person, in the form that is stored.

        With `ids`, return only those that concern these players.
        """
        named = self.labels.keys() & (self.labels if ids is None else ids)
        merges = self.merges.values() if ids is None else _joining(ids, self.merges.values())
        return KnownNames(
            labels={each: self.labels[each] for each in sorted(named)},
            merges=sorted(merges, key=lambda merge: sorted(merge.pair)),
            senders=sorted(self.senders & named),
        )

    def root(self, identity: str) -> str:
        return self._roots.get(identity, identity)

    def group(self, identity: str) -> set[str]:
        """Return all the ids that belong to the same person as this one, including itself."""
        root = self.root(identity)
        return {root, *(each for each, its_root in self._roots.items() if its_root == root)}

    def person_among(self, ids: Iterable[str]) -> str | None:
        """Return the id of the first user of this computer whom one of these player ids belongs
        to, or None.
        """
        return next((root for root in map(self.root, ids) if root in self.people), None)

    def is_sender(self, identity: str) -> bool:
        """Return whether this player, under any of their ids, has sent a game to this computer as a code."""
        return not self.senders.isdisjoint(self.group(identity))

    def name_of(self, identity: str) -> str:
        """Return the name to show for an id. It has a number added if somebody else has the same name."""
        return self._names[identity]

    def holder(self, name: str) -> str | None:
        """Return the id of the player whom a typed name means, or None.

        If Jon was merged into John, "Jon" still gives Jon's own id, so that the merge can be undone.
        """
        roots = (each for each, shown in self._names.items() if same_name(shown, name))
        merged = (
            merge.old
            for merge in self._merges_in_force()
            if merge.cause == "asked" and merge.old in self.labels
        )
        return next((each for each in roots if self.root(each) == each), None) or next(
            (each for each in merged if same_name(self.labels[each].name, name)), None
        )

    def marked(self, name: str) -> str | None:
        """Return the id of the friend whom a name such as Sam#3f means, or None unless exactly one fits.

        The league adds "#" and the start of an id to tell namesakes apart.
        """
        start, mark, digits = folded(name).rpartition(NAMESAKE_MARK)
        found = [
            each
            for each in self.senders & self.labels.keys()
            if mark and each.startswith(digits) and folded(self.labels[each].name).startswith(start)
        ]
        return found[0] if len(found) == 1 else None

    def guests_by_name(self) -> dict[str, list[str]]:
        """Return the ids of the known players who have no files at this computer, by their names in lower
        case.
        """
        guests: dict[str, list[str]] = {}
        for each in self._names:
            if self.root(each) == each and each not in self.people:
                guests.setdefault(folded(self.labels[each].name), []).append(each)
        return guests

    def guests_called(self, name: str) -> list[str]:
        return self.guests_by_name().get(folded(name), [])

    def learn_ids(self, seats: Sequence[Seated], played: datetime) -> list[str]:
        """Return the id of each player in one game, and remember any names that weren't known yet."""
        if all(seat.id for seat in seats):
            for seat in (seat for seat in seats if seat.id not in self.labels):
                self.offer_label(seat.id, Label(False, played, seat.name))
            return [seat.id for seat in seats]
        followed = self.earlier.follow([seat.name for seat in seats], played)
        return [self._learn_earlier_id(name, before_merge, played) for name, before_merge in followed]

    def learn_roots(self, seats: Sequence[Seated], played: datetime) -> list[str]:
        """Return the main id of each player in one game, and remember any names that weren't known yet.

        A player who has several ids gets the one that is used for all of them. Two who sat at the same game
        stay separate in it, even if they have since been declared one person.
        """
        ids = self.learn_ids(seats, played)
        for at, root in enumerate(map(self.root, ids)):
            ids[at] = ids[at] if root in ids else root
        return ids

    def learn_and_add_ids(self, record: AnyRecord) -> AnyRecord:
        """Return the game's record with an id for each named player, adding any new names to the directory.

        A game from an old release has names but no ids.
        """
        ids = dict(zip(record.named_seats, self.learn_ids(record.named_players, record.played), strict=True))
        return replace(record, setup=record.setup.with_ids(ids))

    def add_guest(self, name: str, now: datetime) -> str:
        """Add a guest and return their id.

        The first guest of a name gets an id that is derived from the name, so that games from before there
        were ids count as theirs. Later namesakes get random ids.
        """
        first = self.earlier.guest_id(name)
        self.offer_label(
            identity := new_identity() if first in self.labels else first, Label(False, now, name)
        )
        return identity

    def rename(self, identity: str, name: str, now: datetime) -> None:
        before = self.labels.get(identity)
        self.offer_label(identity, Label(True, time_after([before.made] if before else [], now), name))

    def merge(self, old: str, new: str, now: datetime) -> None:
        self.offer_merge(
            Merge(old, new, "asked", time_after((each.made for each in self.merges.values()), now))
        )

    def split(self, identity: str, now: datetime) -> set[str]:
        """Separate this player id from every id that it was declared the same person as, and return those
        ids.
        """
        joined, merges = {identity}, self._merges_in_force()
        for _ in merges:
            joined.update(*(each.pair for each in merges if each.cause != "asked" and each.pair & joined))
        undone = [merge for merge in merges if merge.pair & joined and merge.cause != "own"]
        for merge in undone:
            self.offer_merge(replace(merge, made=time_after([merge.made], now), holds=False))
        return {each for merge in undone for each in merge.pair}

    def disown(self, identity: str) -> None:
        """Stop treating this id as the same person as the ids that were imported from their
        other computers.
        """
        own = self.group(identity)
        if label := self.labels.get(identity):  # whoever still has that id names it from now on
            self.labels[identity] = replace(label, is_chosen=False)
        self.merges = {
            pair: each for pair, each in self.merges.items() if not (each.cause == "own" and pair & own)
        }
        self._clear_caches()

    def keep_only(self, ids: Iterable[str]) -> None:
        """Forget every player except those with these ids, and the other ids of the same people."""
        roots = set(map(self.root, ids))
        kept = roots | {each for each, root in self._roots.items() if root in roots}
        self.labels = {each: label for each, label in self.labels.items() if each in kept}
        self.merges = {pair: merge for pair, merge in self.merges.items() if pair <= kept}
        self.senders &= kept
        self.earlier = self.earlier.leading_to(kept)
        self._clear_caches()

    def offer_label(self, identity: str, label: Label) -> bool:
        """Give an id this name if it outranks the present one, and return whether it did.

        A name that was chosen on purpose outranks one that was only seen in a game, and otherwise the newer
        wins.
        """
        if stands := identity not in self.labels or label > self.labels[identity]:
            self.labels[identity] = label
            self._clear_caches()
        return stands

    def offer_merge(self, merge: Merge) -> bool:
        """Store this record that two player ids are, or no longer are, one person.

        It is ignored if the two ids already have a newer record. Return whether it was stored.
        """
        before = self.merges.get(merge.pair)
        if stands := merge.old != merge.new and (before is None or merge.rank > before.rank):
            self.merges[merge.pair] = merge
            self._clear_caches()
        return stands

    def _learn_earlier_id(self, name: str, before_merge: str | None, played: datetime) -> str:
        self.offer_label(identity := self.earlier.id_of(name), Label(False, played, name))
        if before_merge is None:
            return identity
        self.offer_label(
            merged := self.earlier.guest_id(before_merge, name), Label(False, played, before_merge)
        )
        self.offer_merge(Merge(merged, identity, "asked"))
        return merged

    def _merges_in_force(self) -> list[Merge]:
        """Return the records that join two player ids into one person, leaving out those that were undone.

        Those that a person asked for come last, since they decide which name is shown.
        """
        holding = (merge for merge in self.merges.values() if merge.holds)
        return sorted(
            holding,
            key=lambda each: (each.cause == "asked", each.cause != "own", each.made, sorted(each.pair)),
        )

    def _clear_caches(self) -> None:
        for cached in ("_roots", "_names"):
            vars(self).pop(cached, None)

    @cached_property
    def _roots(self) -> dict[str, str]:
        """A map from each player id that was merged into another to the id that is used in its place.

        Two people who each have their own files at this computer are never treated as one.
        """
        roots: dict[str, str] = {}
        for merge in self._merges_in_force():
            old, new = (roots.get(each, each) for each in (merge.old, merge.new))
            if old not in self.people or new not in self.people:
                root = max((new, old), key=lambda each: self._root_rank(each, merge.cause))
                roots |= {each: root for each in (old, new, *roots) if roots.get(each, each) in (old, new)}
        return roots

    def _root_rank(self, identity: str, cause: MergeCause) -> tuple[object, ...]:
        """Return a sort key that decides which of one person's two ids becomes their main id.

        The greater wins.
        """
        label = self.labels.get(identity)
        return (
            identity in self.people,
            label is not None,
            *(() if cause == "asked" else (label or 0, identity)),
        )

    @cached_property
    def _names(self) -> dict[str, str]:
        """A map from each id to the name to show.

        Where several share a name, all but one get a number added. The plain name goes to a person at this
        computer, or else to someone who was renamed, or else to the earliest.
        """

        def place(identity: str) -> tuple[object, ...]:
            label, is_root = self.labels[identity], self.root(identity) == identity
            return identity not in self.people, not is_root, not label.is_chosen, label.made, identity

        names: dict[str, str] = {}
        taken, shown = {folded(label.name) for label in self.labels.values()}, set()
        numbered: dict[str, Iterator[str]] = {}
        for identity in sorted(self.labels, key=place):
            name = self.labels[identity].name
            if folded(name) in shown:
                with_numbers = numbered.setdefault(name, with_each_number(name))
                name = next(each for each in with_numbers if folded(each) not in taken)
            names[identity] = name
            taken.add(folded(name))
            shown.add(folded(name))
        return names


def _joining(ids: Collection[str], merges: Iterable[Merge]) -> list[Merge]:
    """Return the records of merged or separated ids that connect two of `ids`, directly or
    through a third.
    """
    joining = list(merges)
    while True:
        uses = Counter(each for merge in joining for each in merge.pair)
        dead_ends = {each for each, count in uses.items() if count == 1 and each not in ids}
        if not dead_ends:
            break
        joining = [merge for merge in joining if not merge.pair & dead_ends]
    reached = set(ids)
    while more := {each for merge in joining if merge.pair & reached for each in merge.pair} - reached:
        reached |= more
    return [merge for merge in joining if merge.pair <= reached]
