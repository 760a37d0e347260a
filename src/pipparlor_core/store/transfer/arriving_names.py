"""Adds the players' names from an imported file to those that this computer knows, matching up the same
people.
"""

from collections.abc import Set

from msgspec.structs import replace

from pipparlor_core.career.directory import Directory
from pipparlor_core.career.earlier_names import EarlierNames
from pipparlor_core.career.known_names import KnownNames, Merge
from pipparlor_core.game.copies import LONG_AGO
from pipparlor_core.game.identity import derived_identity
from pipparlor_core.game.names import folded
from pipparlor_core.game.record import AnyRecord, Record
from pipparlor_core.store.received_games import Received
from pipparlor_core.store.transfer.export_file import Header
from pipparlor_core.store.transfer.export_owner import Owner


class ArrivingNames:
    def __init__(self, header: Header, importer: Owner, *, is_own: bool) -> None:
        salt = next(iter(header.ids), derived_identity(importer.id, "import", header.name))
        self._here, owner = importer.directory, salt if header.ids or not is_own else importer.id
        earlier = EarlierNames(salt, header.names or [], {folded(header.name): owner})
        is_from_here = salt in self._here.earlier.people.values()
        self._there = Directory(KnownNames(), self._here.earlier if is_from_here else earlier)
        self._listed = KnownNames()
        self.own_merge = Merge(owner, importer.id, "own") if is_own else None
        """The merge that makes the export's owner count as the importer, if the games are their own."""
        self._merges = {self.own_merge} if self.own_merge else set()

    def with_ids(self, record: AnyRecord) -> AnyRecord:
        return self._there.learn_and_add_ids(record)

    def with_sender(self, received: Received) -> Received:
        return replace(received, sender=received.learn_sender(self._there))

    def note_list(self, listed: KnownNames) -> None:
        self._listed = listed

    def note_copies(self, here: Record, arrival: Record) -> None:
        """Record that the players of an imported game are the same people as in this computer's copy of that
        game.

        A game from before there were ids gets different player ids on each computer.
        """
        pairs = zip(self._here.learn_and_add_ids(here).named_players, arrival.named_players, strict=False)
        self._merges.update(Merge(one.id, other.id, "alike") for one, other in pairs)

    def move_into(self, directory: Directory) -> tuple[int, list[str]]:
        """Add an export's player names to this computer's directory of players.

        Return how many renames, merges and splits it brought, and the names of the guests who were matched to
        guests here.
        """
        seen, known, changes = self._there.known(), set(directory.labels), 0
        labels = seen.labels | self._listed.labels
        for identity in labels.keys() - set(directory.people):
            label = labels[identity]
            is_known_guest = identity in known and directory.root(identity) not in directory.people
            changes += directory.offer_label(identity, label) and label.is_chosen and is_known_guest
        for merge in (*self._listed.merges, *seen.merges, *self._merges):
            changes += directory.offer_merge(merge) and merge.made != LONG_AGO
        directory.senders.update(self._listed.senders)
        return changes, _merge_namesakes(directory, labels.keys(), known)


def _merge_namesakes(directory: Directory, arrived: Set[str], known: set[str]) -> list[str]:
    """Treat each imported guest as the same person as a guest of that name here, and return those names.

    Two stay apart if the export already knows both, or if each has sent games under their own id.
    """
    merged = []
    for identity in sorted(arrived - known):
        if directory.root(identity) == identity and directory.group(identity).isdisjoint(known):
            name = directory.labels[identity].name
            namesakes = (
                each
                for each in directory.guests_called(name)
                if each in known and not (directory.is_sender(each) and directory.is_sender(identity))
            )
            guest = next((each for each in namesakes if directory.group(each).isdisjoint(arrived)), None)
            if guest and directory.offer_merge(Merge(identity, guest, "alike")):
                merged.append(name)
    return sorted(merged)
