"""Reads and writes people.json, the list of this computer's users.

Each has a folder that is named by an id.
"""

import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated

from msgspec import Meta, Struct

from pipparlor_core.errors import ParlorError, os_cause, printable
from pipparlor_core.folders import Folders, exists, make_folder, move_file, remove_file
from pipparlor_core.game.identity import ID_DIGITS, derived_identity, new_identity
from pipparlor_core.game.names import apart_from, check_name, clean_name, folded, same_name
from pipparlor_core.store.claims import Claims
from pipparlor_core.store.documents import read_document, write_document
from pipparlor_core.store.files import Files
from pipparlor_core.store.formats import OWNER, PEOPLE
from pipparlor_core.store.settings import DEFAULT_NAME
from pipparlor_core.store.settings_file import SettingsFile

FIRST = ""
"""The id of whoever played before there were people. Their files lie directly in the folders."""
_ID = "[0-9a-f]{8}"


class Person(Struct, frozen=True):
    id: Annotated[str, Meta(pattern=rf"\A({_ID})?\Z")]
    name: str
    """If this is empty in the file, the name in the person's settings is used."""

    def __post_init__(self) -> None:
        if self.name:
            check_name(self.name)


class Roster(Struct, kw_only=True):
    chosen: str = FIRST
    people: Annotated[list[Person], Meta(min_length=1)]


class _Owner(Struct, kw_only=True):
    id: Annotated[str, Meta(pattern=rf"\A[0-9a-f]{{{ID_DIGITS},}}\Z")]


class People:
    def __init__(self, folders: Folders) -> None:
        self.files = Files(folders.data)
        self._folders, self._path = folders, folders.data / "people.json"

    def folders_of(self, person_id: str) -> Folders:
        data, config = (
            folder / "people" / person_id for folder in (self._folders.data, self._folders.config)
        )
        return self._folders._replace(data=data, config=config) if person_id else self._folders

    def claims_of(self, person_id: str) -> Claims:
        return Claims(
            self.folders_of(person_id).data / "locks",
            self._folders.data / "locks" / "gates" / f"{person_id or 'first'}.lock",
            lambda: any(person.id == person_id for person in self._read().people),
        )

    def chosen_id(self) -> str:
        roster = self._read()
        return next(
            (person.id for person in roster.people if person.id == roster.chosen), roster.people[0].id
        )

    def count(self) -> int:
        return len(self._read().people)

    def all(self) -> list[Person]:
        return self._named(self._read())

    def has_fixed_name(self, person: Person) -> bool:
        """Return whether the person's name is stored in people.json.

        If not, it is whatever their settings say.
        """
        return person in self._read().people

    def identity(self, person_id: str) -> str:
        """Return the player id of the user whose folder is `person_id`.

        A temporary one is derived until `ensure_identity` has stored theirs.
        """
        return self._stored_identity(person_id) or derived_identity(person_id)

    def ensure_identity(self, person_id: str) -> str:
        """Return a person's id, storing a new one if need be.

        It is kept in their own folder, so it survives the loss of people.json.
        """
        if not self._stored_identity(person_id):
            with suppress(OSError), self.files.lock("people"):  # If the disk is full, play goes on.
                path = self.folders_of(person_id).data / "owner.json"
                if not exists(path) and any(person.id == person_id for person in self._read().people):
                    write_document(path, OWNER, _Owner(id=new_identity()))
        return self.identity(person_id)

    def replace_identity(self, person_id: str, identity: str) -> None:
        """Store a new player id for the user whose folder is `person_id`, or raise OSError."""
        with self.files.lock("people"):
            write_document(self.folders_of(person_id).data / "owner.json", OWNER, _Owner(id=identity))

    def _stored_identity(self, person_id: str) -> str | None:
        path = self.folders_of(person_id).data / "owner.json"
        owner = self.files.load(path, lambda path: read_document(path, OWNER, _Owner))
        return owner.id[:ID_DIGITS] if owner else None  # Release 1.2 stored longer ids.

    def called(self, name: str) -> Person | None:
        alike = [person for person in self.all() if same_name(person.name.strip(), name.strip())]
        return min(alike, key=lambda person: not same_name(person.name, name), default=None)

    def find(self, name: str) -> Person:
        if person := self.called(name):
            return person
        names = ", ".join(person.name for person in self.all())
        raise ParlorError(
            "Nobody here is called '{name}'. The people: {names}.", name=printable(name), names=names
        )

    def choose(self, person: Person) -> None:
        with self._changing() as roster:
            roster.chosen = person.id

    def add(self, name: str) -> Person:
        with self._changing() as roster:
            person = Person(secrets.token_hex(4), self._free(name, roster, None))
            roster.people.append(person)
        with suppress(OSError):
            make_folder(self.folders_of(person.id).data)
        return person

    def rename(self, person: Person, name: str) -> Person:
        with self._changing() as roster:
            renamed = Person(person.id, self._free(name, roster, person.id))
            roster.people = [renamed if each.id == person.id else each for each in roster.people]
        return renamed

    def drop(self, person: Person) -> None:
        """Remove a user whose games have been exported and deleted.

        Any files that remain are moved aside, not lost.
        """
        with self._changing() as roster:
            data, config, *_ = self.folders_of(person.id)
            if person.id and (any(data.glob("*/*.json")) or exists(data / "training.json")):
                make_folder(self.files.data / "damaged")
                move_file(data, self.files.data / "damaged" / f"person-{person.id}")
            for folder in (data, config) if person.id else ():
                shutil.rmtree(folder, ignore_errors=True)
            if person.id == FIRST:  # their folders hold everybody else's too
                for path in (config / "settings.toml", data / "owner.json", data / "index.sqlite3"):
                    remove_file(path)
            roster.people = [each for each in roster.people if each.id != person.id] or [Person(FIRST, "")]

    def _free(self, typed: str, roster: Roster, own_id: str | None) -> str:
        name = clean_name(typed)
        for other in self._named(roster):
            if other.id != own_id and same_name(other.name.strip(), name):
                raise ParlorError("Someone here is called {name} already.", name=other.name)
        return name

    def _stored(self) -> Roster | None:
        return self.files.load(self._path, lambda path: read_document(path, PEOPLE, Roster))

    def _read(self) -> Roster:
        """Return the list of people.

        A folder that the file doesn't list is added too, so losing the file loses nobody.
        """
        roster = self._stored() or Roster(people=[Person(FIRST, "")])
        listed = {person.id for person in roster.people}
        with suppress(OSError):
            found = sorted(path.name for path in (self._folders.data / "people").iterdir())
            roster.people += [
                Person(each, "") for each in found if re.fullmatch(_ID, each) and each not in listed
            ]
        return roster

    def _named(self, roster: Roster) -> list[Person]:
        people, taken = [], {folded(person.name) for person in roster.people}
        for person in roster.people:
            if not person.name:
                folders = self.folders_of(person.id)
                name = SettingsFile(Files(folders.data), folders).current.name
                person = Person(person.id, apart_from(name, *taken))
                taken.add(folded(person.name))
            people.append(person)
        return people

    @contextmanager
    def _changing(self) -> Iterator[Roster]:
        try:
            with self.files.lock("people"):
                if self._stored() is None and exists(self._path):
                    raise ParlorError("people.json can't be read by this version, so it was left alone.")
                roster = self._read()
                # Once there are several people, their names are fixed. Otherwise typing another name on a
                # card would rename its owner.
                named = zip(roster.people, self._named(roster), strict=True)
                roster.people = [old if new.name == DEFAULT_NAME else new for old, new in named]
                yield roster
                write_document(self._path, PEOPLE, roster)
        except OSError as error:
            raise ParlorError("The list of people can't be saved ({cause}).", cause=os_cause(error)) from None
