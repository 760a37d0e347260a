"""The people on this computer, and whose turn it is at the keyboard."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from pipparlor_core.career.friends import friends_of
from pipparlor_core.errors import ParlorError
from pipparlor_core.folders import Folders, make_folder
from pipparlor_core.game.names import folded
from pipparlor_core.jobs import Progress
from pipparlor_core.phrase import Phrase
from pipparlor_core.play.household.failing import failing_as
from pipparlor_core.play.household.names import Names
from pipparlor_core.play.table.ids import new_id
from pipparlor_core.play.table.seating import Seating
from pipparlor_core.store.people.roster import People
from pipparlor_core.store.people.roster import Person as Person
from pipparlor_core.store.settings import DEFAULT_NAME, public_name
from pipparlor_core.store.store import Now, Store

if TYPE_CHECKING:
    from pipparlor_core.play.household.league_groups import LeagueGroups
    from pipparlor_core.store.transfer.export_file import Exported
    from pipparlor_core.store.transfer.export_owner import Owner


class Household:
    def __init__(
        self, folders: Folders, now: Now, player: str | None, on_change: Callable[[], object]
    ) -> None:
        """Open the files of the person who is playing.

        `on_change` is called whenever another person takes over.
        """
        self._has_window = False
        self.people, self._now, self._on_change = People(folders), now, on_change
        self.names = Names(self.people, self.store_for, now)
        self._id = self.people.chosen_id() if player is None else self.people.find(player).id
        self.store = self._store_of(self._id)

    @property
    def current(self) -> Person:
        found = (person for person in self.people.all() if person.id == self._id)
        return next(found, Person(self._id, self.store.settings.current.name))

    def take_notices(self) -> list[Phrase]:
        return self.people.files.take_notices() + self.store.files.take_notices()

    def everyone(self) -> list[Person]:
        return self.people.all()

    def find(self, name: str) -> Person:
        return self.people.find(name)

    def known_names(self) -> list[str]:
        """Return the names that have been used at this keyboard, with the most used first."""
        people = (person.name for person in self.everyone() if person.name != DEFAULT_NAME)
        summaries = self.store.counter.known_summaries() or {}
        games = (game for _, game in summaries.values())
        played = friends_of(games, self.names.file.read(), self.store.settings.current.rules)
        return list(
            {folded(name): name for name in (*played, *self.store.settings.current.friends, *people)}.values()
        )

    def keep_open(self) -> None:
        """Take a lock, so that another running copy of the game can't reset or remove the current person."""
        self._has_window = True
        self.store.claims.take_for_window()

    def switch_to(self, person: Person) -> None:
        """Make this the current person, now and at the next launch."""
        self.people.choose(person)
        self._open(person.id)

    def add(self, name: str) -> Person:
        """Add a new user of this computer.

        If they have played here as a named guest, they keep those results.
        """
        # This gives ids to the names in old games, before the new person can be taken for one of them.
        with self.names.file.changing():
            person = self.people.add(name)
        self.store_for(person.id).settings.change(name=person.name)
        self.names.file.save()
        return person

    def seating(self) -> Seating:
        return Seating(self.people, self.names.file, self._id, self._now)

    def groups_of(self, person: Person) -> "LeagueGroups":
        from pipparlor_core.play.household.league_groups import LeagueGroups

        def people_with_cards() -> dict[str, str]:
            players = (each for each in self.everyone() if self.store_for(each.id).finished.counted_dailies())
            return {self.people.identity(each.id): public_name(each.name) for each in players}

        store, own_id = self.store_for(person.id), self.people.identity(person.id)
        return LeagueGroups(store, own_id, self.names.file.read, people_with_cards)

    def owner(self, person: Person) -> "Owner":
        """Return a person's name and id, with everybody's names, so that an export can be checked for being
        theirs.
        """
        from pipparlor_core.store.transfer.export_owner import Owner

        for each in self.people.all():
            self.people.ensure_identity(each.id)
        return Owner(person.name, self.people.identity(person.id), self.names.file.read())

    def backup_path(self) -> Path:
        """Return an unused path for an automatic backup, or raise OSError if the exports folder can't be
        made.
        """
        make_folder(folder := self.people.files.data / "exports")
        return folder / f"{new_id(self._now())}.jsonl"

    def check_removable(self) -> None:
        if self.people.count() == 1:
            raise ParlorError("The only person here can't be removed. Reset starts them afresh.")

    def remove(self, person: Person, on_progress: Progress) -> "Exported":
        self.check_removable()
        store = self.store_for(person.id)

        def drop() -> None:
            store.close()
            store.online_notes.remove_all()
            self.people.drop(person)
            self.names.forget_unneeded()

        exported = self._export_and_empty(store, person, on_progress, drop)
        if person.id == self._id:
            self._open(self.people.chosen_id())
        return exported

    def reset(self, on_progress: Progress) -> "Exported":
        person = self.current
        exported = self._export_and_empty(
            self.store, person, on_progress, lambda: self.names.give_new_id(person)
        )
        self._open(self._id)
        return exported

    def _export_and_empty(
        self, store: Store, person: Person, on_progress: Progress, afterwards: Callable[[], object]
    ) -> "Exported":
        from pipparlor_core.store.transfer.emptying import export_and_empty

        self.names.file.save()
        self.groups_of(person).save_first_group()
        try:
            with failing_as(Phrase("Nothing was removed.")):
                path = self.backup_path()
                return export_and_empty(
                    store, path, self.owner(person), self.names.kept, on_progress, afterwards
                )
        finally:
            store.files.pass_notices_to(self.people.files)

    def _open(self, person_id: str) -> None:
        store = self._store_of(person_id)
        if self._has_window:
            store.claims.take_for_window()
        self.store.close()
        self.store.files.pass_notices_to(self.people.files)
        self._id, self.store = person_id, store
        self._on_change()

    def store_for(self, person_id: str) -> Store:
        return self.store if person_id == self._id else self._store_of(person_id)

    def _store_of(self, person_id: str) -> Store:
        return Store(self.people.folders_of(person_id), self.people.claims_of(person_id), self._now)
