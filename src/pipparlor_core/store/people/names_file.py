"""Reads and writes names.json, which maps every player's id to their name.

All users of a computer share it.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from msgspec import UNSET, UnsetType
from msgspec.structs import asdict

from pipparlor_core.career.directory import Directory
from pipparlor_core.career.earlier_names import EarlierNames, NameChange
from pipparlor_core.career.known_names import KnownNames, Merge
from pipparlor_core.errors import ParlorError, os_cause
from pipparlor_core.folders import exists
from pipparlor_core.game.names import folded
from pipparlor_core.phrase import Phrase
from pipparlor_core.store.documents import read_document, write_document
from pipparlor_core.store.formats import NAMES
from pipparlor_core.store.people.kept_games import KeptGames
from pipparlor_core.store.people.roster import People, Person
from pipparlor_core.store.settings import DEFAULT_NAME
from pipparlor_core.store.store import Now, Store


class _Stored(KnownNames, kw_only=True):
    earlier: EarlierNames | None = None
    changes: list[NameChange] | UnsetType = UNSET
    """The renames and merges of a file of version 1, which has nothing else."""


class NamesFile:
    def __init__(self, people: People, store_of: Callable[[str], Store], now: Now) -> None:
        self._people, self._store_of, self._now = people, store_of, now
        self._files, self._path = people.files, people.files.data / "names.json"

    def read(self) -> Directory:
        directory = self._directory(self._stored() or _Stored())
        self._name_people(directory)
        return directory

    @contextmanager
    def changing(self) -> Iterator[Directory]:
        """Lock the file, yield the directory of players, and save it afterwards if it has changed.

        On first use, the players in games from old releases are given ids.
        """
        try:
            with self._files.lock("names"):
                if (stored := self._stored()) is None and exists(self._path):
                    raise ParlorError("names.json can't be read by this version, so it was left alone.")
                for person in self._people.all():
                    self._people.ensure_identity(person.id)
                directory = self._directory(stored or _Stored())
                if not (stored and stored.earlier):
                    self.learn_seats(directory)
                heirs = self._name_people(directory)
                yield directory
                if (changed := _Stored(**asdict(directory.known()), earlier=directory.earlier)) != stored:
                    write_document(self._path, NAMES, changed)
        except OSError as error:
            raise ParlorError("The names can't be saved ({cause}).", cause=os_cause(error)) from None
        seated = {each for table in self.learn_seats(directory) for each in table} if heirs else set()
        for name in (name for name, ids in heirs.items() if ids & seated):
            self._files.tell(
                Phrase(
                    "{name} now has the record of the guest of that name. Splitting undoes that.", name=name
                )
            )

    def save(self) -> None:
        """Write names.json now, so that ids which were so far only derived in memory become permanent.

        A full disk is ignored, so that it can't prevent an export.
        """
        with suppress(ParlorError), self.changing():
            pass

    def learn_seats(self, directory: Directory) -> list[list[str]]:
        """Return one list of player ids for each stored game against other people, and remember any new
        names.
        """
        tables, stores = [], [self._store_of(person.id) for person in self._people.all()]
        for store in (*stores, *KeptGames(self._people, self._now).stores().values()):
            for game in store.games_with_others():
                tables.append(
                    directory.learn_ids([game.opponent] if game.opponent else game.friends, game.played)
                )
            tables += (
                directory.learn_ids(each.named_players, each.played) for each, _ in store.unfinished.stored()
            )
            tables += ([each.learn_sender(directory)] for each in store.received.summaries())
            store.files.pass_notices_to(self._files)
        return tables

    def _directory(self, stored: _Stored) -> Directory:
        people = {folded(person.name): self._people.identity(person.id) for person in self._people.all()}
        ids = list(people.values())
        return Directory(stored, stored.earlier or EarlierNames(ids[0], stored.changes or [], people), ids)

    def _name_people(self, directory: Directory) -> dict[str, set[str]]:
        """Record the name of each user of this computer in the directory of players.

        A user who has the same name as a guest takes over that guest's results, and the return value maps
        each such name to the guest's ids. A name from the settings is used only if the user has no other.
        """
        heirs = {}
        for person in self._people.all():
            identity = self._people.identity(person.id)
            label = directory.labels.get(identity)
            is_named = label is not None and label.is_chosen and label.name != DEFAULT_NAME
            if label and label.is_chosen and label.name == person.name:
                continue
            if not is_named or self._people.has_fixed_name(person):
                for guest in self._namesakes(person, directory)[:1]:
                    ids = directory.group(guest)
                    if directory.offer_merge(Merge(guest, identity, "alike")):
                        heirs[person.name] = ids
                directory.rename(identity, person.name, self._now())
        return heirs

    def _namesakes(self, person: Person, directory: Directory) -> list[str]:
        """Return the guests with this person's name, whose past results the person may take over.

        Friends who have sent games from their own computer are left out, since they are known to be somebody
        else.
        """
        guests = directory.guests_called(person.name) if person.name != DEFAULT_NAME else []
        is_added = self._people.has_fixed_name(person)
        return [guest for guest in guests if is_added or not directory.is_sender(guest)]

    def _stored(self) -> _Stored | None:
        return self._files.load(self._path, lambda path: read_document(path, NAMES, _Stored))
